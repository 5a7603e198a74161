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

// roundsAhead is how many finished rounds may wait for an earlier, longer one.
const roundsAhead = 256

var errInterrupted = errors.New("the simulation was interrupted")

// simulation is a number of rounds to play without a window.
type simulation struct {
	setup  *match.Setup
	seed   uint64 // of the first round
	rounds int
	ticks  int    // the most in a round
	pairs  int    // the most on a board; 0 for any number
	record string // a file for the replay, or ""

	bots     [logic.MaxSeats]string // the paths of the programs that play
	patience int                    // seconds for each of their answers
}

type playedRound struct {
	result    roundResult
	recording *replay.Recording // if the simulation records
	failure   error             // in place of both
}

// all plays the rounds on every core, and yields them in order. Once asked to
// stop, it cuts them short.
func (s *simulation) all(asked context.Context) iter.Seq[playedRound] {
	return func(yield func(playedRound) bool) {
		// No round may outlive the loop, for it may have a bot to end.
		var running sync.WaitGroup
		defer running.Wait()
		asked, cancel := context.WithCancel(asked)
		defer cancel()
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		queue := make([]chan playedRound, 0, roundsAhead)
		for started := 0; started < s.rounds || len(queue) > 0; {
			var free chan struct{} // a nil channel is never ready
			var oldest chan playedRound
			if started < s.rounds && len(queue) < roundsAhead {
				free = cores
			}
			if len(queue) > 0 {
				oldest = queue[0]
			}
			select {
			case free <- struct{}{}:
				seed := s.seed + uint64(started)
				done := make(chan playedRound, 1)
				queue = append(queue, done)
				started = started + 1
				running.Go(func() {
					done <- s.play(asked, seed)
					<-cores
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

func (s *simulation) play(asked context.Context, seed uint64) (played playedRound) {
	defer func() {
		// A panic on this goroutine would take the earlier rounds with it.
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
		b, err := bot.Start(asked, s.bots[seat], time.Duration(s.patience)*time.Second, seat, &player.Rules)
		if err != nil {
			return s.botFailed(asked, seat, seed, err)
		}
		defer b.Close()
		bots[seat] = b
		runner.Players[seat] = b
	}
	var recording *replay.Recording
	if s.record != "" {
		recording = replay.NewRecording(seed)
	}
	var events logic.Events
	for !round.Over && int(round.Tick) < s.ticks && !s.outOfPairs(round, &events) {
		events.Reset()
		pads := runner.Step(&events)
		for seat, b := range bots {
			if b != nil && b.Err() != nil {
				return s.botFailed(asked, seat, seed, b.Err())
			}
		}
		if s.record != "" {
			recording.Note(round, pads)
		}
		if asked.Err() != nil {
			break
		}
	}
	if s.record != "" {
		// A branch is a copy without the room that a recording keeps for growing.
		recording = recording.Branch(round)
	}
	return playedRound{result: newRoundResult(round), recording: recording}
}

func (s *simulation) botFailed(asked context.Context, seat int, seed uint64, err error) playedRound {
	if asked.Err() != nil {
		return playedRound{failure: errInterrupted}
	}
	return playedRound{failure: fmt.Errorf("the bot %s (P%d, seed %d) %w", s.bots[seat], seat+1, seed, err)}
}

// outOfPairs reports whether a board has just been given one piece too many,
// which is when all that its last one set off is sure to have ended.
func (s *simulation) outOfPairs(round *match.Round, events *logic.Events) bool {
	return s.pairs > 0 && slices.ContainsFunc(events.List, func(e logic.Event) bool {
		return e.Kind == logic.EventSpawn && int(round.Status[e.Seat-1].Pieces) >= s.pairs
	})
}
