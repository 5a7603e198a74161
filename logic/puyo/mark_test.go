package puyo

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

// marked draws the field with the pair where the mark is, and a star for the puyo that completes a group. It is nil if
// there is no mark.
func (r *rig) marked() []string {
	state := r.Visible()
	mark, found := state.Mark()
	if !found {
		return nil
	}
	key := mark.Piece.Landing(&state.Field).At(mark.Key)
	state.Field.Place(mark.Piece)
	rows := state.Field.Rows()
	row := []byte(rows[len(rows)-1-key.Y])
	row[key.X] = '*'
	rows[len(rows)-1-key.Y] = string(row)
	return rows
}

func TestTheMarkIsWhereThePairWouldPop(t *testing.T) {
	for name, c := range map[string]struct {
		pair        string
		field, want []string
	}{
		"nothing pops": {"RG", []string{"RR..BB"}, nil},
		"the nearest of equal places": {"RG",
			[]string{"...RRR"},
			[]string{"..G...", "..*RRR"}},
		"a turn, if nothing else pops": {"RG",
			[]string{"GG....", "GBB..."},
			[]string{"..R...", "GG*...", "GBB..."}},
		"no turn, though a turn would pop more": {"RG",
			[]string{"B.....", "G....R", "GB...R", "GBB..R"},
			[]string{"B.....", "G....R", "GB..GR", "GBB.*R"}},
		"the chain before the single pop": {"RG",
			[]string{"B.....", "R....R", "RB...R", "RBB..R"},
			[]string{"BG....", "R*...R", "RB...R", "RBB..R"}},
	} {
		if got := newRig(t, Classic(), c.pair, c.field...).marked(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheMarkStaysStillWhileThePairMoves(t *testing.T) {
	r := newRig(t, Classic(), "RG", "R....R", "R....R", "R....R")
	want := r.marked()
	for _, button := range []logic.Buttons{logic.Right, logic.Right, logic.Right, logic.Left} {
		r.tap(button)
		if got := r.marked(); want == nil || !slices.Equal(got, want) {
			t.Errorf("the mark went from %q to %q", want, got)
		}
	}
}

func TestTheMarkGoesWhenThePairCanNoLongerReachIt(t *testing.T) {
	r := newRig(t, Classic(), "RG", "...O..", "...O..", "...O.R", "...ORR")
	if r.marked() == nil {
		t.Error("there is no mark behind the wall")
	}
	for r.control.Piece.Y > 1 {
		r.hold(logic.Down, 1)
	}
	if got := r.marked(); got != nil {
		t.Errorf("the mark is still at %q", got)
	}
}

// A pair is put anywhere unless there is a mark, so that many kinds of field come up.
func TestAPairAtTheMarkPopsAndDoesNotLose(t *testing.T) {
	for _, rules := range []Rules{Classic(), Tsu()} {
		rules.Colours = 3
		random := logic.NewRand(1, logic.PlayerStream)
		r := newRig(t, rules, "RG")
		marks := 0
		for range 500 {
			state := r.Visible()
			mark, found := state.Mark()
			if !found {
				mark.Piece = Piece{X: int8(random.Intn(Width)), Colours: state.Control.Piece.Colours}
			}
			state.Field.Place(mark.Piece)
			chain := state.Field.Resolve(&rules.Scoring)
			if found {
				marks++
			}
			if found && (chain.Links == 0 || !state.Field.HasRoom()) {
				t.Fatalf("%+v pops nothing or loses in %q", mark.Piece, r.field.Rows())
			}
			if !state.Field.HasRoom() {
				state.Field = Field{}
			}
			r.SetField(state.Field)
			r.Redeal()
		}
		if marks < 100 {
			t.Errorf("only %d of 500 pairs had a mark", marks)
		}
	}
}

func TestTheMarkAllocatesNothing(t *testing.T) {
	state := newRig(t, Classic(), "RG", "RRR.GG").Visible()
	if n := allocs.In(func() { state.Mark() }); n != 0 {
		t.Errorf("%d allocations", n)
	}
}

func BenchmarkMark(b *testing.B) {
	rules := Classic()
	state := VisibleState{Rules: &rules, Fever: &FeverState{}, Phase: Steering, Field: fieldOf(b, "B..G..", "RG.GYR", "RBGBYR", "RBBYGR")}
	state.Control.Begin(NewPair(coloursOf("RG")), 1)
	for b.Loop() {
		state.Mark()
	}
}
