package text

// These name a speaker of the story who is hidden, and one who is the same character as a player.
// What they say is declared in package story.
var (
	UnknownName = New("story.unknown_name")
	TwinName    = New("story.twin_name", "name")
)
