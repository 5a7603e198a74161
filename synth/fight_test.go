package synth

import (
	"math"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/synth/tunes"
)

// fighting returns a player with some boards in a fight with a giant, without music.
func fighting(boards int, giant logic.Character) *player {
	p := seated(boards, logic.NoTrack)
	p.Giant = giant
	return p
}

// giantsAnswer records a giant's cry for an event, without effects or room.
func giantsAnswer(giant logic.Character, e logic.Event) recording {
	p := onlyVoices(1)
	p.Giant = giant
	return p.run(3*second, e)
}

// brightness is the mean frequency of the left channel in hertz, weighted by power.
func (r recording) brightness() float64 {
	left := r.channel(0)
	var power, change float64
	for i := 1; i < len(left); i++ {
		power += math.Pow(float64(left[i]), 2)
		change += math.Pow(float64(left[i])-float64(left[i-1]), 2)
	}
	return math.Sqrt(change/power) * SampleRate / (2 * math.Pi)
}

func TestAGiantsTuneTurnsFierceAsTheNextBarBegins(t *testing.T) {
	p := newPlayer(logic.GiantTrack(logic.Mofu))
	p.run(second)
	calmKey := p.music.key
	calmTempo := p.Tempo()

	p.Enraged = true
	for p.music.key == calmKey {
		p.run(1)
	}
	if step := p.music.sequencer.step; step != tunes.StepsPerBar+1 {
		t.Errorf("the tune changed at step %d", step)
	}
	if p.music.key != calmKey+fierceLift || p.Tempo() <= calmTempo {
		t.Errorf("key %d at %.0f beats a minute, after %d at %.0f", p.music.key, p.Tempo(), calmKey, calmTempo)
	}
}

func TestEachBurstGetsOneWholeSectionOfItsTune(t *testing.T) {
	score := New().music.scores[logic.BurstTrack]
	for i, section := range score.Sections {
		beats := float32(len(section.Melody) / tunes.StepsPerBeat)
		ticks := beats * 60 * second / logic.Sound{Track: logic.BurstTrack}.Tempo()
		if ticks != boss.OpeningTicks+boss.BurstTicks {
			t.Errorf("section %d lasts %.0f ticks", i+1, ticks)
		}
	}

	p := newPlayer(logic.NoTrack)
	var sections []int
	for _, track := range []logic.Track{logic.KekoTrack, logic.BurstTrack, logic.KekoTrack, logic.BurstTrack} {
		p.Track = track
		p.run(second / 2)
		sections = append(sections, p.music.sequencer.section)
	}
	if want := []int{0, 0, 1, 1}; !slices.Equal(sections, want) {
		t.Errorf("the tunes began with sections %v, want %v", sections, want)
	}
}

func TestEveryMoveHasItsOwnSound(t *testing.T) {
	var heard []recording
	for move := range boss.MoveCount {
		r := alone(second, event(logic.EventBossMove, 0, int32(move)))
		if slices.ContainsFunc(heard, func(other recording) bool { return slices.Equal(r, other) }) {
			t.Errorf("move %d sounds like an earlier one, or like no move", move)
		}
		if float64(r.peak()) > knee*math.MaxInt16 {
			t.Errorf("move %d peaks at %d", move, r.peak())
		}
		heard = append(heard, r)
	}
}

func TestGiantsAreDeeperThanTheirCharactersAndEquallyLoud(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		small := sung(who, event(logic.EventFinale, 1, 0))
		giant := giantsAnswer(who, event(logic.EventBossMove, 0, 0))
		t.Logf("%s: %.1f dBFS around %.0f Hz, and as a giant %.1f around %.0f", logic.CharacterNames[who],
			small.loudness(), small.brightness(), giant.loudness(), giant.brightness())
		if giant.brightness() > 0.85*small.brightness() || math.Abs(giant.loudness()+25) > 1 {
			t.Errorf("the giant %s is too high, too loud or too faint", logic.CharacterNames[who])
		}
	}
}

func TestAMenuCanHaveAGiantSpeak(t *testing.T) {
	greeting := event(logic.EventGiantGreeting, 0, int32(logic.Fuku))
	if peak := giantsAnswer(logic.AnyCharacter, greeting).peak(); peak < 3000 {
		t.Errorf("peak %d", peak)
	}
}

func TestAFightEndsWithItsOwnJingles(t *testing.T) {
	var heard []recording
	for _, giant := range []logic.Character{logic.AnyCharacter, logic.Gekka} {
		for _, winner := range []uint8{0, 1} {
			p := fighting(2, giant)
			p.Levels.Voices = 0
			r := p.run(3*second, event(logic.EventRoundEnd, winner, 0))
			if r.peak() < 3000 || slices.ContainsFunc(heard, func(other recording) bool { return slices.Equal(r, other) }) {
				t.Errorf("giant %d, winner %d: the jingle is faint, or like another", giant, winner)
			}
			heard = append(heard, r)
		}
	}
}

func TestTheGiantHasTheLastWordOnlyIfItWins(t *testing.T) {
	lost := fighting(2, logic.Pachi)
	lost.run(1, event(logic.EventRoundEnd, 0, 0))
	beaten := fighting(2, logic.Pachi)
	beaten.run(1, event(logic.EventBossFall, 0, 0), event(logic.EventBossHurt, 1, 9), event(logic.EventRoundEnd, 1, 0))
	if lost.cries.giant.kind != winCry || beaten.cries.giant.kind != loseCry {
		t.Errorf("it cries %d as it wins, and %d as it falls", lost.cries.giant.kind, beaten.cries.giant.kind)
	}
}

func TestTheCountOfABurstRisesAsFarForAnyTeam(t *testing.T) {
	for _, boards := range []int{1, logic.MaxSeats} {
		var last float64
		for _, each := range []int{1, 6, 11, 16} {
			count := event(logic.EventBurstCount, 1, int32(each*boards))
			hz := fighting(boards, logic.Mofu).run(20, count).brightness()
			if hz < 1.2*last {
				t.Errorf("%d boards: a count of %d is at %.0f Hz, after %.0f", boards, count.N, hz, last)
			}
			last = hz
		}
	}
}

func TestABurstOfFourStaysNearTheLevelOfAMatch(t *testing.T) {
	p := fighting(logic.MaxSeats, logic.Gekka)
	p.Track = logic.BurstTrack
	p.InFever = logic.FirstSeats(logic.MaxSeats)
	var count int32
	r := p.follow(6*second, func(tick int) (events []logic.Event) {
		for _, e := range allChaining(logic.MaxSeats, 11)(tick) {
			if e.Kind == logic.EventPop {
				count++
				events = append(events, e, event(logic.EventBurstCount, e.Seat, count))
			}
		}
		return events
	})
	r = append(r, p.run(2*second, event(logic.EventBurstHit, 0, 300), event(logic.EventBossRage, 0, 0))...)
	t.Logf("%.1f dBFS, with a peak of %d", r.loudness(), r.peak())
	if r.loudness() > -20 || r.peak() > highestSample {
		t.Error("the burst is too loud")
	}
}

func TestNamedMovesAreCriedLongerAndLouderEachTime(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		last := math.Inf(-1)
		for _, link := range namedMoveLinks {
			p := onlyVoices(1)
			p.Voices[0] = who
			loudness := p.run(second+20, event(logic.EventPop, 1, link)).loudness()
			if loudness < last+1 {
				t.Errorf("%s at link %d: %.1f dBFS after %.1f", logic.CharacterNames[who], link, loudness, last)
			}
			last = loudness
		}
	}
}
