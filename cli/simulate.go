package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/platform/shutdown"
	"rensa/platform/store"
)

func simulateCommand(c *invocation) func() error {
	sim := &simulation{rounds: 1, ticks: match.MaxRoundTicks, botTimeout: 10}
	out := report{progress: c.Stderr}
	flags := c.addSetupFlags(headless)
	flags.allowsBots = true
	c.numberFlag(&sim.rounds, "rounds", 1, math.MaxInt32, "play `N` rounds, each with the next seed (default 1)")
	c.numberFlag(&sim.ticks, "ticks", 1, math.MaxInt32, "end a round after `N` ticks (at most two hours' worth)")
	c.numberFlag(&sim.pairs, "pairs", 1, math.MaxInt32, "end a round once a board has played `N` pieces")
	c.numberFlag(&sim.botTimeout, "bot-timeout", 1, 86400, "give a bot `N` seconds for each answer (default 10)")
	c.textFlag(&sim.record, "record", "write the rounds to `FILE` as one replay")
	c.switchFlag(&out.asJSON, "json", "print every round and the totals as JSON")

	return func() (err error) {
		sim.setup, err = flags.setup()
		if err != nil {
			return err
		}
		sim.seed = flags.seed
		sim.bots = flags.bots
		sim.ticks = min(sim.ticks, match.MaxRoundTicks)

		if sim.record != "" {
			return c.recordThenPrint(sim, out)
		}
		return c.printAsPlayed(sim, out)
	}
}

// printAsPlayed runs a simulation that is not recorded.
func (c *invocation) printAsPlayed(sim *simulation, out report) error {
	out.Writer = bufio.NewWriter(c.Stdout)
	if out.asJSON && isTerminal(c.Stdout) {
		// The progress bar would write over the rounds.
		out.progress = io.Discard
	}

	ctx := context.Background()
	if sim.hasBots() {
		// The bots must be ended before this program is, so a signal or a closed pipe must not end this program at
		// once.
		var stop func()
		ctx, stop = shutdown.Watch()
		defer stop()
		shutdown.SurviveBrokenPipes()
	}
	_, err := collect(ctx, sim, out)
	return err
}

// recordThenPrint runs a simulation that is recorded. It prints nothing until the replay is saved, since the reader of
// the output may stall or go away.
func (c *invocation) recordThenPrint(sim *simulation, out report) error {
	var held bytes.Buffer
	out.Writer = bufio.NewWriter(&held)
	if err := recordRounds(sim, out); err != nil {
		return err
	}
	return c.print(held.String())
}

// recordRounds runs a simulation into its replay file. However it ends, the file gets
// the rounds that were played.
func recordRounds(sim *simulation, out report) error {
	if sim.rounds > replay.MaxRounds {
		return usageError{fmt.Errorf("a replay holds at most %d rounds: lower --rounds or leave out --record",
			replay.MaxRounds)}
	}
	if err := store.CheckWritable(sim.record); err != nil {
		return err
	}

	ctx, stop := shutdown.Watch()
	defer stop()
	rounds, err := collect(ctx, sim, out)
	if len(rounds) == 0 {
		return err
	}

	writeErr := store.WriteReplay(sim.record, &replay.Replay{Setup: *sim.setup, Rounds: rounds})
	if err != nil && writeErr == nil {
		return fmt.Errorf("%w; %s holds the rounds up to number %d", err, sim.record, len(rounds))
	}
	return errors.Join(err, writeErr)
}

// collect runs a simulation and reports it. If the simulation is recorded, it returns
// the recordings of the rounds so far, even with an error.
func collect(ctx context.Context, sim *simulation, out report) (rounds []*replay.Recording, err error) {
	count, erase := showProgress(out.progress, sim.rounds, "rounds")
	defer erase()

	sum := new(totals)
	for round := range sim.all(ctx) {
		if round.failure != nil {
			return rounds, round.failure
		}
		sum.add(round.result)
		if sim.record != "" {
			if sum.ticks > replay.MaxTicks {
				return rounds, fmt.Errorf("round %d takes the replay beyond its limit of %d ticks",
					sum.rounds, replay.MaxTicks)
			}
			rounds = append(rounds, round.recording)
		}
		if ctx.Err() != nil {
			return rounds, errInterrupted
		}
		if err := out.round(sum, round.result); err != nil {
			return rounds, err
		}
		count()
	}

	erase()
	return rounds, out.end(sum, sim.setup)
}

// report prints a simulation. Its JSON is one object with the rounds before the
// totals, so that no round needs to be kept.
type report struct {
	*bufio.Writer
	asJSON   bool
	progress io.Writer
}

// round prints a round that has just been added to the totals. Only JSON lists the rounds.
func (r report) round(sum *totals, result roundResult) error {
	if !r.asJSON {
		return nil
	}
	before := ","
	if sum.rounds == 1 {
		before = `{"rounds":[`
	}
	object, err := json.Marshal(result)
	_, writeErr := r.WriteString(before + string(object))
	return cmp.Or(err, writeErr)
}

// end prints the totals. In JSON, their keys go into the object that the first round opened.
func (r report) end(sum *totals, setup *match.Setup) error {
	text := sum.summary(setup)
	object, err := json.Marshal(sum)
	if r.asJSON {
		text = "]," + strings.TrimPrefix(string(object), "{") + "\n"
	}
	_, _ = r.WriteString(text) // Flush reports any error.
	return cmp.Or(err, r.Flush())
}
