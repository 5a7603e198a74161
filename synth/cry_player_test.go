package synth

import (
	"math"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

// sung records a character's answer to an event, without music, effects or room.
func sung(who logic.Character, e logic.Event) recording {
	p := newPlayer(logic.NoTrack)
	p.Levels.Effects, p.Levels.FX, p.Voices[0] = 0, 0, who
	return p.run(3*second, e)
}

// lastSyllableTick is a tick soon after Kaku has begun the last syllable of its cry for a link.
func lastSyllableTick(link int32) int {
	kind := linkCry(link)
	earlier := strings.Count(timbres[logic.Kaku].cries[kind], " ")
	return int(float32(earlier)*cryMelodies[kind].millis*second/1000) + 4
}

func TestEveryCryIsSpeltFromKnownSounds(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		for kind, words := range timbres[who].cries {
			for syllable := range strings.SplitSeq(words, " ") {
				_, voiced := vowels[syllable[len(syllable)-1]]
				if _, begun := consonants[syllable[0]]; !voiced || len(syllable) > 2 || begun != (len(syllable) == 2) {
					t.Errorf("%s, cry %d: %q", logic.CharacterNames[who], kind, syllable)
				}
			}
		}
	}
}

func TestEachCharacterHasItsOwnVoiceAtOneLoudness(t *testing.T) {
	var heard []recording
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		var all recording
		for _, e := range []logic.Event{
			event(logic.EventPop, 1, 2), event(logic.EventPop, 1, 9), event(logic.EventFinale, 1, 9),
			event(logic.EventGarbage, 1, 9), event(logic.EventRoundEnd, 1, 0), event(logic.EventTopOut, 1, 0),
		} {
			r := sung(who, e)
			if r.peak() < 1000 || r.peak() > 22_000 || r.from(2*second+30).peak() > 0 {
				t.Errorf("%s at %s: peak %d, and %d once it should have ended", logic.CharacterNames[who], e.Kind, r.peak(), r.from(2*second+30).peak())
			}
			all = append(all, r...)
		}
		if math.Abs(all.loudness()+30) > 1.5 || slices.ContainsFunc(heard, func(r recording) bool { return slices.Equal(r, all) }) {
			t.Errorf("%s sings at %.1f dBFS, or like another", logic.CharacterNames[who], all.loudness())
		}
		heard = append(heard, all)
	}
}

func TestAVoiceClimbsThroughAChain(t *testing.T) {
	k := New().music.key
	for link := int32(4); link <= 12; link++ {
		// Kaku holds its pitch; this is the start of its last syllable.
		r := sung(logic.Kaku, event(logic.EventPop, 1, link)).from(lastSyllableTick(link))[:5*tickSamples]
		at := func(link int32) float64 {
			return r.strength(frequency(float32(k.Pitch(timbres[logic.Kaku].register + int(link) - 1))))
		}
		if at(link) < 2*at(link-2) || at(link) < 2*at(link+2) {
			t.Errorf("link %d is not sung on its own note", link)
		}
	}
}

func TestVoicesHaveALevelOfTheirOwn(t *testing.T) {
	loudness := func(level int32) float64 {
		p := newPlayer(logic.NoTrack)
		p.Levels.Effects, p.Levels.Voices = 0, level
		return p.run(second, event(logic.EventGreeting, 1, int32(logic.Fuku))).loudness()
	}
	if full, half := loudness(80), loudness(40); math.Abs(full-half-6) > 0.5 || loudness(0) > -90 {
		t.Errorf("levels 80, 40 and 0 give %.1f, %.1f and %.1f dBFS", full, half, loudness(0))
	}
}
