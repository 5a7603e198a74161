package settings

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/puyo/notation"
	"rensa/logic/puzzle"
)

const (
	// MaxPositions is the most positions that can be saved.
	MaxPositions = 100

	// maxStoredPositions is the most positions that a file may hold. It is above MaxPositions, because two running
	// copies of the game may each save positions up to that limit.
	maxStoredPositions = 2 * MaxPositions
)

// Position is a field and its coming pairs, saved in training.
type Position struct {
	Name string `json:"name"`
	Link string `json:"link"`
}

// Positions is what was saved in training, and the puzzle that is being made.
type Positions struct {
	Saved []Position `json:"positions"`       // in the order in which they were saved
	Draft string     `json:"draft,omitempty"` // the web link of the puzzle being made
}

// Link returns the web link of the saved position with a name, or "".
func (p *Positions) Link(name string) string {
	for _, saved := range p.Saved {
		if saved.Name == name {
			return saved.Link
		}
	}
	return ""
}

// PositionChange is one thing that was done to the positions. Like a people.Change, it can be
// applied to positions that another running copy has altered.
type PositionChange struct {
	// Remove is a position to delete, unless it has been altered since. Together with Save, it replaces a position.
	Remove Position `json:"remove,omitzero"`
	// Save is a position to add. It gains a number after its name if another position has taken that name meanwhile.
	Save  Position `json:"save,omitzero"`
	Draft string   `json:"draft,omitempty"`
}

// Apply makes a change.
func (p *Positions) Apply(c PositionChange) {
	p.Draft = cmp.Or(c.Draft, p.Draft)
	p.Saved = slices.DeleteFunc(p.Saved, func(saved Position) bool { return saved == c.Remove })
	if c.Save == (Position{}) || slices.Contains(p.Saved, c.Save) || len(p.Saved) >= maxStoredPositions {
		return
	}
	c.Save.Name = people.FreeName(c.Save.Name, func(name string) bool { return p.Link(name) != "" })
	p.Saved = append(p.Saved, c.Save)
}

var errTooManyPositions = logic.Errorf("save.many_positions", "at most %d positions can be saved", MaxPositions)

// CheckRoom returns an error if there is no room to save another position.
func (p *Positions) CheckRoom() error {
	if len(p.Saved) >= MaxPositions {
		return errTooManyPositions
	}
	return nil
}

// Check says what is wrong with positions that were read.
func (p *Positions) Check() error {
	if len(p.Saved) > maxStoredPositions {
		return errTooManyPositions
	}
	for i, saved := range p.Saved {
		_, linkErr := notation.ParsePosition(saved.Link)
		if err := cmp.Or(people.CheckSpelling(saved.Name), linkErr); err != nil {
			return logic.Errorf("in.position", "position %d: %w", i+1, err)
		}
	}
	if p.Draft == "" {
		return nil
	}
	if _, err := puzzle.ParseDraft(p.Draft); err != nil {
		return logic.Errorf("in.name", "%s: %w", "draft", err)
	}
	return nil
}
