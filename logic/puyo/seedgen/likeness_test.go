package main

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

// looks sums up how like a person's work some chains are.
type looks struct {
	chains, joints int
	fromTextbook   int // the joints that a form of the textbook has
	repeated       int // the joints that are like the one before
	steps          int // the rows between the tops of neighbouring columns
}

// add takes in the chain of a field that is about to pop.
func (l *looks) add(book *textbook, field puyo.Field) {
	l.chains++
	for x := range puyo.Width - 1 {
		l.steps += abs(field.Top(x) - field.Top(x+1))
	}

	links := linksOf(field)
	var before joint
	for i := range len(links) - 1 {
		joint := jointOf(links[i], links[i+1])
		l.joints++
		if book.joints[joint] {
			l.fromTextbook++
		}
		if joint == before {
			l.repeated++
		}
		before = joint
	}
}

func (l *looks) String() string {
	return fmt.Sprintf("%d%% of joints from the textbook, %d%% repeated, %.1f rows between columns",
		100*l.fromTextbook/l.joints, 100*l.repeated/l.joints, float64(l.steps)/float64(l.chains*(puyo.Width-1)))
}

// linksOf plays a chain of fours, and returns where each link lies when it pops.
func linksOf(field puyo.Field) []group {
	var links []group
	for {
		link, pops := field.NextLink(&rules.Scoring, 0)
		if !pops {
			return links
		}
		var spots []spot
		for x := range puyo.Width {
			for y := range puyo.Height {
				if link.Popped.Has(x, y) {
					spots = append(spots, spot{int8(x), int8(y)})
				}
			}
		}
		links = append(links, group(spots))
		field.Pop(&link)
	}
}

// randomChain pushes in any link that works, and starts again when none does.
func randomChain(random *logic.Rand, colours, links int) puyo.Field {
	var d draft
	for d.links < links {
		var openings []group
		for link := range d.openings {
			if d.accepts(link) {
				openings = append(openings, link)
			}
		}
		logic.Shuffle(random, openings)

		var next draft
		for _, link := range openings {
			grown := d.with(link)
			if paints := grown.paints(colours); len(paints) > 0 {
				next = grown.painted(paints[random.Intn(len(paints))], 0)
				break
			}
		}
		d = next
	}
	return d.field()
}

func TestSeedsLookMoreLikeAPersonsWorkThanRandomChains(t *testing.T) {
	book, err := readTextbook()
	if err != nil {
		t.Fatal(err)
	}

	random := logic.NewRand(1, logic.FeverStream)
	for colours := fewestColours; colours <= puyo.MaxColours; colours++ {
		for _, links := range []int{5, 8, 11, 15} {
			var shipped, chance looks
			for index := range puyo.SeedsOfAKind {
				seed := puyo.SeedAt(int32(colours), int32(links), index)
				seed.Field.Drop(seed.Trigger.X, seed.Trigger.Colour)
				shipped.add(book, seed.Field)
				// Chance seldom finds a longer chain that fits the field.
				chance.add(book, randomChain(&random, colours, min(links, 11)))
			}

			t.Logf("%d colours, %d links: %v; by chance %v", colours, links, &shipped, &chance)
			if 3*shipped.fromTextbook < shipped.joints {
				t.Errorf("%d colours, %d links: want at least a third of the joints from the textbook", colours, links)
			}
			if 2*shipped.steps > chance.steps {
				t.Errorf("%d colours, %d links: want at most half the steps that chance gives", colours, links)
			}
		}
	}
}

func TestTheTextbookRefusesAPictureThatIsNoChain(t *testing.T) {
	for want, rows := range map[string][]string{
		"link a has 3 puyos":   {"aaa..."},
		"link a does not pop":  {"aaa.a."},
		"link b pops too soon": {"aabb..", "aabb.."},
	} {
		if _, err := readLinks(rows); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", rows, err, want)
		}
	}
}
