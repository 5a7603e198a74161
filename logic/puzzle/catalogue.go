package puzzle

import (
	_ "embed" // for the catalogue
	"fmt"
	"strings"
	"sync"
)

//go:generate go run ./generate catalogue.txt

// catalogue has a line for each puzzle: its code, its number of solutions and its rating. A blank line ends a batch.
//
//go:embed catalogue.txt
var catalogue string

// Site is the start of a puzzle's URL, to which an Entry's code is added.
const Site = "https://ishikawapuyo.net/simu/pn.html?"

// Entry is one of the game's own puzzles.
type Entry struct {
	*Puzzle
	Code              string // the end of its URL, which also names it in a person's progress
	Solutions, Rating int
}

// Batches returns the game's own puzzles as they were composed, the easiest first. A batch has one puzzle of each of the
// Families, all with the same number of pairs. Tiers has them as the player finds them.
var Batches = sync.OnceValue(func() (batches [][]Entry) {
	for lines := range strings.SplitSeq(strings.TrimSpace(catalogue), "\n\n") {
		var batch []Entry
		for line := range strings.Lines(lines) {
			// The errors can be ignored, because a test checks every line.
			var e Entry
			_, _ = fmt.Sscan(line, &e.Code, &e.Solutions, &e.Rating)
			e.Puzzle, _ = Parse(Site + e.Code)
			batch = append(batch, e)
		}
		batches = append(batches, batch)
	}
	return batches
})
