package puyo

import (
	"slices"
	"testing"

	"rensa/logic/allocs"
)

// inFeverWith returns what is seen in fever when a piece has just appeared over a seed of a length.
func inFeverWith(piece Piece, field Field, links int32) VisibleState {
	rules := Fever().InFever()
	state := VisibleState{Rules: &rules, Fever: &FeverState{Active: true, SeedLinks: links}, Phase: Steering, Field: field}
	state.Control.Begin(piece, rules.FallTicks)
	return state
}

// followMark drops the piece at the mark, and returns the field then and the chain that it would fire.
func followMark(t *testing.T, state VisibleState) (Field, Chain) {
	t.Helper()
	mark, found := state.Mark()
	if !found {
		t.Fatalf("there is no mark for %+v in %q", state.Control.Piece, state.Field.Rows())
	}
	state.Field.Place(mark.Piece)
	after := state.Field
	chain := after.Resolve(&state.Rules.Scoring)
	wantEqual(t, "the mark parks", mark.Parks(), chain.Links == 0)
	return state.Field, chain
}

const threeColours ColourSet = 1<<Red | 1<<Green | 1<<Blue

// stairsOfThree needs a red puyo in the first column. A blue one in the fifth would pop, and spoil it.
func stairsOfThree(tb testing.TB) Field {
	return fieldOf(tb,
		".GB...",
		".RGB..",
		".RGB..",
		".RGB..",
	)
}

func TestInFeverTheMarkLeadsToTheTrigger(t *testing.T) {
	for name, c := range map[string]struct {
		shape   Shape
		colours string
		links   int32
	}{
		"a pair, though it must turn and would pop without": {Pair, "BR", 3},
		"an L":                            {TripleL, "BR", 3},
		"a J":                             {TripleJ, "BR", 3},
		"a square":                        {Square, "BR", 3},
		"a big piece of another colour":   {Big, "BB", 3},
		"a pair without the colour parks": {Pair, "BG", 0},
		"so does a triple":                {TripleL, "BB", 0},
		"and a square":                    {Square, "BG", 0},
	} {
		piece := NewPiece(c.shape, coloursOf(c.colours), threeColours)
		field, chain := followMark(t, inFeverWith(piece, stairsOfThree(t), 3))
		wantEqual(t, name, chain.Links, c.links)
		if kept, _ := field.Potential(&Scoring{}, 1); c.links == 0 && kept.Links < 3 {
			t.Errorf("%s: the seed is spoilt in %q", name, field.Rows())
		}
	}
}

func TestTheMarkTurnsABigPieceToTheColourThatPopsMost(t *testing.T) {
	state := inFeverWith(NewPiece(Big, coloursOf("GG"), threeColours), stairsOfThree(t), 3)
	mark, _ := state.Mark()
	wantEqual(t, "the colour", mark.Piece.Landing(&state.Field).At(mark.Key).Colour, Red)
}

func TestTheMarkGivesUpASeedThatIsBuried(t *testing.T) {
	buried := fieldOf(t,
		"OOO...",
		"OGB...",
		"ORGB..",
		"ORGB..",
		"ORGB..",
	)
	_, chain := followMark(t, inFeverWith(NewPair(coloursOf("BG")), buried, 3))
	wantEqual(t, "the links that bring a new seed", chain.Links, 2)
}

func TestOutsideFeverTheMarkOnlyPops(t *testing.T) {
	state := inFeverWith(NewPair(coloursOf("GG")), fieldOf(t, "RR..BB"), 5)
	state.Fever.Active = false
	if mark, found := state.Mark(); found {
		t.Errorf("there is a mark at %+v", mark.Piece)
	}
}

func TestTheMarkFindsTheSeedOfAnAllClear(t *testing.T) {
	for s := range shippedSeeds {
		if s.links != allClearSeedLinks {
			continue
		}
		for pair := range s.pieces(Pair) {
			state := inFeverWith(pair, s.Field, 5)
			state.Fever.Active = false
			if !slices.Contains(pair.Colours[:], s.Trigger.Colour) {
				continue
			}
			if _, chain := followMark(t, state); chain.Links < s.links {
				t.Errorf("%v fires %d links of %v", pair.Colours, chain.Links, s)
			}
		}
	}
}

// A child has three colours. Only the longest seeds leave a piece of three or four no place that keeps their chain.
func TestTheMarkFiresOrKeepsEverySeedOfThreeColours(t *testing.T) {
	for s := range shippedSeeds {
		if s.colours > 3 {
			return
		}
		for shape := Pair; shape <= Big; shape++ {
			for piece := range s.pieces(shape) {
				state := inFeverWith(piece, s.Field, s.links)
				field, chain := followMark(t, state)
				if chain.Links == 0 && !state.Rules.HasRoom(&field) {
					t.Errorf("%+v dies on %v", piece, s)
				}
				if chain.Links == 0 {
					chain, _ = field.Potential(&state.Rules.Scoring, 1)
				}
				if chain.Links < s.links && (shape == Pair || s.links <= 12) {
					t.Errorf("%+v leaves %d links of %v", piece, chain.Links, s)
				}
			}
		}
	}
}

func TestTheMarkAllocatesNothingInFever(t *testing.T) {
	state := inFeverWith(NewPair(coloursOf("BG")), stairsOfThree(t), 3)
	wantEqual(t, "allocations", allocs.In(func() { state.Mark() }), 0)
}

func BenchmarkMarkInFever(b *testing.B) {
	state := inFeverWith(NewPiece(TripleL, coloursOf("BG"), threeColours), SeedAt(3, 10, 0).Field, 10)
	for b.Loop() {
		state.Mark()
	}
}

func TestInFeverTheMarkStaysStillWhileThePieceMoves(t *testing.T) {
	for index := range SeedsOfAKind {
		s := shippedSeed{SeedAt(3, 6, index), 3, 6, index}
		for shape := Pair; shape <= Big; shape++ {
			state := inFeverWith(NewPiece(shape, coloursOf("RG"), threeColours), s.Field, s.links)
			want, _ := state.Mark()
			for x := range int8(Width - 1) {
				state.Control.Piece.X = x
				if got, _ := state.Mark(); got != want {
					t.Errorf("the mark went from %+v to %+v on %v", want.Piece, got.Piece, s)
				}
			}
		}
	}
}
