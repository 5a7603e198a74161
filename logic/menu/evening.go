package menu

// Evening is how an evening of turns stands.
type Evening struct{}
