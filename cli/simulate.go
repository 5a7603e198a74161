package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"rensa/logic/match"
	"rensa/platform/store"
)

func runSimulate(c *call) error {
	sim := simulation{rounds: 1, ticks: match.MaxRoundTicks}
	flags := c.addSetupFlags(headless)
	c.numberFlag(&sim.rounds, "rounds", 1, math.MaxInt32, "play `N` rounds, each with the next seed (default 1)")
	c.numberFlag(&sim.ticks, "ticks", 1, math.MaxInt32, "end a round after `N` ticks (at most two hours' worth)")
	c.numberFlag(&sim.pairs, "pairs", 1, math.MaxInt32, "end a round once a board has played `N` pieces")
	record := c.flags.String("record", "", "write the rounds to `FILE` as one replay")
	asJSON := c.flags.Bool("json", false, "print every round and the totals as JSON")
	_, err := c.parse(0, 0)
	if err != nil {
		return err
	}
	if sim.setup, err = flags.setup(); err != nil {
		return err
	}
	sim.seed, sim.ticks, sim.record = flags.seed, min(sim.ticks, match.MaxRoundTicks), *record != ""
	if sim.record {
		if sim.rounds > match.MaxReplayRounds {
			return usageError{fmt.Errorf("a replay holds at most %d rounds: lower --rounds or leave out --record", match.MaxReplayRounds)}
		}
		if err := store.CheckWritable(*record); err != nil {
			return err
		}
	}

	out := bufio.NewWriter(c.Stdout)
	var report report = summaryReport{out, sim.setup}
	if *asJSON {
		report = &jsonReport{out: out}
	}
	bar := newProgress(c.Stderr, sim.rounds)
	if *asJSON && isTerminal(c.Stdout) {
		bar = progress{} // it would write over the rounds
	}
	sum, replay, err := collect(&sim, report, &bar)
	if err == nil && sim.record {
		err = store.WriteReplay(*record, replay)
	}
	if err != nil {
		return err
	}
	if err := report.end(sum); err != nil {
		return err
	}
	return out.Flush()
}

// collect runs a simulation and reports each round.
func collect(sim *simulation, report report, bar *progress) (*totals, *match.Replay, error) {
	defer bar.erase()
	sum, replay := new(totals), &match.Replay{Setup: *sim.setup}
	for round := range sim.all() {
		sum.add(round.result)
		if sim.record {
			if sum.ticks > match.MaxReplayTicks {
				return nil, nil, fmt.Errorf("round %d takes the replay beyond its limit of %d ticks", sum.rounds, match.MaxReplayTicks)
			}
			replay.Rounds = append(replay.Rounds, round.recording)
		}
		if err := report.round(round.result); err != nil {
			return nil, nil, err
		}
		bar.show(sum.rounds)
	}
	return sum, replay, nil
}

// report prints a simulation.
type report interface {
	round(roundResult) error
	end(*totals) error
}

type summaryReport struct {
	out   io.Writer
	setup *match.Setup
}

func (summaryReport) round(roundResult) error { return nil }

func (r summaryReport) end(sum *totals) error {
	_, err := io.WriteString(r.out, sum.summary(r.setup))
	return err
}

// jsonReport writes one object with the rounds before the totals, so that no
// round needs to be kept.
type jsonReport struct {
	out   io.Writer
	begun bool
}

func (r *jsonReport) round(result roundResult) error {
	object, err := json.Marshal(result)
	if err != nil {
		return err
	}
	before := ","
	if !r.begun {
		before, r.begun = `{"rounds":[`, true
	}
	_, err = fmt.Fprintf(r.out, "%s%s", before, object)
	return err
}

func (r *jsonReport) end(sum *totals) error {
	object, err := json.Marshal(sum)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(r.out, "],%s\n", object[len("{"):])
	return err
}
