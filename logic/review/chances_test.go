package review_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/chance"
)

// The first seat is played by a CPU but reviewed as a person, whose rating changes as the round goes on.
func TestPraiseBeginsAtTheChanceThatTheGraphHadThen(t *testing.T) {
	for preset, game := range map[string]match.Game{"tsu": match.Puyo, "fever": match.Puyo, "modern": match.Tetro} {
		setup := &match.Setup{Mode: match.Versus, FirstTo: 1}
		for seat, grade := range []logic.Grade{40, 30} {
			setup.Seats[seat].Who = match.Rival(logic.AnyCharacter, grade)
			setup.Seats[seat].Rules, _ = match.Preset(game, preset)
		}
		runner := cpu.NewRunner(setup, match.NewRound(setup, 1))
		asPerson := *setup
		asPerson.Seats[0].Who = match.Human
		judge := chance.NewJudge(&asPerson)
		scout := chance.NewScout(&asPerson)
		recording := replay.NewRecording(1)
		known := map[int32]chance.Strengths{}
		for !runner.Round.Over {
			recording.Note(runner.Round, runner.Step(nil))
			scout.Watch(runner.Round)
			known[runner.Round.Tick] = scout.Strengths()
		}

		var checked int
		playback := replay.NewPlayback(&asPerson, recording)
		for _, m := range review.Round(&asPerson, recording)[0].Moments {
			if !m.Kind.Good() {
				continue
			}
			checked++
			playback.Seek(m.Tick)
			if want := judge.Chances(playback.Round, known[m.Tick])[0]; m.Before != want {
				t.Errorf("%s, move %d: the chance is %d, and on the graph %d", preset, m.Piece, m.Before, want)
			}
		}
		if checked == 0 {
			t.Errorf("%s: nothing was praised", preset)
		}
	}
}
