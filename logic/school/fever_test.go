package school

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// presses has the buttons for each piece in turn.
type presses [][]logic.Buttons

const anticlockwise = logic.Anticlockwise

func (p *pupil) dropEach(pieces presses) {
	p.tb.Helper()
	for _, buttons := range pieces {
		p.drop(buttons...)
	}
}

func (p *pupil) seen() puyo.VisibleState { return p.Round.Board[0].(*puyo.Board).Visible() }

func TestTheLessonsOfFeverArePassedAsFukuDescribes(t *testing.T) {
	for id, pieces := range map[string]presses{
		"fever-shapes":  {{anticlockwise, right, right, right}, {clockwise, left, left}, {anticlockwise}},
		"fever-lamps":   {{left, left}, {}, {right, right}},
		"fever-gauge":   {{left, left}, {right, right, right}},
		"fever-trigger": {{right, right, right}},
		"fever-park":    {{left, left}, {left, left}, {}},
		"fever-extend":  {{clockwise, right, right}, {left, left}},
	} {
		t.Run(id, func(t *testing.T) {
			p := enrol(t, Find(id))
			p.dropEach(pieces)
			p.want(Passed, p.Praise.In(text.English))

			fever := p.seen().Fever
			if p.Stars != MostStars || p.Round.Ledger(0).Fallen > 0 {
				t.Errorf("%d stars, and the garbage came to %+v", p.Stars, p.Round.Ledger(0))
			}
			if p.Fever.Aim == LightLamps && fever.Lamps != p.Fever.N {
				t.Errorf("%d lamps are lit on the board, want %d", fever.Lamps, p.Fever.N)
			}
			if p.Fever.Aim == FireSeed && fever.SeedLinks <= p.Fever.N {
				t.Errorf("the next seed has %d links, and so is no longer", fever.SeedLinks)
			}
			if id == "fever-gauge" && (!fever.Active || p.Round.Tray(0).Held == 0) {
				t.Errorf("fever is %t, and the tray is %+v", fever.Active, p.Round.Tray(0))
			}
		})
	}
}

func TestEachLikelyMistakeOfFeverHasItsOwnRemark(t *testing.T) {
	triple := []logic.Buttons{anticlockwise, right, right, right}
	for _, c := range []struct {
		id, remark string
		pieces     presses
	}{
		{"fever-shapes", "Turn the piece", presses{{right, right}}},
		{"fever-shapes", "Turn the piece", presses{triple, {left, left}}},
		{"fever-shapes", "popped all alone", presses{triple, {clockwise, left, left}, {}}},
		{"fever-lamps", "the garbage fell", presses{{}}},
		{"fever-lamps", "Two groups at once", presses{{left}}},
		{"fever-gauge", "Look for a chain", presses{{clockwise, clockwise, right}}},
		{"fever-trigger", "Only 1 of 5 links", presses{{left, left}}},
		{"fever-trigger", "Nothing popped", presses{{}}},
		{"fever-park", "covers the trigger", presses{{}}},
		{"fever-extend", "uses up the seed", presses{{right, right, right}}},
		{"fever-extend", "adds no link", presses{{right}}},
	} {
		p := enrol(t, Find(c.id))
		p.dropEach(c.pieces)
		p.want(Slipped, c.remark)
		if fell := p.Round.Ledger(0).Fallen > 0; fell != (p.Says.Phrase == text.SlipFell) {
			t.Errorf("garbage fell: %t, but Fuku says %q", fell, c.remark)
		}

		p.Retry()
		if p.Verdict != Working || p.Dealt() != len(c.pieces) {
			t.Errorf("%s goes on from piece %d, want %d", c.id, p.Dealt(), len(c.pieces))
		}
	}
}

func TestFukuIntroducesEachShapeAsItComes(t *testing.T) {
	p := enrol(t, Find("fever-shapes"))
	p.want(Working, "A triple")
	p.follow()
	p.want(Working, "A square")
	p.follow()
	p.want(Working, "A big puyo")
	p.Undo()
	p.want(Working, "A square")
}

func TestTheSeedsOfTheSchoolFireInFullWithAnyPair(t *testing.T) {
	rules := puyo.Fever()
	fires := func(seed puyo.Seed, partner puyo.Cell, links int32) bool {
		pair := puyo.NewPair(puyo.Colours{seed.Trigger.Colour, partner})
		return slices.ContainsFunc(placesOf(pair, &seed.Field, &rules), func(place puyo.Piece) bool {
			field := seed.Field
			field.Place(place)
			return field.Resolve(&rules.Scoring).Links >= links
		})
	}

	for i := range classSeeds {
		for colour := puyo.Red; colour <= puyo.Yellow; colour++ {
			seed, links := classSeed(int32(puyo.MinSeedLinks+i), colour)
			still := seed.Field
			still.Settle()
			fired := seed.Field
			fired.Drop(seed.Trigger.X, colour)
			if still.Resolve(&rules.Scoring).Links > 0 || still != seed.Field || fired.Resolve(&rules.Scoring).Links != links {
				t.Errorf("%q is no seed of %d links", seed.Field.Rows(), links)
			}
			for partner := puyo.Red; partner <= puyo.Yellow; partner++ {
				if !fires(seed, partner, links) {
					t.Errorf("no pair with %d fires %q", partner, seed.Field.Rows())
				}
			}
		}
	}
}

// dawdle lets so many seconds pass.
func (p *pupil) dawdle(seconds int) {
	for range seconds * logic.TicksPerSecond {
		p.tick(logic.Pad{})
	}
}

func TestAPupilWhoThinksTenSecondsAPiecePassesTheWholeFever(t *testing.T) {
	p := enrol(t, Find("fever-whole"))
	p.dawdle(2 * timedSeconds)
	if left := p.seen().Fever.TicksLeft; left != timedSeconds*logic.TicksPerSecond {
		t.Fatalf("the timer has run to %d before the first drop", left)
	}

	p.follow()
	p.want(Working, "1 in full")
	for p.Verdict == Working {
		p.dawdle(10)
		p.follow()
	}
	p.want(Passed, "splendid")
}

func TestAWholeFeverCanBeLostToTheTimerOrToTheCrosses(t *testing.T) {
	p := enrol(t, Find("fever-whole"))
	p.follow()
	p.dawdle(timedSeconds)
	p.want(Working, "still counts")
	p.dropOn(p.tutor.advise(nil).marks)
	p.want(Slipped, "2 of 3")

	p.Retry()
	p.await()
	p.want(Working, "first drop")
	for p.Verdict == Working {
		p.drop()
	}
	p.want(Slipped, "A cross is covered")
}
