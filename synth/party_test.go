package synth

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

// seated returns a player with some boards, whose seats have the usual characters.
func seated(boards int, track logic.Track) *player {
	p := newPlayer(track)
	p.Boards = boards
	p.Voices = logic.DefaultCast
	return p
}

// onlyVoices returns a player of whom nothing but the cries is heard.
func onlyVoices(boards int) *player {
	p := seated(boards, logic.NoTrack)
	p.Levels.Effects = 0
	p.Levels.FX = 0
	return p
}

// allChaining scripts seats that all fire chains of twelve links, at the pace of the rules and without a break.
// Their links are the given ticks apart.
func allChaining(seats, apart int) func(int) []logic.Event {
	const ticksPerLink, links = 45, 12
	return func(tick int) (events []logic.Event) {
		for seat := range seats {
			own := tick + apart*seat
			if own%ticksPerLink != 0 {
				continue
			}
			link := int32(own/ticksPerLink%links + 1)
			from := uint8(seat + 1)
			events = append(events, event(logic.EventPop, from, link), event(logic.EventShatter, from, 0))
			events = append(events, event(logic.EventSend, from, 5*link))
			for rival := range logic.FirstSeats(seats).Without(seat).All() {
				events = append(events, event(logic.EventReceive, uint8(rival+1), 5*link))
			}
		}
		return events
	}
}

// fidgeting scripts some seats that move, turn and drop as fast as anybody can.
func fidgeting(seats logic.SeatSet, tick int) (events []logic.Event) {
	for seat := range seats.All() {
		from := uint8(seat + 1)
		events = append(events, event(logic.EventMove, from, 1), event(logic.EventSoftDrop, from, 0))
		if (tick+seat)%5 == 0 {
			events = append(events, event(logic.EventRotate, from, 1))
		}
		if (tick+3*seat)%12 == 0 {
			events = append(events, event(logic.EventHardDrop, from, 16), event(logic.EventLock, from, 0))
		}
	}
	return events
}

func TestAPartyIsAsLoudAsADuel(t *testing.T) {
	scripts := map[string]func(seats int) func(int) []logic.Event{
		"steady play": func(seats int) func(int) []logic.Event {
			return func(tick int) []logic.Event { return matchOf(uint8(seats), tick) }
		},
		"chains":         func(seats int) func(int) []logic.Event { return allChaining(seats, 11) },
		"chains in step": func(seats int) func(int) []logic.Event { return allChaining(seats, 0) },
		"fidgeting": func(seats int) func(int) []logic.Event {
			return func(tick int) []logic.Event { return fidgeting(logic.FirstSeats(seats), tick) }
		},
	}
	for name, script := range scripts {
		duel := seated(2, logic.VersusTrack).follow(20*second, script(2)).loudness()
		for seats := 3; seats <= logic.MaxSeats; seats++ {
			r := seated(seats, logic.VersusTrack).follow(20*second, script(seats))
			t.Logf("%s: %d seats at %.1f dBFS with a peak of %d, a duel at %.1f", name, seats, r.loudness(), r.peak(), duel)
			if r.loudness() > duel+1.5 || r.loudness() < duel-3.5 {
				t.Errorf("%s of %d seats is not as loud as that of a duel", name, seats)
			}
		}
	}
}

func TestFourChainsAtFullVolumeDoNotClip(t *testing.T) {
	p := seated(4, logic.VersusTrack)
	p.Levels = fullLevels
	p.Levels.Voices = 100
	r := append(p.follow(9*second, allChaining(4, 0)), p.run(second, everyEvent()...)...)
	if r.peak() > highestSample {
		t.Errorf("peak %d", r.peak())
	}
}

// mostVoices plays a script, and returns the most voices that the effects held at once.
func mostVoices(p *player, ticks int, script func(int) []logic.Event) (most int) {
	for tick := range ticks {
		p.run(1, script(tick)...)
		most = max(most, p.effects.voices.count)
	}
	return most
}

func TestRoutineEffectsTakeNoVoiceFromChains(t *testing.T) {
	chains := allChaining(3, 11)
	withMoves := func(tick int) []logic.Event { return append(chains(tick), fidgeting(logic.FirstSeats(4), tick)...) }
	alone := mostVoices(seated(4, logic.NoTrack), 9*second, chains)
	mixed := mostVoices(seated(4, logic.NoTrack), 9*second, withMoves)
	four := mostVoices(seated(4, logic.NoTrack), 9*second, allChaining(4, 11))
	t.Logf("three chains hold %d voices, and %d among moves; four chains hold %d", alone, mixed, four)
	if mixed >= maxVoices || four >= maxVoices {
		t.Errorf("voices were taken: %d among moves and %d in four chains, of %d", mixed, four, maxVoices)
	}
}

func TestRoutineEffectsMakeWayForAChain(t *testing.T) {
	lockAfter := func(ticks int) float64 {
		p := seated(4, logic.NoTrack)
		p.Levels.FX = 0
		p.run(ticks, event(logic.EventPop, 1, 1))
		p.effects.voices.count = 0
		return p.run(10, event(logic.EventLock, 4, 0)).from(1).loudness()
	}
	if lower := lockAfter(2*second) - lockAfter(20); math.Abs(lower-5.2) > 0.3 {
		t.Errorf("a lock during a chain is %.1f dB lower", lower)
	}
}

func TestTheLastTwoAreAsLoudAsInADuel(t *testing.T) {
	pop := event(logic.EventPop, 2, 3)
	party := seated(4, logic.NoTrack)
	party.Out = logic.OnlySeat(0).With(3)
	party.Levels.FX = 0
	duel := seated(2, logic.NoTrack)
	duel.Levels.FX = 0
	got := party.run(second, pop).loudness()
	want := duel.run(second, pop).loudness()
	if math.Abs(got-want) > 0.3 {
		t.Errorf("%.1f dBFS, and %.1f in a duel", got, want)
	}
}

func TestEachVoiceComesFromItsBoard(t *testing.T) {
	for seat, want := range [...]float64{13, 4.4, -4.4, -13} {
		got := onlyVoices(4).run(second, event(logic.EventPop, uint8(seat+1), 5)).lean()
		if math.Abs(got-want) > 0.1 {
			t.Errorf("seat %d leans %.1f dB, want %.1f", seat, got, want)
		}
	}
}

func TestSeatsWithOneCharacterSingOnNotesOfTheirOwn(t *testing.T) {
	const link = 5
	k := New().music.key
	note := func(seat int) float32 {
		return frequency(float32(k.Pitch(timbres[logic.Kaku].register + link - 1 + disguises[seat].register)))
	}
	for seat := range logic.MaxSeats {
		p := onlyVoices(4)
		p.Voices = [...]logic.Character{logic.Kaku, logic.Kaku, logic.Kaku, logic.Kaku}
		// Kaku holds its pitch, and this is the start of its last syllable.
		r := p.run(second, event(logic.EventPop, uint8(seat+1), link)).from(lastSyllableTick(link))[:5*tickSamples]
		for other := range logic.FirstSeats(logic.MaxSeats).Without(seat).All() {
			if r.strength(note(seat)) < 2*r.strength(note(other)) {
				t.Errorf("seat %d can be taken for seat %d", seat, other)
			}
		}
	}
}

func TestDisguisedVoicesStayAboutAsLoud(t *testing.T) {
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		var levels []float64
		for seat := range uint8(logic.MaxSeats) {
			p := onlyVoices(4)
			p.Voices = [...]logic.Character{who, who, who, who}
			r := p.run(second, event(logic.EventPop, seat+1, 3))
			r = append(r, p.run(2*second, event(logic.EventFinale, seat+1, longestChain))...)
			levels = append(levels, r.loudness())
		}
		if slices.Max(levels)-slices.Min(levels) > 6 {
			t.Errorf("%s sings at %.1f dBFS", logic.CharacterNames[who], levels)
		}
	}
}

func TestAKnockOutIsCriedInFull(t *testing.T) {
	topOut := event(logic.EventTopOut, 2, 0)
	party := seated(4, logic.NoTrack)
	party.Out = logic.OnlySeat(1)
	got := party.run(second, topOut).loudness()
	want := seated(2, logic.NoTrack).run(second, topOut).loudness()
	if singer := party.cries.singers[1]; singer.kind != loseCry || math.Abs(got-want) > 0.3 {
		t.Errorf("cry %d at %.1f dBFS, and %.1f in a duel", singer.kind, got, want)
	}
}

func TestAWholeTeamCheersOneAfterAnother(t *testing.T) {
	p := seated(4, logic.NoTrack)
	p.Levels.FX = 0
	p.Winners = logic.OnlySeat(0).With(2)
	p.Out = logic.FirstSeats(4).Without(2)
	fanfare := p.run(second, event(logic.EventRoundEnd, 1, 0))
	if math.Abs(fanfare.lean()) > 0.1 {
		t.Errorf("the fanfare leans %.1f dB", fanfare.lean())
	}

	singers := &p.cries.singers
	for seat, singer := range singers {
		if cheers := singer.active && singer.kind == winCry; cheers != p.Winners.Has(seat) {
			t.Errorf("seat %d cheers: %v", seat, cheers)
		}
	}
	if apart := singers[2].delay - singers[0].delay; apart != mateCryMillis {
		t.Errorf("the cries are %v ms apart", apart)
	}
}

func TestTheMusicIsDuckedOnlyForSeatsThatPlay(t *testing.T) {
	musicWith := func(out logic.SeatSet, events ...logic.Event) float64 {
		p := seated(4, logic.VersusTrack)
		p.Levels = logic.Levels{On: true, Music: 25}
		p.run(10, events...)
		p.Out = out
		return p.run(90).from(50).loudness()
	}
	chain := event(logic.EventPop, 3, duckLink)
	full := musicWith(0)
	if ducked := musicWith(logic.OnlySeat(0), chain); full-ducked < 5 {
		t.Errorf("another seat's knock-out leaves the music only %.1f dB down", full-ducked)
	}
	if back := musicWith(logic.OnlySeat(2), chain); full-back > 0.5 {
		t.Errorf("the chain of a seat that is out keeps the music %.1f dB down", full-back)
	}
}

func TestAPartyDoesNotAllocate(t *testing.T) {
	p := seated(4, logic.VersusTrack)
	p.Winners = logic.FirstSeats(2)
	events := everyEvent()
	samples := make([]int16, 30*tickSamples)
	if n := allocs.In(func() {
		p.Update(p.Sound, events)
		p.Render(samples)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkBoardsInChains plays a tick in which every board is in a long chain, over music and with the cries.
func BenchmarkBoardsInChains(b *testing.B) {
	for seats := 2; seats <= logic.MaxSeats; seats++ {
		b.Run(fmt.Sprint(seats), func(b *testing.B) {
			ticks := make([][]logic.Event, 9*second)
			for tick := range ticks {
				ticks[tick] = allChaining(seats, 11)(tick)
			}
			p := seated(seats, logic.VersusTrack)
			samples := make([]int16, tickSamples)
			b.ReportAllocs()
			for tick := 0; b.Loop(); tick++ {
				p.Update(p.Sound, ticks[tick%len(ticks)])
				p.Render(samples)
			}
		})
	}
}
