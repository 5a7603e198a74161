package menu

// Ranking is how a match of three or four seats ended.
type Ranking struct{}
