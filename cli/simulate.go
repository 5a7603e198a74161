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

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/platform/shutdown"
	"rensa/platform/store"
)

func simulateCommand(c *call) func() error {
	sim := &simulation{rounds: 1, ticks: match.MaxRoundTicks, patience: 10}
	out := report{progress: c.Stderr}
	flags := c.addSetupFlags(headless)
	flags.seatsBots = true
	c.numberFlag(&sim.rounds, "rounds", 1, math.MaxInt32, "play `N` rounds, each with the next seed (default 1)")
	c.numberFlag(&sim.ticks, "ticks", 1, math.MaxInt32, "end a round after `N` ticks (at most two hours' worth)")
	c.numberFlag(&sim.pairs, "pairs", 1, math.MaxInt32, "end a round once a board has played `N` pieces")
	c.numberFlag(&sim.patience, "bot-timeout", 1, 86400, "give a bot `N` seconds for each answer (default 10)")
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
			// Nothing is printed until the replay is safe, since a reader may stall or go away.
			var held bytes.Buffer
			out.Writer = bufio.NewWriter(&held)
			if err := recordRounds(sim, out); err != nil {
				return err
			}
			return c.print(held.String())
		}
		out.Writer = bufio.NewWriter(c.Stdout)
		if out.asJSON && isTerminal(c.Stdout) {
			out.progress = io.Discard // it would write over the rounds
		}
		asked := context.Background()
		if sim.bots != [logic.MaxSeats]string{} { // they must be ended first
			var stop func()
			asked, stop = shutdown.Watch()
			defer stop()
			shutdown.SurviveBrokenPipes()
		}
		_, err = collect(asked, sim, out)
		return err
	}
}

// recordRounds runs a simulation into its replay file. However it ends, the file gets
// the rounds that were played.
func recordRounds(sim *simulation, out report) error {
	if sim.rounds > replay.MaxRounds {
		return usageError{fmt.Errorf("a replay holds at most %d rounds: lower --rounds or leave out --record", replay.MaxRounds)}
	}
	if err := store.CheckWritable(sim.record); err != nil {
		return err
	}
	asked, stop := shutdown.Watch()
	defer stop()
	rounds, err := collect(asked, sim, out)
	if len(rounds) == 0 {
		return err
	}
	if writeErr := store.WriteReplay(sim.record, &replay.Replay{Setup: *sim.setup, Rounds: rounds}); writeErr != nil || err == nil {
		return errors.Join(err, writeErr)
	}
	return fmt.Errorf("%w; %s holds the rounds up to number %d", err, sim.record, len(rounds))
}

// collect runs a simulation and reports it. It returns the recordings so far, if it
// makes any, also with an error.
func collect(asked context.Context, sim *simulation, out report) (rounds []*replay.Recording, err error) {
	count, erase := showProgress(out.progress, sim.rounds, "rounds")
	defer erase()
	sum := new(totals)
	for round := range sim.all(asked) {
		if round.failure != nil {
			return rounds, round.failure
		}
		sum.add(round.result)
		if sim.record != "" {
			if sum.ticks > replay.MaxTicks {
				return rounds, fmt.Errorf("round %d takes the replay beyond its limit of %d ticks", sum.rounds, replay.MaxTicks)
			}
			rounds = append(rounds, round.recording)
		}
		if asked.Err() != nil {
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

func (r report) end(sum *totals, setup *match.Setup) error {
	text := sum.summary(setup)
	object, err := json.Marshal(sum)
	if r.asJSON {
		text = "]," + strings.TrimPrefix(string(object), "{") + "\n"
	}
	_, _ = r.WriteString(text) // Flush reports it
	return cmp.Or(err, r.Flush())
}
