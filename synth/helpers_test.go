package synth

import (
	"math"
	"math/cmplx"

	"rensa/logic"
)

const (
	second      = 60 // ticks
	tickSamples = 2 * SampleRate / second
)

var tracks = map[string]logic.Track{
	"menu": logic.MenuTrack, "versus": logic.VersusTrack, "blocks": logic.BlocksTrack, "drill": logic.DrillTrack,
	"meadow": logic.MeadowTrack, "festival": logic.FestivalTrack, "keep": logic.KeepTrack, "fever": logic.FeverTrack,
	"burst": logic.BurstTrack, "mofu": logic.MofuTrack, "keko": logic.KekoTrack, "pachi": logic.PachiTrack,
	"horu": logic.HoruTrack, "kaku": logic.KakuTrack, "hibana": logic.HibanaTrack, "fuku": logic.FukuTrack,
	"gekka": logic.GekkaTrack,
}

// player drives a mixer as the game does: one Update and one Render a tick.
type player struct {
	*Mixer
	logic.Sound
}

func newPlayer(track logic.Track) *player {
	return &player{New(), logic.Sound{Levels: logic.DefaultLevels(), Track: track}}
}

// run plays some ticks, with the events on the first.
func (p *player) run(ticks int, events ...logic.Event) recording {
	return p.follow(ticks, func(tick int) []logic.Event {
		if tick == 0 {
			return events
		}
		return nil
	})
}

func (p *player) follow(ticks int, script func(tick int) []logic.Event) recording {
	r := make(recording, ticks*tickSamples)
	for tick := range ticks {
		p.Update(p.Sound, script(tick))
		p.Render(r[tick*tickSamples:][:tickSamples])
	}
	return r
}

func event(kind logic.Kind, seat uint8, n int32) logic.Event {
	return logic.Event{Kind: kind, Seat: seat, N: n}
}

// alone records events without music.
func alone(ticks int, events ...logic.Event) recording {
	return newPlayer(logic.NoTrack).run(ticks, events...)
}

// everyEvent is each kind from each seat, all large.
func everyEvent() []logic.Event {
	var events []logic.Event
	for kind := range logic.KindCount {
		for seat := range uint8(eventSeats) {
			events = append(events, event(kind, seat, 30))
		}
	}
	return events
}

// match scripts two steady players, who each place a pair a second and fire a chain
// of four every twenty seconds.
func match(tick int) []logic.Event { return matchOf(2, tick) }

// matchOf is match for any number of seats. Each attack reaches all the others.
func matchOf(seats uint8, tick int) []logic.Event {
	var events []logic.Event
	for seat := uint8(1); seat <= seats; seat++ {
		add := func(kind logic.Kind, n int) { events = append(events, event(kind, seat, int32(n))) }
		t := (tick + 617*int(seat)) % (20 * second)
		chain, move := t-17*second, t%second
		switch {
		case t == 9*second:
			add(logic.EventGarbage, 18)
		case chain >= 0 && chain%45 == 0:
			add(logic.EventPop, chain/45+1)
			add(logic.EventSend, chain/10+1)
			for rival := uint8(1); rival <= seats; rival++ {
				if rival != seat {
					events = append(events, event(logic.EventReceive, rival, int32(chain/10+1)))
				}
			}
		case chain >= 0:
		case move == 10 || move == 18:
			add(logic.EventMove, 1)
		case move == 24:
			add(logic.EventRotate, 1)
		case move > 30 && move < 55:
			add(logic.EventSoftDrop, 0)
		case move == 55:
			add(logic.EventLock, 0)
		}
	}
	return events
}

// longChains has both seats fire 19 links, far faster than the rules allow.
func longChains(tick int) []logic.Event {
	const ticksPerLink = 12
	if tick%ticksPerLink != 0 {
		return nil
	}
	var events []logic.Event
	for seat := uint8(1); seat <= 2; seat++ {
		events = append(events, event(logic.EventPop, seat, int32(tick/ticksPerLink%longestChain+1)),
			event(logic.EventSend, seat, 99), event(logic.EventReceive, seat, 99), event(logic.EventGarbage, seat, 30))
	}
	return events
}

// recording is interleaved stereo.
type recording []int16

func (r recording) from(tick int) recording { return r[tick*tickSamples:] }

func (r recording) peak() int {
	peak := 0
	for _, s := range r {
		peak = max(peak, int(s), -int(s))
	}
	return peak
}

// loudness is the mean power in dBFS.
func (r recording) loudness() float64 {
	var sum float64
	for _, s := range r {
		sum += float64(s) * float64(s)
	}
	return 10 * math.Log10(sum/float64(len(r))/(1<<30))
}

// lean is how many decibels louder the left channel is than the right.
func (r recording) lean() float64 { return r.channel(0).loudness() - r.channel(1).loudness() }

func (r recording) channel(c int) recording {
	var mono recording
	for i := c; i < len(r); i += 2 {
		mono = append(mono, r[i])
	}
	return mono
}

// sharpest is the greatest change of slope in either channel. A click stands out
// in it far more than any low note does.
func (r recording) sharpest() int {
	sharpest := 0
	for i := 4; i < len(r); i++ {
		bend := int(r[i]) - 2*int(r[i-2]) + int(r[i-4])
		sharpest = max(sharpest, bend, -bend)
	}
	return sharpest
}

// strength is the amplitude of one frequency in the left channel, through a Hann window.
func (r recording) strength(hz float32) float64 {
	var sum complex128
	frames := float64(len(r) / 2)
	for i, s := range r.channel(0) {
		window := 1 - math.Cos(2*math.Pi*float64(i)/frames)
		sum += cmplx.Rect(float64(s)*window, 2*math.Pi*float64(hz)*float64(i)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / frames
}
