package people

import "rensa/logic/turns"

// Trophy is what a person keeps of an evening that they have won.
type Trophy struct {
	Evening  ID           `json:"evening"` // the state of the evening in which they were its champion
	Date     string       `json:"date"`
	Format   turns.Format `json:"format"`
	Entrants int          `json:"entrants"` // how many were present at the end
}
