// Command fit makes the network that tells the chance to win. It has CPUs play the rounds that package corpus lists,
// and teaches the network to foresee how they ended. Start reading at fit.
//
//	go run ./logic/review/chance/fit -rounds build/rounds -out logic/review/chance/chance.network
//
// Playing the rounds takes most of the time, so they are kept as replays, and a later run reads them.
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"rensa/logic"
	"rensa/logic/review/chance/corpus"
)

// options holds the flags, which main describes.
type options struct {
	rounds, out        string
	passes             int
	rate, decay, trust float64
	holdBack           bool
}

func main() {
	var o options
	flag.StringVar(&o.rounds, "rounds", "build/rounds", "the folder that keeps the recorded rounds")
	flag.StringVar(&o.out, "out", "new.network", "where the network is written")
	flag.IntVar(&o.passes, "passes", 24, "how often each round is learnt from")
	flag.Float64Var(&o.rate, "rate", 0.005, "the size of the first steps; the last are close to nothing")
	flag.Float64Var(&o.decay, "decay", 0.12, "how strongly the weights are drawn towards 0")
	flag.Float64Var(&o.trust, "trust", 0.2, "how much of a moment's target is the next moment's chance")
	flag.BoolVar(&o.holdBack, "hold-back", false, "learn from five rounds in six, and report on the sixth")
	flag.Parse()
	if err := fit(&o, corpus.Kinds(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// fit learns from the lessons of some kinds of round, writes the network, and reports how well it fits each kind.
func fit(o *options, kinds []corpus.Kind, report io.Writer) error {
	lessons, err := gather(o.rounds, kinds)
	if err != nil {
		return err
	}
	checks := lessons
	if o.holdBack {
		lessons, checks = split(lessons)
	}

	random := logic.NewRand(corpus.FirstLessonSeed, logic.DecorationStream)
	learner := newLearner(o, &random)
	learner.learn(lessons, &random)
	for _, kind := range kinds {
		if brier, rounds := learner.brier(checks, kind.Name); rounds > 0 {
			if _, err := fmt.Fprintf(report, "%-16s %4d rounds, Brier score %.4f\n", kind.Name, rounds, brier); err != nil {
				return err
			}
		}
	}

	file, err := binary.Append(nil, binary.LittleEndian, learner.weights.rounded())
	if err != nil {
		return err
	}
	return os.WriteFile(o.out, file, 0o644)
}

// split holds back every sixth episode.
func split(episodes []*episode) (lessons, heldBack []*episode) {
	const period = 6
	for i, e := range episodes {
		if i%period == 0 {
			heldBack = append(heldBack, e)
		} else {
			lessons = append(lessons, e)
		}
	}
	return lessons, heldBack
}
