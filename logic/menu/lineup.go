package menu

// Lineup is who is about to play a match.
type Lineup struct{}
