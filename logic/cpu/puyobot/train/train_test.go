package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
)

func TestTheJudgeInWholeNumbersAgreesWithTheNetwork(t *testing.T) {
	rules := match.Puyo.DefaultRules(match.Versus)
	judge := puyobot.JudgeFor(&rules.Puyo)
	played := <-selfPlay(judge, &rules, 1, 1)
	n := newNetwork(judge, played)
	if *n.rounded() != *judge {
		t.Error("a judge changes by being read")
	}
	for i := range played[0].decisions {
		in := &played[0].decisions[i].Inputs
		if whole, exact := logistic(float32(judge.Verdict(in))/puyobot.Unit), n.chance(in); math.Abs(float64(whole-exact)) > 0.02 {
			t.Fatalf("decision %d: %v and %v", i, whole, exact)
		}
	}
}

func TestANewJudgeLearnsWhoIsWinning(t *testing.T) {
	o := options{rules: "classic", out: filepath.Join(t.TempDir(), "new.judge"), generations: 2, rounds: 8, memory: 16, lessons: 100, rate: 0.004, seed: 1}
	if err := train(&o, io.Discard); err != nil {
		t.Fatal(err)
	}
	judge, err := readJudge(o.out)
	if err != nil {
		t.Fatal(err)
	}
	rules := match.Puyo.DefaultRules(match.Versus)
	unseen := <-selfPlay(judge, &rules, 1000, 8)
	if squaredError := newNetwork(judge, unseen).squaredError(unseen); squaredError >= 0.249 {
		t.Errorf("a squared error of %.3f is no better than calling every fight even", squaredError)
	}
}

func TestAFileOfAnotherSizeIsNoJudge(t *testing.T) {
	path := filepath.Join(t.TempDir(), "short.judge")
	if err := os.WriteFile(path, []byte("abc"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := readJudge(path); err == nil || !strings.Contains(err.Error(), "has 3 bytes") {
		t.Errorf("got %v", err)
	}
}
