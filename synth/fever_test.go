package synth

import (
	"slices"
	"testing"

	"rensa/logic"
)

func TestTunesGoOnWithTheirNextSectionAroundFevers(t *testing.T) {
	p := newPlayer(logic.VersusTrack)
	var sections []int
	for _, track := range []logic.Track{
		logic.VersusTrack, logic.FeverTrack, logic.VersusTrack, logic.FeverTrack, logic.NoTrack, logic.VersusTrack, logic.FeverTrack,
	} {
		p.Track = track
		p.run(second / 2)
		if track != logic.NoTrack {
			sections = append(sections, p.music.sequencer.section-p.music.scores[track].Hook)
		}
	}
	if want := []int{0, 0, 1, 1, 0, 0}; !slices.Equal(sections, want) {
		t.Errorf("the tunes began %v sections after their hooks, want %v", sections, want)
	}
}

func TestChainsInFeverLeaveTheTuneAlone(t *testing.T) {
	plain := newPlayer(logic.FeverTrack)
	chained := newPlayer(logic.FeverTrack)
	chained.Levels.Effects = 0
	chained.InFever = logic.OnlySeat(0)
	if !slices.Equal(plain.run(second), chained.run(second, event(logic.EventPop, 1, 9))) {
		t.Error("a chain in fever changed the music")
	}
	if plain.run(second).loudness() < chained.run(second, event(logic.EventPop, 2, 9)).loudness()+4 {
		t.Error("the chain of a rival outside fever did not duck the music")
	}
}

func TestEveryCharacterCriesOutForItsFever(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		r := sung(who, event(logic.EventFeverStart, 1, 5))
		if r.peak() < 3000 || r.peak() > 22_000 || r.from(second+30).peak() > 0 {
			t.Errorf("%s peaks at %d, and at %d when play is back", logic.CharacterNames[who], r.peak(), r.from(second+30).peak())
		}
	}
}

func TestTheBoardAtTheBackIsQuieterAndItsMovesAreSilent(t *testing.T) {
	front := event(logic.EventPop, 1, 3)
	back := front
	back.Back = true
	if drop := alone(second, front).loudness() - alone(second, back).loudness(); drop < 3 || drop > 6 {
		t.Errorf("a link at the back is %.1f dB quieter", drop)
	}

	back.Kind = logic.EventLock
	if peak := alone(second, back).peak(); peak != 0 {
		t.Errorf("a lock at the back peaks at %d", peak)
	}
}
