package tetrocoach_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// place is where a piece is to lock: its state, and the column and the row of the lower left corner of its cells.
type place struct {
	state tetro.State
	x, y  int8
	spin  tetro.Spin
}

// script plays some pieces on a stack, alone, and returns the review.
func script(t *testing.T, who match.Who, rows []string, queue string, places ...place) review.Side {
	t.Helper()
	setup := setupOf("modern", who)
	setup.Stack = tetro.Position{Cells: tetro.CellsOf(rows...), Queue: queue}
	round := match.NewRound(setup, 1)
	recording := replay.NewRecording(1)
	press := func(pad logic.Pad) {
		round.Step(match.Pads{pad}, nil)
		recording.Note(round, match.Pads{pad})
	}

	board := round.Board[0].(*tetro.Board)
	awaitPiece := func() {
		for board.Phase() != tetro.Falling && !round.Over {
			press(logic.Pad{})
		}
	}
	for _, p := range places {
		awaitPiece()
		piece, _ := board.Falling()
		shape := board.Shape(piece.Kind, p.state)
		piece.State, piece.X, piece.Y = p.state, p.x-shape.Left, p.y-shape.Bottom
		pads, found := pressesFor(board, piece, p.spin, false)
		if !found {
			t.Fatalf("no buttons lead to %+v", p)
		}
		for _, pad := range pads {
			press(pad)
		}
	}
	awaitPiece()
	return review.Round(setup, recording)[0]
}

func wantFaults(t *testing.T, side review.Side, want ...*text.Phrase) {
	t.Helper()
	var got []*text.Phrase
	for _, fault := range faultsOf(side) {
		got = append(got, fault.Phrase)
		t.Log(fault.Explain(text.English))
	}
	if !slices.Equal(got, want) {
		t.Errorf("want %d other faults", len(want))
	}
}

var (
	readyWell = []string{"JJJJJJJJJ.", "JJJJJJJJJ.", "JJJJJJJJJ.", "JJJJJJJJJ."}
	readySlot = []string{"JJJJ......", "JJJ...JJJJ", "JJJJ.JJJJJ"}
)

func TestAHoleIsAFaultOnlyWhereACleanPlaceWasFree(t *testing.T) {
	wantFaults(t, script(t, match.Human, []string{"JJJ.JJ...."}, "OLJIT", place{x: 3, y: 1}), text.BlocksMadeHole)
	wantFaults(t, script(t, match.Human, []string{"JJJ.JJ...."}, "OLJIT", place{x: 8}))
	wantFaults(t, script(t, match.Human, nil, "SLJIT", place{}))
}

func TestCoveringTheGapOfGarbageIsToldAsSuch(t *testing.T) {
	wantFaults(t, script(t, match.Human, []string{"###.######", "###.######"}, "OLJIT", place{x: 3, y: 2}), text.BlocksCoveredGap)
}

func TestAnOverhangForASpinIsNoHole(t *testing.T) {
	wantFaults(t, script(t, match.Human, []string{"JJJ...JJJJ", "JJJJ.JJJJJ"}, "OLJIT", place{x: 2, y: 2}))
}

func TestAnOverhangUnderWhichAPieceIsSlidIsNoHole(t *testing.T) {
	rows := []string{"JJ........", "JJ........"}
	wantFaults(t, script(t, match.Human, rows, "IOJLT", place{y: 2}), text.BlocksMadeHole)
	wantFaults(t, script(t, match.Human, rows, "IOJLT", place{y: 2}, place{x: 2}))
}

func TestAWellIsWasted(t *testing.T) {
	wantFaults(t, script(t, match.Human, readyWell, "OILJT", place{x: 8, y: 4}), text.BlocksCoveredWell)
	wantFaults(t, script(t, match.Human, readyWell, "IOLJTSZ", place{y: 4}), text.BlocksCouldClearFour)
	wantFaults(t, script(t, match.Human, readyWell, "JIOLT", place{state: 2, x: 7, y: 3}), text.BlocksSpentWell)

	side := script(t, match.Human, append([]string{"J........."}, readyWell...), "IOLJT", place{state: 1, x: 9})
	wantFaults(t, side)
	if len(side.Moments) != 1 || side.Moments[0].Phrase != text.BlocksClearedMany {
		t.Errorf("four lines earn %+v", side.Moments)
	}
}

func TestOnlyAPlayerWhoSpinsIsToldOfAMissedSpin(t *testing.T) {
	wantFaults(t, script(t, match.Human, readySlot, "TOLJI", place{x: 7, y: 2}))

	side := script(t, match.CPU(5), readySlot, "TOLJI", place{x: 7, y: 2})
	wantFaults(t, side, text.BlocksCouldSpin)
	if made := side.Moments[0].Tetro.Better.Clear; made.Spin != tetro.FullSpin || made.Lines != 2 {
		t.Errorf("the better move makes %+v", made)
	}
}

func TestTheBetterMoveDoesNotDependOnHiddenPieces(t *testing.T) {
	var first *finding.TetroChoice
	for _, hidden := range []string{"IIII", "SSSS", "TOTO"} {
		choice := script(t, match.Human, []string{"JJJ.JJ...."}, "OSZSZL"+hidden, place{x: 3, y: 1}).Moments[0].Tetro
		if first == nil {
			first = choice
		}
		if *choice != *first || choice.Position.Queue != "OSZSZL" {
			t.Errorf("with %s to come, the queue is %s and the better move %+v", hidden, choice.Position.Queue, choice.Better.Piece)
		}
	}
}

func TestAnyLossAloneHasACause(t *testing.T) {
	for _, preset := range tetro.PresetNames() {
		for _, who := range []match.Who{match.Idle, match.Random} {
			setup := setupOf(preset, who)
			r := playOut(setup, runnerOf(setup, 1))
			if lost := r.sides[0].Cause; (lost != nil) != r.ended.IsOut(0) {
				t.Errorf("%s, %v: the cause is %+v", preset, who, lost)
			} else if lost != nil && !slices.Contains([]cause.Kind{cause.LeftHoles, cause.BlockedEntry}, lost.Kind) {
				t.Errorf("%s, %v is told: %s", preset, who, lost.Explain(text.English))
			}
		}
	}
}

func TestPiecesOfOnesOwnGetACauseButNoMoments(t *testing.T) {
	setup := setupOf("modern", match.Random)
	cup := logic.Table(map[string]logic.Value{
		"name": logic.Text("cup"), "rows": logic.List(logic.Text("#.#"), logic.Text("###")), "colour": logic.Text("#4d9de0"),
	})
	if err := setup.Seats[0].Rules.Set("pieces", logic.List(cup)); err != nil {
		t.Fatal(err)
	}
	side := playOut(setup, runnerOf(setup, 1)).sides[0]
	if side.Cause == nil || side.Moments != nil || side.Unjudged != text.OnlyStandardPieces {
		t.Errorf("the review is %+v", side.Report)
	}
}
