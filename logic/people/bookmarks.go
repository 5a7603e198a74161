package people

// Bookmarks hold the ids of the course of School and of the set of puzzles that somebody last played in.
// An id that the game does not know counts as none.
type Bookmarks struct {
	Course string `json:"course,omitempty"`
	Set    string `json:"set,omitempty"`
}

// MoveBookmarks moves those of somebody's bookmarks that it names, and leaves the other.
type MoveBookmarks struct {
	Person ID        `json:"person,omitempty"`
	To     Bookmarks `json:"to"`
}

func (r *Roster) moveBookmarks(c MoveBookmarks) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	if c.To.Course != "" {
		progress.Bookmarks.Course = c.To.Course
	}
	if c.To.Set != "" {
		progress.Bookmarks.Set = c.To.Set
	}
}
