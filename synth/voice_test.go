package synth

import (
	"math"
	"testing"

	"rensa/logic"
	"rensa/synth/tunes"
)

// hum is low, smooth and endless, so any click stands out against it.
var hum = instrument{{wave: sine, gain: 1, hz: 53, attack: 10, sustain: 1}}

// smooth is the sharpest that a fading hum may be; cutting one off makes thousands.
const smooth = 150

func TestHighNotesDoNotAlias(t *testing.T) {
	for w := range noise {
		for _, hz := range []float32{1973, 3892, 7579} { // aliases would fall between the harmonics
			p := newPlayer(logic.NoTrack)
			p.effects.voices.start(instrument{{wave: w, gain: 1, hz: hz, sustain: 1}}, note{gain: 1})
			p.effects.renderedAt, p.effects.level = p.effects.tick, 1
			r := p.run(8).from(4)
			for h := float32(2); h <= maxHarmonics; h++ {
				alias := abs(h*hz - SampleRate*float32(math.Round(float64(h*hz)/SampleRate)))
				if h*hz > SampleRate/2 && r.strength(alias) > r.strength(hz)/10_000 {
					t.Errorf("wave %d at %v Hz has an alias at %v Hz", w, hz, alias)
				}
			}
			if r.strength(hz) < 5000 {
				t.Errorf("wave %d at %v Hz is only %.0f strong", w, hz, r.strength(hz))
			}
		}
	}
}

func TestNothingClicks(t *testing.T) {
	for name, change := range map[string]func(*player){
		"mute":          func(p *player) { p.Levels.On = false },
		"louder":        func(p *player) { p.Levels = fullLevels },
		"quieter":       func(p *player) { p.Levels.Music, p.Levels.Effects, p.Levels.FX = 1, 1, 0 },
		"pause":         func(p *player) { p.Paused = true },
		"fade":          func(p *player) { p.Track = logic.NoTrack },
		"another piece": func(p *player) { p.Track = logic.DrillTrack },
		"a short note": func(p *player) {
			p.effects.voices.start(instrument{{wave: sine, gain: .5, hz: 53, sustain: 1, release: 50}}, note{gain: 1, length: 20})
		},
	} {
		p := newPlayer(logic.VersusTrack)
		silent := *p.music.scores[logic.DrillTrack]
		silent.Sections = []tunes.ScoreSection{{Melody: make(tunes.Line, 1), Chords: make([]tunes.Chord, 1)}}
		p.music.scores[logic.VersusTrack], p.music.scores[logic.DrillTrack] = &silent, &silent
		r := p.run(1)
		p.music.voices.start(hum, note{gain: 1, bus: melodyBus})
		p.effects.voices.start(hum, note{gain: 1})
		r = append(r, p.run(30)...)

		before := p.Sound
		change(p)
		r = append(r, p.run(80)...)
		p.Sound = before
		r = append(r, p.run(20)...)
		if r.peak() < 5000 || r.sharpest() > smooth {
			t.Errorf("%s: peak %d, sharpest bend %d", name, r.peak(), r.sharpest())
		}
	}
}

func TestAStolenVoiceFadesOut(t *testing.T) {
	p := newPlayer(logic.NoTrack)
	p.Levels.FX = 0
	r := p.run(1)
	voices := &p.effects.voices
	voices.start(hum, note{gain: 1})
	r = append(r, p.run(10)...)
	for range maxVoices {
		voices.start(hum, note{gain: 2, delay: 5000})
	}
	r = append(r, p.run(10)...)
	if r.peak() < 5000 || r.sharpest() > smooth || r.from(14).peak() != 0 || voices.count != maxVoices {
		t.Errorf("peak %d, sharpest bend %d, %d left over, %d voices", r.peak(), r.sharpest(), r.from(14).peak(), voices.count)
	}
}
