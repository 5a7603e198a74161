package cli

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestASeatExistsIfItIsNamed(t *testing.T) {
	for flags, want := range map[string]string{
		"--p3 cpu:2 --game puyo,tetro,puyo": "human puyo classic 0, human tetro modern 0, cpu:2 puyo classic 0",
		"--handicap 0,1,2,3 --p4 idle --p3 human --rules tsu": "human puyo tsu 0, human puyo tsu 1, " +
			"human puyo tsu 2, idle puyo tsu 3",
		"--mode solo --game tetro,puyo --rules modern": "human tetro modern 0",
	} {
		if got := describeSeats(runLine(t, "play "+flags).succeeds().launch.Setup); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

func TestSeatsThatDoNotFitAreRefused(t *testing.T) {
	for line, cause := range map[string]string{
		"play --p4 idle":                             "--p4 needs --p3",
		"play --mode solo --p3 idle":                 "--p3 is for versus",
		"play --mode solo --teams 1":                 "--teams is for versus",
		"play --p3 idle --dial little,3":             "--dial has 2 values for 3 seats",
		"play --p3 idle --teams 1,1,2,2":             "or add a seat with --p4",
		"play --rules tsu,tsu,tsu,tsu,tsu":           "at most 4 seats",
		"play --p3 idle --teams 2,2,2":               "every seat is on the same team",
		"play --p3 idle --teams 1,1,5":               "from 1 to 4",
		"play --p3 idle --game drill,drill,puyo":     "give it to every seat",
		"simulate --p3 human":                        "no window for a human",
		"host --listen 127.0.0.1:0 --p3 idle":        "one against one: leave out --p3",
		"host --listen 127.0.0.1:0 --teams 1,2":      "one against one: leave out --teams",
		"screenshot --screen title --p3 idle no.png": "--p3 does not go with --screen",
	} {
		runLine(t, line).fails(exitUsage, cause)
	}
}

// placed is the output of simulate --json or replay --verify --json for three or four seats.
type placed struct {
	Wins   []int
	Rounds []struct {
		Winner int
		Places []int
	}
}

func TestWinsAndPlacesOfThreeAndFourSeatsSurviveAReplay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "four.rensa")
	for flags, want := range map[string]string{
		"--p3 idle --handicap 4,0,8":                             "{[0 1 0] [{2 [2 1 3]}]}",
		"--p3 idle --p4 idle --handicap 0,4,4,0":                 "{[0 0 0 0] [{0 [1 3 3 1]}]}",
		"--p3 idle --p4 idle --handicap 4,8,4,0 --teams 3,4,3,4": "{[0 1 0 1] [{2 [2 1 2 1]}]}",
		"--p3 idle --ticks 9":                                    "{[0 0 0] [{0 [0 0 0]}]}",
	} {
		played := decodeOutput[placed](runLine(t, "simulate --json --p1 idle --p2 idle "+flags+" --record", file))
		if got := fmt.Sprint(played); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
		if read := decodeOutput[placed](runLine(t, "replay --verify --json", file)); !reflect.DeepEqual(read, played) {
			t.Errorf("%s: the replay gives %v", flags, read)
		}
	}
}

func TestTheSummaryOfATeamMatch(t *testing.T) {
	summary := runLine(t, "simulate --p1 idle --p2 idle --p3 idle --handicap 8,0,8 --teams 1,2,2").succeeds().stdout
	for _, want := range []string{
		"P1 (idle, puyo classic): 0 wins (0.0%), mean place 2.00, ",
		"P3 (idle, puyo classic, team sun): 1 win (100.0%), mean place 1.00, ",
	} {
		if !strings.Contains(summary, want) {
			t.Errorf("%q is not in\n%s", want, summary)
		}
	}
}

func TestEachOfThreeSeatsIsReviewed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "three.rensa")
	runLine(t, "simulate --p3 random --record", file).succeeds()
	if review := runLine(t, "review --seat 3", file).succeeds().stdout; !strings.HasPrefix(review, "Round 1, P3") {
		t.Errorf("the review is\n%s", review)
	}
	runLine(t, "review --seat 4", file).fails(exitFailure, "has only three seats")
}
