package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// withChild returns a set-up whose first seat has the dial for a small child.
func withChild(seats ...string) *match.Setup {
	setup := setupOf(match.Versus, seats...)
	setup.Seats[0].Dial = match.Little
	return setup
}

// coloursDealt is the colours of a board's next fifty pairs.
func coloursDealt(board *puyo.Board) puyo.ColourSet {
	var position puyo.Position
	for range 25 {
		for _, pair := range board.Visible().Next {
			position.Steps = append(position.Steps, puyo.Step{Pair: pair})
		}
		board.Redeal()
	}
	return position.Colours()
}

func TestOnlyTheChildHasThreeColours(t *testing.T) {
	for rules, usual := range map[string]int32{"puyo:classic": 5, "puyo:tsu": 4} {
		r := newRig(t, withChild(rules, rules))
		wantEqual(t, "the child's colours", coloursDealt(r.board(0)).Count(), 3)
		wantEqual(t, "the rival's colours", coloursDealt(r.board(1)).Count(), usual)
	}
}

func TestNoOtherStepEasesTheRules(t *testing.T) {
	setup := setupOf(match.Versus, "puyo:tsu", "tetro:modern")
	for _, dial := range match.Dials {
		for seat := range setup.Boards() {
			setup.Seats[seat].Dial = dial
			eased := setup.RulesInPlay(seat) != setup.Seats[seat].Rules
			wantEqual(t, "eased at "+dial.String(), eased, dial == match.Little)
		}
	}
}

func TestAChildIsDealtEveryColourOfAStartingField(t *testing.T) {
	for row, want := range map[string]int32{"PY....": 3, "PYB...": 3, "PYBG..": 4, "PYBGR.": 5} {
		setup := withChild("puyo:classic", "puyo:classic")
		setup.Field = must(puyo.ParseRows(row))
		dealt := coloursDealt(newRig(t, setup).board(0))
		wantEqual(t, "the colours for "+row, dealt.Count(), want)
		wantEqual(t, "those of the field", dealt&setup.Field.Colours(), setup.Field.Colours())
	}
}

func TestAChildsSinglePopSendsSeven(t *testing.T) {
	for _, rules := range []string{"puyo:classic", "puyo:tsu"} {
		r := newRig(t, withChild(rules, rules))
		r.setField(0, oneLink(1)...)
		wantEqual(t, "garbage under "+rules, r.until(logic.EventSend, 0, down, 0).N, 7)
	}
}

func TestAChildsSingleLineAttacksEitherGame(t *testing.T) {
	for rival, want := range map[string]int32{"tetro:modern": 2, "puyo:classic": 8} {
		setup := withChild("tetro:modern", rival)
		for x := range tetro.Width {
			setup.Stack.Cells[0][x] = tetro.Garbage
			setup.Stack.Cells[1][x] = tetro.Garbage
		}
		// The first piece completes the upper row if it falls where it appears.
		setup.Stack.Cells[0][0] = tetro.Empty
		setup.Stack.Cells[1][4] = tetro.Empty
		setup.Stack.Cells[1][5] = tetro.Empty
		setup.Stack.Queue = "OI"
		r := newRig(t, setup)
		wantEqual(t, "garbage for "+rival, r.until(logic.EventSend, 0, down, 0).N, want)
	}
}

func TestAChildGetsTwoThirdsOfAnAttackAndItsMateAllOfIt(t *testing.T) {
	setup := withChild(repeatTo(3, "puyo:classic")...)
	setup.Seats[0].Team = match.Sun
	setup.Seats[2].Team = match.Sun
	r := newRig(t, setup)
	for range 4 {
		r.setField(1, oneLink(3)...)
		r.until(logic.EventSpawn, 1, 0, down)
	}
	wantEqual(t, "the mate's garbage", r.Ledger(2).Received, 9)
	wantEqual(t, "the child's garbage", r.Ledger(0).Received, 6)
}

func TestLittleGarbageFallsOnAChildAtATime(t *testing.T) {
	for rules, want := range map[string]int32{"puyo:tsu": 2 * puyo.Width, "tetro:modern": 2} {
		r := newRig(t, withChild(rules, rules))
		r.AddGarbage(0, 20)
		wantEqual(t, "garbage under "+rules, r.until(logic.EventGarbage, 0, down, 0).N, want)
	}
}

func TestAChildsPiecesFallAtHalfSpeed(t *testing.T) {
	for _, rules := range []string{"puyo:classic", "puyo:tsu", "tetro:modern", "tetro:classic"} {
		r := newRig(t, withChild(rules, rules))
		r.until(logic.EventLock, 1, 0, 0)
		usual := r.Clock()
		r.until(logic.EventLock, 0, 0, 0)
		if slow := r.Clock(); slow < 2*usual-20 || slow > 2*usual+20 {
			t.Errorf("%s: a piece locks after %d ticks, and the child's after %d", rules, usual, slow)
		}
	}
}

func TestAChildHasANearerGoalAndMoreAir(t *testing.T) {
	r := newRig(t, withChild("drill:arcade", "drill:arcade"))
	r.wait(50 * logic.TicksPerSecond)
	for seat, want := range [][2]int32{{105, 75}, {150, 50}} {
		board := r.Board[seat].(*drill.Board)
		air := board.Air().Done / (board.Air().Total / 100)
		wantEqual(t, "goal and air", [2]int32{board.Goal(), air}, want)
	}
}

func TestAChildsBoardDependsOnNoOtherSeatsLastLagTicks(t *testing.T) {
	for _, seats := range [][]string{
		{"puyo:classic", "tetro:swift"},
		{"tetro:modern", "puyo:classic", "tetro:swift"},
		{"puyo:classic", "puyo:classic", "tetro:swift", "puyo:classic"},
	} {
		setup := withChild(seats...)
		setup.Lag = 20
		for seat := range setup.Playing() {
			setup.Seats[seat].Who = match.CPU(3)
			setup.Seats[seat].Rules.Puyo.PopTicks = 6
		}
		setup.Seats[0].Who = match.CPU(1)
		played := trialOf(setup, 1, 60*logic.TicksPerSecond)
		if wrong := played.wrongBoards(0, setup.Lag); wrong > 0 || played.end().Ledger(0).Fallen == 0 {
			t.Errorf("%v: the board is wrong in %d ticks, with %+v", seats, wrong, played.end().Ledger(0))
		}
	}
}
