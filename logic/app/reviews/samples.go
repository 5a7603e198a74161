package reviews

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// The samples' seeds give short rounds that are lost by a move with a better one.
const (
	puyoSampleSeed   = 44
	blocksSampleSeed = 2
)

// SamplePuyo shows the review of a made-up duel of Rensa, for a screenshot.
func (s *Screens) SamplePuyo() { s.showSample(recordSample(match.Puyo, puyoSampleSeed)) }

// SampleBlocks shows the review of a made-up duel of Blocks, for a screenshot.
func (s *Screens) SampleBlocks() { s.showSample(recordSample(match.Tetro, blocksSampleSeed)) }

// showSample reviews a round for its loser. The review is whole at once.
func (s *Screens) showSample(recorded *replay.Replay) {
	r := s.open(recorded, play.SeatToReview(&recorded.Setup, recorded.Rounds[0]), 0)
	r.work(nil)
	r.Shell.Refresh()
}

// recordSample has two CPUs of the same level play a round.
func recordSample(game match.Game, seed uint64) *replay.Replay {
	rules := game.DefaultRules(match.Versus)
	setup := match.Setup{Mode: match.Versus, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: match.CPU(3), Name: "Maya", Character: logic.Hibana}
	setup.Seats[1] = match.Seat{Rules: rules, Who: match.CPU(3), Name: "Ren", Character: logic.Kaku}

	round := match.NewRound(&setup, seed)
	runner := cpu.NewRunner(&setup, round)
	recording := replay.NewRecording(seed)
	for !round.Over {
		pads := runner.Step(nil)
		recording.Note(round, pads)
	}
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}
