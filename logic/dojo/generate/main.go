// Command generate writes the Dojo's deals into the folder that it is given, for all katas or for those that are named
// after it. It always makes the same ones.
//
// It tries one seed after another, and keeps a deal only if a CPU that sees no more than a person does has passed it.
// For each kata it prints how many seeds it tried, how many the CPU passed, and how many were kept.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rensa/logic/dojo"
)

// seedsApart is the distance between the first seeds of two katas, so that no two have the same pairs.
const seedsApart = 10_000

func main() {
	count := flag.Int("deals", 200, "how many deals each kata gets")
	flag.Parse()
	if flag.NArg() == 0 || *count < 1 {
		log.Fatal("usage: generate [-deals N] FOLDER [KATA...]")
	}
	named := flag.Args()[1:]
	for _, id := range named {
		if dojo.Find(id) == nil {
			log.Fatalf("there is no kata %q", id)
		}
	}

	for i, kata := range dojo.Katas {
		if len(named) > 0 && !slices.Contains(named, kata.ID) {
			continue
		}
		lines := dealsOf(kata, uint64(i)*seedsApart, *count, os.Stdout)
		if err := os.WriteFile(filepath.Join(flag.Arg(0), kata.ID+".txt"), []byte(lines), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// dealsOf returns so many deals of a kata, each on a line. It writes its figures to report.
func dealsOf(kata *dojo.Kata, seed uint64, count int, report io.Writer) string {
	var lines strings.Builder
	var tried, passed, kept, pairs int
	for ; kept < count; seed++ {
		deal, suits := setUp(kata, seed, kept)
		if !suits {
			continue
		}
		tried++
		play, passes := solve(kata, deal)
		if !passes {
			continue
		}
		passed++
		if isGoodModel(play) {
			kept++
			pairs += len(deal.Model)
			fmt.Fprintln(&lines, deal)
		}
	}
	average := float64(pairs) / float64(kept)
	_, _ = fmt.Fprintf(report, "%-13s tried %4d, passed %4d, kept %d, in %.1f pairs\n", kata.ID, tried, passed, kept, average)
	return lines.String()
}
