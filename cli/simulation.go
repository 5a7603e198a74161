package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/platform/bot"
)

// roundsAhead is how many finished rounds of a simulation may wait to be reported while an earlier one is still being
// played.
const roundsAhead = 256

var errInterrupted = errors.New("the simulation was interrupted")

// simulation is a number of rounds to play without a window.
type simulation struct {
	setup  *match.Setup
	seed   uint64 // the first round's seed
	rounds int
	ticks  int    // the most ticks in a round
	pairs  int    // the most pieces on a board, or 0 for any number
	record string // a file for the replay, or ""

	bots       [logic.MaxSeats]string // the paths of the programs that play
	botTimeout int                    // seconds that a bot has for each answer
}

func (s *simulation) hasBots() bool { return s.bots != [logic.MaxSeats]string{} }

// playedRound is the outcome of one round of a simulation.
type playedRound struct {
	result    roundResult
	recording *replay.Recording // nil unless the simulation is recorded
	failure   error             // if it is set, there is no result and no recording
}

// all plays the rounds on every core, and yields them in order. If the context ends,
// it cuts them short.
func (s *simulation) all(ctx context.Context) iter.Seq[playedRound] {
	return func(yield func(playedRound) bool) {
		// No round may outlive the loop, for it may have a bot to end.
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		busyCores := make(chan struct{}, runtime.GOMAXPROCS(0))
		queue := make([]chan playedRound, 0, roundsAhead) // the rounds that are started but not yet yielded
		started := 0
		for started < s.rounds || len(queue) > 0 {
			// The select below waits for a free core or for the oldest round. A channel that stays nil turns its case
			// off.
			var takeCore chan struct{}
			var oldest chan playedRound
			if started < s.rounds && len(queue) < roundsAhead {
				takeCore = busyCores
			}
			if len(queue) > 0 {
				oldest = queue[0]
			}

			select {
			case takeCore <- struct{}{}:
				seed := s.seed + uint64(started)
				done := make(chan playedRound, 1)
				queue = append(queue, done)
				started++
				running.Go(func() {
					done <- s.play(ctx, seed)
					<-busyCores
				})
			case round := <-oldest:
				queue = queue[1:]
				if !yield(round) {
					return
				}
			}
		}
	}
}

// play plays one round, with its own copy of each bot.
func (s *simulation) play(ctx context.Context, seed uint64) (played playedRound) {
	defer func() {
		// A panic on this goroutine would end the program and lose the earlier rounds, so it becomes an error.
		if cause := recover(); cause != nil {
			played.failure = fmt.Errorf("the round with seed %d crashed (%v): %s", seed, cause, debug.Stack())
		}
	}()

	round := match.NewRound(s.setup, seed)
	runner := cpu.NewRunner(s.setup, round)
	var bots [logic.MaxSeats]*bot.Bot
	for seat, player := range s.setup.Playing() {
		if player.Who != match.Bot {
			continue
		}
		timeout := time.Duration(s.botTimeout) * time.Second
		rules := s.setup.RulesInPlay(seat)
		b, err := bot.Start(ctx, s.bots[seat], timeout, seat, &rules)
		if err != nil {
			return s.botFailed(ctx, seat, seed, err)
		}
		defer b.Close()
		bots[seat] = b
		runner.Players[seat] = b
	}
	return s.run(ctx, round, &runner, bots[:])
}

// run steps a round until it is over or has reached a limit. Each seat has an entry in bots, which may be nil.
func (s *simulation) run(ctx context.Context, round *match.Round, runner *match.Runner, bots []*bot.Bot) playedRound {
	var recording *replay.Recording
	if s.record != "" {
		recording = replay.NewRecording(round.Seed)
	}

	var events logic.Events
	for !round.Over && int(round.Tick) < s.ticks && !s.outOfPairs(round, &events) {
		events.Reset()
		pads := runner.Step(&events)
		for seat, b := range bots {
			if b != nil && b.Err() != nil {
				return s.botFailed(ctx, seat, round.Seed, b.Err())
			}
		}
		if s.record != "" {
			recording.Note(round, pads)
		}
		if ctx.Err() != nil {
			break
		}
	}

	if s.record != "" {
		// Branch makes a copy without spare capacity, which saves memory over many rounds.
		recording = recording.Branch(round)
	}
	return playedRound{result: newRoundResult(s.setup, round), recording: recording}
}

// botFailed returns the error for a bot that has failed. It does not blame a bot that was ended because the program is
// stopping.
func (s *simulation) botFailed(ctx context.Context, seat int, seed uint64, err error) playedRound {
	if ctx.Err() != nil {
		return playedRound{failure: errInterrupted}
	}
	return playedRound{failure: fmt.Errorf("the bot %s (P%d, seed %d) %w", s.bots[seat], seat+1, seed, err)}
}

// outOfPairs reports whether a board has just been given one piece too many.
// Only then is it certain that the chain of its last piece has ended.
func (s *simulation) outOfPairs(round *match.Round, events *logic.Events) bool {
	return s.pairs > 0 && slices.ContainsFunc(events.List, func(e logic.Event) bool {
		return e.Kind == logic.EventSpawn && int(round.Status[e.Seat-1].Pieces) >= s.pairs
	})
}
