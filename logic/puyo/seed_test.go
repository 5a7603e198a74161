package puyo

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

// shippedSeed is a seed with its place in the table.
type shippedSeed struct {
	Seed
	colours, links int32
	index          int
}

func (s shippedSeed) String() string {
	rows := strings.Join(s.Field.Rows(), "\n")
	return fmt.Sprintf("seed %d of %d colours and %d links:\n%s\n", s.index, s.colours, s.links, rows)
}

func shippedSeeds(yield func(shippedSeed) bool) {
	for colours := int32(fewestSeedColours); colours <= MaxColours; colours++ {
		for links := int32(MinSeedLinks); links <= MaxSeedLinks; links++ {
			for index := range SeedsOfAKind {
				if !yield(shippedSeed{SeedAt(colours, links, index), colours, links, index}) {
					return
				}
			}
		}
	}
}

// inPlay is the colours that the seed may use.
func (s shippedSeed) inPlay() ColourSet { return (1<<s.colours - 1) << Red }

// pieces yields a piece of the shape in each two colours.
func (s shippedSeed) pieces(shape Shape) func(func(Piece) bool) {
	return func(yield func(Piece) bool) {
		for a := range Cell(s.colours) {
			for b := range Cell(s.colours) {
				if !yield(NewPiece(shape, Colours{Red + a, Red + b}, s.inPlay())) {
					return
				}
			}
		}
	}
}

// steerTo plays a new piece with real buttons, one every five ticks: the turns, then the moves, and then soft drop. It
// returns the piece as it locks, which may not be where it was sent.
func steerTo(rules *Rules, f *Field, piece Piece, turns Facing, x int8) Piece {
	const ticksPerPress = 5
	var presses []logic.Buttons
	if turns > 0 && turns == piece.Facings()-1 {
		presses = append(presses, logic.Anticlockwise)
	} else {
		for range turns {
			presses = append(presses, logic.Clockwise)
		}
	}
	for range x - SpawnX {
		presses = append(presses, logic.Right)
	}
	for range SpawnX - x {
		presses = append(presses, logic.Left)
	}

	var control Control
	var events logic.Events
	control.Begin(piece, rules.FallTicks)
	for tick := 1; ; tick++ {
		var pad logic.Pad
		switch {
		case len(presses) == 0:
			pad.Held = logic.Down
		case tick%ticksPerPress == 0:
			pad = logic.Tap(presses[0])
			presses = presses[1:]
		}
		events.List = events.List[:0]
		if control.Step(rules, f, pad, &events) {
			return control.Piece
		}
	}
}

// canReach reports whether a new piece can be steered to a place that leaves a wanted field, before anything pops.
func canReach(rules *Rules, f Field, piece Piece, wanted func(Field) bool) bool {
	for turns := range piece.Facings() {
		for x := range int8(Width) {
			after := f
			after.Place(steerTo(rules, &f, piece, turns, x))
			if wanted(after) {
				return true
			}
		}
	}
	return false
}

func TestEverySeedIsAChainThatLacksOnlyItsTrigger(t *testing.T) {
	rules := Fever()
	limits := [Width]int{12, 11, 10, 10, 11, 12}
	for s := range shippedSeeds {
		field := s.Field
		field.Settle()
		if engineFloodFill(&field, &rules.Scoring).Links > 0 || field != s.Field {
			t.Errorf("something floats or pops in %v", s)
		}
		if field.Filled().Count() > int(PopSize*s.links+4) {
			t.Errorf("there are too many puyos in %v", s)
		}
		if field.Colours()&^s.inPlay() != 0 || field.Holding(Garbage).Any() {
			t.Errorf("there is a stray colour in %v", s)
		}
		for x, limit := range limits {
			if field.Top(x) > limit {
				t.Errorf("column %d is too high in %v", x+1, s)
			}
		}

		if field.Top(s.Trigger.X) != s.Trigger.Y {
			t.Errorf("the trigger does not rest on its column in %v", s)
		}
		field.Drop(s.Trigger.X, s.Trigger.Colour)
		chain := engineFloodFill(&field, &rules.Scoring)
		if chain.Links != s.links || chain.Cleared != PopSize*s.links {
			t.Errorf("the trigger fires %+v in %v", chain, s)
		}
		if field == (Field{}) {
			t.Errorf("the trigger alone makes an all clear of %v", s)
		}
	}
}

func TestEveryPairWithTheTriggersColourCanFireItsSeed(t *testing.T) {
	rules := Fever()
	for s := range shippedSeeds {
		firesWithoutAllClear := func(after Field) bool {
			// The quick engine goes first, so that the flood fill has few fields to try.
			quick := after
			if quick.Resolve(&rules.Scoring).Links < s.links {
				return false
			}
			return engineFloodFill(&after, &rules.Scoring).Links >= s.links && after != Field{}
		}
		for pair := range s.pieces(Pair) {
			hasColour := pair.Colours[0] == s.Trigger.Colour || pair.Colours[1] == s.Trigger.Colour
			if hasColour && !canReach(&rules, s.Field, pair, firesWithoutAllClear) {
				t.Errorf("%v cannot fire %v", pair.Colours, s)
			}
		}
	}
}

func TestEveryPieceCanBePlacedOnEverySeedWithoutDying(t *testing.T) {
	rules := Fever()
	// What would pop is not counted on, so the colours of a piece do not matter.
	hasRoom := func(after Field) bool { return rules.HasRoom(&after) }
	for s := range shippedSeeds {
		for shape := Pair; shape <= Big; shape++ {
			if !canReach(&rules, s.Field, NewPiece(shape, Colours{Red, Green}, s.inPlay()), hasRoom) {
				t.Errorf("%c has no place on %v", shapeLetters[shape], s)
			}
		}
	}
}

// inOrderOfAppearance recolours a field so that the first colour to appear is red, the second green, and so on.
func inOrderOfAppearance(f Field) Field {
	var recoloured Field
	for colour := Red; f.Filled().Any(); colour++ {
		x := int(f.Filled().firstColumn())
		own := f.Holding(f.At(x, f.Top(x)-1))
		recoloured.Fill(own, colour)
		f.Remove(own)
	}
	return recoloured
}

func TestNoTwoSeedsAreEqualUnderRecolouring(t *testing.T) {
	seen := map[Field]bool{}
	for s := range shippedSeeds {
		likeness := inOrderOfAppearance(s.Field)
		if seen[likeness] {
			t.Errorf("an earlier seed is like %v", s)
		}
		seen[likeness] = true
	}
	wantEqual(t, "seeds", len(seen), 3*13*16)
}

func TestTheTableOfSeedsIsFrozen(t *testing.T) {
	const frozen = 0xec2d0161
	if sum := crc32.ChecksumIEEE([]byte(seedTable)); sum != frozen {
		t.Errorf("the checksum is %#x: replays hold no seeds, so new seeds need a new replay version that keeps these", sum)
	}
}

func TestSeatsThatHaveComeEquallyFarGetTheSameSeed(t *testing.T) {
	for colours := int32(fewestSeedColours); colours <= MaxColours; colours++ {
		rules := Fever()
		rules.Colours = colours
		one := newDealer(&rules, 7)
		other := newDealer(&rules, 7)
		anotherRound := newDealer(&rules, 8)

		seen := map[Field]bool{}
		for dealt := range int32(20) {
			other.deal(&rules) // The pieces that a seat has had do not matter.
			seed := one.dealSeed(&rules, 9, dealt)
			wantEqual(t, "the other seat's seed", other.dealSeed(&rules, 9, dealt), seed)
			wantEqual(t, "colours that are not in play", seed.Field.Colours()&^one.inPlay(&rules), 0)
			seen[seed.Field] = true
			seen[anotherRound.dealSeed(&rules, 9, dealt).Field] = true

			seed.Field.Drop(seed.Trigger.X, seed.Trigger.Colour)
			wantEqual(t, "the links", engineFloodFill(&seed.Field, &rules.Scoring).Links, 9)
		}
		if len(seen) < 30 {
			t.Errorf("only %d of 40 seeds of %d colours differ", len(seen), colours)
		}
	}
}

func TestDealingASeedAllocatesNothing(t *testing.T) {
	rules := Fever()
	dealer := newDealer(&rules, 1)
	wantEqual(t, "allocations", allocs.In(func() { dealer.dealSeed(&rules, MaxSeedLinks, 0) }), 0)
}

func BenchmarkSeedAt(b *testing.B) {
	for b.Loop() {
		SeedAt(MaxColours, MaxSeedLinks, SeedsOfAKind-1)
	}
}
