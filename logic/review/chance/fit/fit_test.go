package main

import (
	"bytes"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
)

// races is a few rounds of the kind that is quickest to play.
func races() []corpus.Kind {
	kinds := slices.DeleteFunc(corpus.Kinds(), func(k corpus.Kind) bool { return k.Name != "drill" })
	kinds[0].Lessons = 8
	return kinds
}

func optionsIn(t *testing.T) *options {
	dir := t.TempDir()
	return &options{rounds: dir, out: filepath.Join(dir, "new.network"), passes: 30, rate: 0.01, trust: 0.1}
}

func TestTheNetworkLearnsAndItsWholeNumbersAgree(t *testing.T) {
	o := optionsIn(t)
	episodes, err := gather(o.rounds, races())
	if err != nil {
		t.Fatal(err)
	}
	random := logic.NewRand(1, logic.DecorationStream)
	l := newLearner(o, &random)
	before, _ := l.brier(episodes, "drill")
	l.learn(episodes, &random)
	if after, _ := l.brier(episodes, "drill"); after > before/2 {
		t.Errorf("the Brier score has gone from %v to %v", before, after)
	}

	network := l.weights.rounded()
	for i, m := range episodes[0].moments {
		exact, _ := l.weights.score(&m.inputs[0])
		if whole := float64(network.Score(&m.inputs[0])) / chance.Unit; math.Abs(whole-float64(exact)) > 0.05 {
			t.Fatalf("moment %d has the scores %v and %v", i, whole, exact)
		}
	}
}

func TestKeptRoundsGiveTheSameNetworkAndADamagedOneIsNamed(t *testing.T) {
	o := optionsIn(t)
	o.passes = 2
	var networks [2][]byte
	for i := range networks {
		if err := fit(o, races(), io.Discard); err != nil {
			t.Fatal(err)
		}
		networks[i], _ = os.ReadFile(o.out)
	}
	if len(networks[0]) == 0 || !bytes.Equal(networks[0], networks[1]) {
		t.Error("the second fit differs from the first")
	}

	path := races()[0].Path(corpus.FirstLessonSeed)
	if err := os.WriteFile(filepath.Join(o.rounds, path), []byte("damaged"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := fit(o, races(), io.Discard); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}
