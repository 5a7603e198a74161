package puyocoach_test

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/review/puyocoach"
	"rensa/logic/text"
)

// stairs fire a 4-chain with a red in the first column.
var stairs = []string{".BGY..", ".RBGY.", ".RBGY.", ".RBGY."}

// longStairs fire a 5-chain in the same way.
var longStairs = []string{".BGYR.", ".RBGYR", ".RBGYR", ".RBGYR"}

// scene is a made-up piece of a round under the tsu rules, in which the rival never moves.
type scene struct {
	grade      logic.Grade
	own, rival []string
	garbage    int32    // what is due as the first pair appears
	moves      []string // such as RY1, for a red and a yellow upright in the first column
	dial       match.Dial
	crosses    puyo.Mask // more cells that lose the round
	gives      bool      // the player gives up after the moves
}

func fieldOf(t *testing.T, rows []string) puyo.Field {
	field, err := puyo.ParseRows(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return field
}

// review plays the scene, and returns what the coach of the first seat says.
func (s scene) review(t *testing.T) finding.Report {
	setup := duel(t, "tsu", s.grade, s.grade)
	setup.Seats[0].Dial = s.dial
	rules := &setup.Seats[0].Rules.Puyo
	rules.DeathCells = rules.DeathCells.Or(s.crosses)
	round := match.NewRound(setup, 1)
	coach := puyocoach.New(setup, 0)
	own := round.Board[0].(*puyo.Board)
	rival := round.Board[1].(*puyo.Board)
	own.SetField(fieldOf(t, s.own))
	rival.SetField(fieldOf(t, s.rival))
	rival.SetFallTicks(0)
	round.AddGarbage(0, s.garbage)

	var move puyo.Piece
	hand := meddler{Player: idle{}, habit: func(*logic.View, *puyo.VisibleState) (puyo.Piece, bool) { return move, true }}
	var events logic.Events
	for moves := s.moves; !round.Over; {
		events.Reset()
		round.Step(match.Pads{hand.Buttons(round.View(0))}, &events)
		if seen := own.Visible(); seen.Phase == puyo.Steering && seen.Control.Age == 0 {
			if len(moves) == 0 {
				break
			}
			colours := puyo.Colours{puyo.CellOf(rune(moves[0][0])), puyo.CellOf(rune(moves[0][1]))}
			move = puyo.Piece{X: int8(moves[0][2] - '1'), Colours: colours}
			idlePair := puyo.Step{Pair: puyo.Colours{puyo.Purple, puyo.Purple}}
			own.SetPairs([]puyo.Step{{Pair: colours}, idlePair, idlePair})
			moves = moves[1:]
		}
		coach.Watch(round, events.List)
	}

	if s.gives {
		round.Concede(0, nil)
	}
	for done := false; !done; {
		done = coach.Think()
	}
	return coach.Report(round)
}

type idle struct{}

func (idle) Buttons(logic.View) logic.Pad { return logic.Pad{} }

func TestWhatIsToldOfAScene(t *testing.T) {
	tower := slices.Repeat([]string{"..R...", "..G...", "..B..."}, 4)[2:]
	// A red in the first column fires the stairs, and a purple in the last pops three purples and nothing else.
	withSpare := []string{".BGY..", ".RBGYP", ".RBGYP", ".RBGYP"}
	for name, c := range map[string]struct {
		scene
		want  string
		cause cause.Kind
	}{
		"a covered trigger":           {scene{grade: 30, own: stairs, moves: []string{"PY1", "GP1"}}, "cut", cause.None},
		"a chain that is kept":        {scene{grade: 30, own: stairs, moves: []string{"PP6"}}, "", cause.None},
		"a chain that wins":           {scene{grade: 30, own: stairs, moves: []string{"RP1"}}, "best_chain", cause.None},
		"an attack that is ignored":   {scene{grade: 30, own: longStairs, garbage: 48, moves: []string{"RP2"}}, "uncancelled", cause.None},
		"an attack that is answered":  {scene{grade: 30, own: longStairs, garbage: 48, moves: []string{"RP1"}}, "cancelled", cause.None},
		"an attack without an answer": {scene{grade: 30, own: stairs, garbage: 30, moves: []string{"PP6"}}, "", cause.None},
		"an answer that is too small": {scene{grade: 30, own: stairs, garbage: 200, moves: []string{"RP1"}}, "", cause.None},
		"a short attack":              {scene{grade: 40, own: withSpare, moves: []string{"PP6"}}, "", cause.None},
		"a tall third column":         {scene{grade: 15, own: tower, moves: []string{"YP3"}}, "top_out", cause.ToppedOut},
		"a round that is given up":    {scene{grade: 15, own: stairs, moves: []string{"PP6"}, gives: true}, "", cause.None},
	} {
		report := c.review(t)
		var kinds []string
		for _, m := range report.Moments {
			kinds = append(kinds, m.Kind.Name)
		}
		if got := strings.Join(kinds, " "); got != c.want {
			t.Errorf("%s: told %q, want %q", name, got, c.want)
		}
		if got := report.Cause; (got == nil) != (c.cause == cause.None) || got != nil && got.Kind != c.cause {
			t.Errorf("%s: the cause is %+v, want %q", name, got, c.cause)
		}
	}
}

func TestAnIgnoredAttackIsPicturedBesideItsAnswer(t *testing.T) {
	report := scene{grade: 30, own: longStairs, garbage: 48, moves: []string{"RP2"}}.review(t)
	if len(report.Moments) != 1 {
		t.Fatalf("the moments are %+v", report.Moments)
	}

	m := report.Moments[0]
	played, better := m.Puyo.Played, m.Puyo.Better
	if played.Fallen != 30 || played.Shown.Holding(puyo.Garbage).Count() != 30 {
		t.Errorf("the played move is shown with %d garbage", played.Fallen)
	}
	if better.Links != 5 || better.Fallen != 0 || better.Sent < 48 || m.Cost() <= 0 {
		t.Errorf("the better move is %+v, and saves a chance of %d", better, m.Cost())
	}
}

func TestAChainIsWorthWhatTheDialMakesOfIt(t *testing.T) {
	// The stairs score 2280 points, which is 32 garbage on an even dial.
	for dial, want := range map[match.Dial]int32{match.MostHelp: 80, match.EvenDial: 32, match.LeastHelp: 12} {
		report := scene{grade: 30, own: stairs, dial: dial, moves: []string{"RP1"}}.review(t)
		if got := report.Moves[0].Puyo.Played.Sent; got != want {
			t.Errorf("on dial %d the chain is worth %d, want %d", dial, got, want)
		}
	}
}

func TestAnyColumnUnderACrossCanBeTooTall(t *testing.T) {
	tower := slices.Repeat([]string{"...R..", "...G..", "...B.."}, 4)[2:]
	report := scene{grade: 15, own: tower, crosses: puyo.MaskAt(3, puyo.SpawnY), moves: []string{"YP4"}}.review(t)
	if report.Cause == nil || report.Cause.Phrase != text.LostToTallColumn {
		t.Errorf("the cause is %+v", report.Cause)
	}
	if len(report.Moments) != 1 || report.Moments[0].Kind.Name != "top_out" {
		t.Errorf("there are %d moments, want a top-out", len(report.Moments))
	}
}
