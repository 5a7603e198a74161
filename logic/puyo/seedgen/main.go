// Command seedgen builds the seeds of fever, and writes their table to the file that it is given. It always builds the
// same ones.
//
// A seed stands on a form out of textbook.txt. A search gives that form a tail, and for a long seed further floors. It
// prefers links that join as those of the textbook do, a level surface, and a trigger that lies in the open.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

const (
	fewestColours = 3
	longestTail   = 2
	// plansPerSeed is how many plans must each give a seed before the best of those is taken.
	plansPerSeed = 4
	// patience is how many plans are tried before a seed may be of any family.
	patience = 12
	// mostPlans is how many plans are tried before the generator gives up.
	mostPlans = 200
)

// families names the family of each seed of a length. The second half of the seeds are mirror images.
var families = [puyo.SeedsOfAKind / 2]string{
	"stairs", "sandwich", "fold", "stairs", "sandwich", "fold", "stairs", "fold",
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: seedgen FILE")
	}
	book, err := readTextbook()
	if err != nil {
		log.Fatal(err)
	}

	g := generator{book: book, seen: map[string]bool{}}
	var paragraphs []string
	for colours := fewestColours; colours <= puyo.MaxColours; colours++ {
		for links := puyo.MinSeedLinks; links <= puyo.MaxSeedLinks; links++ {
			paragraphs = append(paragraphs, draw(g.seeds(colours, links)))
		}
	}
	if err := os.WriteFile(os.Args[1], []byte(strings.Join(paragraphs, "\n")), 0o666); err != nil {
		log.Fatal(err)
	}
}

// generator builds seeds that all differ.
type generator struct {
	book    *textbook
	random  logic.Rand
	seen    map[string]bool // the likeness of every seed so far
	layouts map[layout]bool // those of the seeds of the present length and number of colours
}

// seeds builds all the seeds of a length and a number of colours.
func (g *generator) seeds(colours, links int) []seed {
	g.random = logic.NewRand(uint64(colours*100+links), logic.FeverStream)
	g.layouts = map[layout]bool{}

	var seeds []seed
	for i := range puyo.SeedsOfAKind {
		mirrored := i >= len(families)
		s := g.seed(colours, links, families[i%len(families)], mirrored)
		g.seen[likeness(&s.Field)] = true
		g.layouts[s.layout] = true
		seeds = append(seeds, s)
	}
	return seeds
}

// seed builds one seed on a form of a family, or on any form if that fails for too long.
func (g *generator) seed(colours, links int, family string, mirrored bool) seed {
	forms := g.book.family(family)
	form := forms[g.random.Intn(len(forms))]

	var best seed
	found := 0
	for tries := 0; found == 0 || found < plansPerSeed && tries < patience; tries++ {
		if tries == mostPlans {
			log.Fatalf("found no new seed of %d colours and %d links", colours, links)
		}
		if tries >= patience {
			form = g.book.forms[g.random.Intn(len(g.book.forms))]
		}
		plan := g.plan(colours, links, form, mirrored)
		search := search{book: g.book, plan: plan, random: &g.random}
		s, ok := g.bestSeed(search.run(), colours)
		if !ok {
			continue
		}
		if found == 0 || s.cost < best.cost {
			best = s
		}
		found++
	}
	return best
}

// plan picks a tail, and as much of a form as a chain of a length has room for.
func (g *generator) plan(colours, links int, f form, mirrored bool) plan {
	const leastFoundation = 3
	tail := g.random.Intn(min(longestTail, links-leastFoundation) + 1)
	used := min(len(f.links), links-tail)
	if used > leastFoundation && g.random.Chance(30) {
		used--
	}

	// A fold needs its wall, and so does a chain that must turn.
	var shift int8
	if f.family != "fold" && tail+used == links {
		shift = int8(g.random.Intn(int(puyo.Width - f.links[used-1].right())))
	}

	p := plan{colours: colours, links: links, tail: tail}
	for _, link := range f.links[:used] {
		link = link.moved(shift, 0)
		if mirrored {
			link = link.mirrored()
		}
		p.foundation = append(p.foundation, link)
	}
	return p
}

// likeness is the same for two fields that differ only in the names of their colours.
func likeness(f *puyo.Field) string {
	names := map[rune]rune{'.': '.'}
	rename := func(letter rune) rune {
		if _, named := names[letter]; !named {
			names[letter] = '0' + rune(len(names))
		}
		return names[letter]
	}
	return strings.Map(rename, strings.Join(f.Rows(), ""))
}

// draw puts the pictures of seeds side by side under a heading. A trigger is in lower case.
func draw(seeds []seed) string {
	var pictures [][]string
	height := 0
	for _, s := range seeds {
		var trigger puyo.Field
		trigger.Set(s.Trigger.X, s.Trigger.Y, s.Trigger.Colour)
		picture := s.Field.Ghosted(&trigger)
		pictures = append(pictures, picture)
		height = max(height, len(picture))
	}

	text := fmt.Sprintf("%d colours, %d links\n", seeds[0].colours, seeds[0].links)
	for y := height - 1; y >= 0; y-- {
		var rows []string
		for _, picture := range pictures {
			row := strings.Repeat(".", puyo.Width)
			if y < len(picture) {
				row = picture[len(picture)-1-y]
			}
			rows = append(rows, row)
		}
		text += strings.Join(rows, " ") + "\n"
	}
	return text
}
