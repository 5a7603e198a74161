package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic/review"
)

func TestReviewTellsEachRoundAndSeat(t *testing.T) {
	file := filepath.Join(t.TempDir(), "match.rensa")
	runLine(t, "simulate --p1 random --p2 cpu:3 --seed 3 --rounds 2 --record", file).succeeds()
	var lines []reviewed
	for line := range strings.Lines(runLine(t, "review --json", file).succeeds().stdout) {
		lines = append(lines, reviewed{})
		if err := json.Unmarshal([]byte(line), &lines[len(lines)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if len(lines) != 4 || lines[2].Round != 2 || lines[2].Seat != 1 || len(lines[2].Standing) != review.Samples {
		t.Fatalf("got %+v", lines)
	}
	if fault := lines[0].Moments[0]; fault.Kind != "cut" || fault.Good || *fault.Better == fault.Played {
		t.Errorf("the masher's first moment is %+v", fault)
	}
	if words := runLine(t, "review --seat 1", file).succeeds().stdout; strings.Contains(words, "P2") || !strings.Contains(words, "The other move keeps it.") {
		t.Errorf("printed\n%s", words)
	}
}

func TestReviewOfOtherGamesAndBadFiles(t *testing.T) {
	file := filepath.Join(t.TempDir(), "solo.rensa")
	runLine(t, "simulate --mode solo --game tetro --record", file).succeeds()
	if words := runLine(t, "review", file).succeeds().stdout; !strings.Contains(words, "Height of the stack") || !strings.Contains(words, "judged only in Rensa") {
		t.Errorf("printed\n%s", words)
	}
	runLine(t, "review --seat 2", file).fails(exitFailure, "has only one seat")
	runLine(t, "review review_test.go").fails(exitFailure, "not a Rensa replay")
}
