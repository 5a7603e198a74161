// Command train teaches the CPU's judge by self-play. In each generation, two players play rounds with
// the judge as it stands, and the judge learns to foresee how they ended. Start reading at train.
//
//	go run ./logic/cpu/puyobot/train -rules tsu -out logic/cpu/puyobot/tsu.judge
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
)

// options holds the flags, which main describes.
type options struct {
	rules, from, out            string
	generations, rounds, memory int
	lessons                     int
	rate                        float64
	seed                        uint64
}

func main() {
	var o options
	flag.StringVar(&o.rules, "rules", "tsu", "the preset to play")
	flag.StringVar(&o.from, "from", "", "a judge to go on from, instead of a new one")
	flag.StringVar(&o.out, "out", "new.judge", "where the judge is written after each generation")
	flag.IntVar(&o.generations, "generations", 60, "steps to take")
	flag.IntVar(&o.rounds, "rounds", 300, "played in a generation")
	flag.IntVar(&o.memory, "memory", 12_000, "the latest rounds that are kept")
	flag.IntVar(&o.lessons, "lessons", 3000, "rounds drawn from those to learn from in a generation")
	flag.Float64Var(&o.rate, "rate", 0.001, "the size of the first steps; the last are a fifth of it")
	flag.Uint64Var(&o.seed, "seed", 1<<32, "of the first round")
	flag.Parse()
	if err := train(&o, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

// train runs all generations. It writes the judge and a line of the report after each.
func train(o *options, report io.Writer) error {
	rules, err := match.Preset(match.Puyo, o.rules)
	if err != nil {
		return err
	}
	if !puyobot.Judgeable(&rules.Puyo) {
		return fmt.Errorf("no judge can be trained for %s, because a judge knows only pairs and no fever", o.rules)
	}
	random := logic.NewRand(o.seed, logic.DecorationStream)
	judge := untrained(&random)
	if o.from != "" {
		judge, err = readJudge(o.from)
		if err != nil {
			return err
		}
	}

	// The next rounds are played while the network learns from earlier ones, which keeps every core busy.
	playing := selfPlay(judge, &rules, o.seed, o.rounds)
	var learner *network
	var memory []episode
	for generation := 1; generation <= o.generations; generation++ {
		played := <-playing
		if generation < o.generations {
			playing = selfPlay(judge, &rules, o.seed+uint64(generation*o.rounds), o.rounds)
		}
		if learner == nil {
			learner = newNetwork(judge, played)
		}
		squaredError := learner.squaredError(played)

		// A round makes two episodes, one for each side.
		forgotten := max(len(memory)-2*o.memory, 0)
		memory = append(memory[forgotten:], played...)
		sample := sampleOf(memory, min(2*o.lessons, 3*len(memory)), &random)
		rate := o.rate * (1 - 0.8*float64(generation)/float64(o.generations))
		learner.learn(sample, rate, &random)
		judge = learner.rounded()
		if err := writeJudge(o.out, judge); err != nil {
			return err
		}
		_, _ = fmt.Fprintf(report, "%3d: %.0f pairs a round, squared error on new rounds %.4f\n",
			generation, meanLength(played), squaredError)
	}
	return nil
}

// sampleOf draws so many episodes at random. It may draw one more than once.
func sampleOf(from []episode, count int, random *logic.Rand) []episode {
	drawn := make([]episode, count)
	for i := range drawn {
		drawn[i] = from[random.Intn(len(from))]
	}
	return drawn
}

func readJudge(path string) (*puyobot.Judge, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}

	judge := new(puyobot.Judge)
	if len(file) != binary.Size(judge) {
		return nil, fmt.Errorf("%s has %d bytes, and a judge has %d", path, len(file), binary.Size(judge))
	}
	_, err = binary.Decode(file, binary.LittleEndian, judge)
	return judge, err
}

func writeJudge(path string, judge *puyobot.Judge) error {
	file, err := binary.Append(nil, binary.LittleEndian, judge)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}
