package cli

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic/cause"
	"rensa/logic/review"
)

// recordAndReview records a simulated match, and returns its file and the lines of its review.
func recordAndReview(t *testing.T, flags string) (file string, lines []reviewed) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "match.rensa")
	runLine(t, "simulate "+flags+" --record", file).succeeds()
	for line := range strings.Lines(runLine(t, "review --json", file).succeeds().stdout) {
		var seat reviewed
		if err := json.Unmarshal([]byte(line), &seat); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, seat)
	}
	return file, lines
}

func TestReviewTellsEachRoundAndSeat(t *testing.T) {
	file, lines := recordAndReview(t, "--p1 random --p2 cpu:3 --seed 4 --rounds 2")
	if len(lines) != 4 || lines[2].Round != 2 || lines[2].Seat != 1 || len(lines[2].Standing) != review.Samples {
		t.Fatalf("got %+v", lines)
	}

	masher, winner := lines[0], lines[1]
	if len(masher.Moments) == 0 {
		t.Fatal("the masher has no moments")
	}
	if fault := masher.Moments[0]; fault.Good || *fault.Better == *fault.Played || fault.Practise == cause.None {
		t.Errorf("the masher's first moment is %+v", fault)
	}
	if lost := masher.Cause; lost == nil || !slices.Contains(cause.All(), lost.Kind) || winner.Cause != nil {
		t.Fatalf("the masher's cause is %+v, and the winner's %+v", masher.Cause, winner.Cause)
	}
	for seat, last := range []float64{0, 1} {
		chances := lines[seat].WinChance
		if len(chances) != review.Samples || slices.Max(chances) > 1 || chances[review.Samples-1] != last {
			t.Errorf("the chances of P%d are %v", seat+1, chances)
		}
	}

	words := runLine(t, "review --seat 1", file).succeeds().stdout
	for _, want := range []string{"Chance to win", "Why it was lost (0:", masher.Cause.Text, "better: column"} {
		if strings.Contains(words, "P2") || !strings.Contains(words, want) {
			t.Errorf("want %q and only P1 in\n%s", want, words)
		}
	}
}

func TestAReviewOfBlocksNamesPiecesAndLinksToFumens(t *testing.T) {
	file, lines := recordAndReview(t, "--game tetro --p1 random --p2 cpu:3 --seed 3")
	i := slices.IndexFunc(lines[0].Moments, func(m moment) bool { return m.Better != nil })
	if i < 0 {
		t.Fatalf("the masher has no fault: %+v", lines[0])
	}
	fault := lines[0].Moments[i]
	if fault.Played.Piece == "" || fault.Played.Row < 1 || fault.Played.Column < 1 || !strings.HasPrefix(fault.Link, "v115@") {
		t.Errorf("the fault is %+v", fault)
	}
	if words := runLine(t, "review", file).succeeds().stdout; !strings.Contains(words, "better: "+fault.Better.String()) {
		t.Errorf("printed\n%s", words)
	}
}

func TestReviewOfASoloGameAndBadFiles(t *testing.T) {
	file, lines := recordAndReview(t, "--mode solo --game tetro")
	words := runLine(t, "review", file).succeeds().stdout
	if lines[0].WinChance != nil || !strings.Contains(words, "Height of the stack") || strings.Contains(words, "hance") {
		t.Errorf("printed\n%s", words)
	}
	runLine(t, "review --seat 2", file).fails(exitFailure, "has only one seat")
	runLine(t, "review review_test.go").fails(exitFailure, "not a Rensa replay")
}
