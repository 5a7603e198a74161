package synth

import (
	"math"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/synth/tunes"
)

func TestPiecesAreEquallyLoudAndTightenWhenTense(t *testing.T) {
	for name, track := range tracks {
		calm, tense := newPlayer(track), newPlayer(track)
		tense.Tense = true
		calmLoudness, tenseLoudness := calm.run(8*second).loudness(), tense.run(8*second).loudness()
		if math.Abs(calmLoudness+26) > 1.5 || tenseLoudness <= calmLoudness {
			t.Errorf("%s: %.1f dBFS, and %.1f when tense", name, calmLoudness, tenseLoudness)
		}
		want := func(p *player) float64 { return float64(p.Tempo()) * tunes.StepsPerBeat * 8 / 60 }
		for _, p := range []*player{calm, tense} {
			if got := float64(p.music.sequencer.step); math.Abs(got-want(p)) > 1.5 || want(tense) < 1.05*want(calm) {
				t.Errorf("%s: %v steps, want %.1f", name, got, want(p))
			}
		}
	}
}

func TestAPiecePlaysEverySectionAndComesRound(t *testing.T) {
	for name, track := range tracks {
		m := New()
		s := sequencer{score: m.music.scores[track]}
		var visited []int
		for range 100 * tunes.StepsPerBar {
			m.music.voices.count = 0
			s.playStep(&m.music.voices, true)
			visited = append(visited, s.section)
		}
		visited, n := slices.Compact(visited), len(s.score.Sections)
		if len(visited) <= n || visited[n-1] != n-1 || visited[n] != 0 {
			t.Errorf("%s: sections came as %v", name, visited)
		}
	}
}

func TestEveryEchoFitsItsLine(t *testing.T) {
	m := New()
	for name, track := range tracks {
		delay := m.music.scores[track].Echo * beatMillis(logic.Sound{Track: track})
		if 2*blocks(delay) >= echoBlocks {
			t.Errorf("%s has an echo of %.0f ms", name, delay)
		}
	}
}

func TestPauseHoldsThePlace(t *testing.T) {
	resumeAfter := func(ticks int) recording {
		p := newPlayer(logic.VersusTrack)
		p.run(second)
		before := p.music.sequencer
		p.Paused = true
		if peak := p.run(ticks).from(4).peak(); peak != 0 || p.music.sequencer != before {
			t.Errorf("the music went on while paused, with a peak of %d", peak)
		}
		p.Paused = false
		return p.run(second)
	}
	if r := resumeAfter(10); r.peak() == 0 || !slices.Equal(r, resumeAfter(5*second)) {
		t.Error("the music should resume alike after a short pause and a long one")
	}
}

func TestMusicFadesAtTheResult(t *testing.T) {
	p := newPlayer(logic.VersusTrack)
	playing := p.run(second).loudness()
	p.Track = logic.NoTrack
	early, late, after := p.run(20).loudness(), p.run(second).loudness(), p.run(second).peak()
	if early < playing-6 || late > early-6 || after != 0 {
		t.Errorf("%.1f dBFS, then %.1f, then %.1f, then a peak of %d", playing, early, late, after)
	}
}

func TestANewTrackStartsFromItsTop(t *testing.T) {
	for name, route := range map[string][]logic.Track{
		"from another piece": {logic.MenuTrack},
		"in a quick rematch": {logic.VersusTrack, logic.NoTrack},
	} {
		p := newPlayer(route[0])
		p.run(2 * second)
		p.Track = route[len(route)-1]
		p.run(1)
		p.Track = logic.VersusTrack
		r, top := p.run(second), newPlayer(logic.VersusTrack).run(30)
		found := false
		for i := 0; i+len(top) <= len(r); i += 2 * blockFrames {
			found = found || slices.Equal(r[i:][:len(top)].from(1), top.from(1))
		}
		if !found {
			t.Errorf("%s: the opening was not heard within half a second", name)
		}
	}
}

func TestMusicDucksFromTheFourthLinkAndComesBack(t *testing.T) {
	drop := func(link int32) (during, after float64) {
		plain, chained := newPlayer(logic.FestivalTrack), newPlayer(logic.FestivalTrack)
		chained.Levels.Effects = 0
		a, b := plain.run(6*second), chained.run(6*second, event(logic.EventPop, 1, link))
		return a.from(10)[:second*tickSamples].loudness() - b.from(10)[:second*tickSamples].loudness(), a.from(4*second).loudness() - b.from(4*second).loudness()
	}
	if during, _ := drop(3); during != 0 {
		t.Errorf("the third link takes %.1f dB", during)
	}
	if during, after := drop(4); during < 5.5 || during > 7 || math.Abs(after) > 0.1 {
		t.Errorf("the fourth link takes %.1f dB, and %.1f are still gone later", during, after)
	}
}

func TestAMatchPointIsHigherAndFaster(t *testing.T) {
	plain, last := newPlayer(logic.KeepTrack), newPlayer(logic.KeepTrack)
	last.MatchPoint = true
	a, b := plain.run(8 * second)[:15*tickSamples], last.run(8 * second)[:15*tickSamples]
	const firstNote = 72
	if a.strength(frequency(firstNote)) < 2*a.strength(frequency(firstNote+2)) || b.strength(frequency(firstNote+2)) < 2*b.strength(frequency(firstNote)) {
		t.Error("the tune is not a tone higher")
	}
	if last.music.sequencer.step < plain.music.sequencer.step+3 || last.music.key != plain.music.key+2 {
		t.Errorf("it is at step %d in key %d, against %d in %d", last.music.sequencer.step, last.music.key, plain.music.sequencer.step, plain.music.key)
	}
}
