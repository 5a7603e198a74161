// Command train teaches the CPU's judge by self-play. In each generation, sparring partners play
// rounds with the judge as it stands, and the judge learns to foresee how they ended.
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

func train(o *options, report io.Writer) error {
	rules, err := match.Preset(match.Puyo, o.rules)
	if err != nil {
		return err
	}
	random := logic.NewRand(o.seed, logic.DecorationStream)
	judge := untrained(&random)
	if o.from != "" {
		judge, err = readJudge(o.from)
		if err != nil {
			return err
		}
	}
	// The next rounds are played while the last are learnt from, which keeps every core busy.
	playing := spar(judge, &rules, o.seed, o.rounds)
	var pupil *network
	var memory []course
	for generation := 1; generation <= o.generations; generation++ {
		played := <-playing
		if generation < o.generations {
			playing = spar(judge, &rules, o.seed+uint64(generation*o.rounds), o.rounds)
		}
		if pupil == nil {
			pupil = newNetwork(judge, played)
		}
		memory = append(memory[max(len(memory)-2*o.memory, 0):], played...)
		surprise := pupil.surprise(played)
		pupil.learn(draw(memory, min(2*o.lessons, 3*len(memory)), &random), o.rate*(1-0.8*float64(generation)/float64(o.generations)), &random)
		judge = pupil.rounded()
		if err := writeJudge(o.out, judge); err != nil {
			return err
		}
		_, _ = fmt.Fprintf(report, "%3d: %.0f pairs a round, squared error on new rounds %.4f\n", generation, meanLength(played), surprise)
	}
	return nil
}

func draw(from []course, count int, random *logic.Rand) []course {
	drawn := make([]course, count)
	for i := range drawn {
		drawn[i] = from[random.Intn(len(from))]
	}
	return drawn
}

func readJudge(path string) (*puyobot.Judge, error) {
	judge := new(puyobot.Judge)
	file, err := os.ReadFile(path)
	if err == nil && len(file) != binary.Size(judge) {
		err = fmt.Errorf("%s has %d bytes, and a judge has %d", path, len(file), binary.Size(judge))
	}
	if err == nil {
		_, err = binary.Decode(file, binary.LittleEndian, judge)
	}
	return judge, err
}

func writeJudge(path string, judge *puyobot.Judge) error {
	file, err := binary.Append(nil, binary.LittleEndian, judge)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}
