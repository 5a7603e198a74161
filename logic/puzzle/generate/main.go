// Command generate composes the game's own puzzles into the file that it is given. It always makes the same ones.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"sync"

	"rensa/logic"
	"rensa/logic/puzzle"
)

// batchesByPairs is how many batches there are with one pair, two pairs and so on. A batch has one puzzle of each family.
var batchesByPairs = [...]int{1: 2, 4, 4, 4, 2, 2}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}

	var batches [][]puzzle.Entry
	for pairs, count := range batchesByPairs {
		batches = append(batches, composeBatches(pairs, count)...)
	}

	var paragraphs []string
	seen := map[string]bool{}
	for _, batch := range batches {
		lines := ""
		for _, e := range batch {
			if seen[e.Likeness()] {
				log.Fatalf("%s is like another: change the seed", e.Code)
			}
			seen[e.Likeness()] = true
			lines += fmt.Sprintln(e.Code, e.Solutions, e.Rating)
		}
		paragraphs = append(paragraphs, lines)
	}

	if err := os.WriteFile(os.Args[1], []byte(strings.Join(paragraphs, "\n")), 0o666); err != nil {
		log.Fatal(err)
	}
}

// composeBatches makes so many batches of puzzles with so many pairs. The first batch has the easiest puzzle of each family.
func composeBatches(pairs, count int) [][]puzzle.Entry {
	families := make([][]puzzle.Entry, len(puzzle.Families))
	var all sync.WaitGroup
	for i := range families {
		all.Go(func() { families[i] = compose(i, pairs, count) })
	}
	all.Wait()

	batches := make([][]puzzle.Entry, count)
	for rank := range batches {
		for _, family := range families {
			batches[rank] = append(batches[rank], family[rank])
		}
		slices.SortStableFunc(batches[rank], easier)
	}
	return batches
}

// compose makes so many puzzles of the family with the given index, the easiest first.
func compose(family, pairs, count int) (entries []puzzle.Entry) {
	random := logic.NewRand(uint64(100*pairs+family), logic.PieceStream)
	for range count {
		p, solutions := puzzle.Compose(&random, puzzle.Families[family], pairs)
		code := strings.TrimPrefix(p.URL(nil), puzzle.Site)
		entries = append(entries, puzzle.Entry{Puzzle: p, Code: code, Solutions: solutions, Rating: p.Rating(solutions)})
	}
	slices.SortStableFunc(entries, easier)
	return entries
}

// easier orders puzzles by their rating, and then by the puyos in their field.
func easier(a, b puzzle.Entry) int {
	return cmp.Or(a.Rating-b.Rating, a.Field.Filled().Count()-b.Field.Filled().Count())
}
