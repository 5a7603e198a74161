package clip

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

const (
	// drillPauseTicks is how long a chain of Drill may take from one pop to the next. Its boards do not say when one ends.
	drillPauseTicks = 2 * second
	// notableSize is the least size at which a person's feat is shown in place of any greater one of a CPU's.
	notableSize = 2
	// wholeTeam stands for the seat of a burst, which all the seats of a boss fight make together.
	wholeTeam = -1
)

// A feat is something worth showing: a chain, a combo of Blocks, or the burst of a boss fight.
type feat struct {
	index       int // the round's index in the replay
	seat        int
	first, last int32 // the ticks of its first clear and its last
	byPerson    bool

	damage int32 // what it took of a giant's health
	size   int32 // the links of a chain, or the lines of attack of a combo
	points int64
}

// beats reports whether a feat makes a better clip than another.
func (f feat) beats(other feat) bool {
	if f.isPersonal() != other.isPersonal() {
		return f.isPersonal()
	}
	order := cmp.Or(cmp.Compare(f.damage, other.damage), cmp.Compare(f.size, other.size), cmp.Compare(f.points, other.points))
	return order > 0
}

// isPersonal reports whether a person would rather see this feat than a CPU's.
func (f feat) isPersonal() bool { return f.byPerson && (f.size >= notableSize || f.damage > 0) }

// happened is false for the zero feat, which stands for none.
func (f feat) happened() bool { return f.last > 0 }

// search finds the best feat in the rounds that it watches.
type search struct {
	setup *match.Setup
	best  feat

	index   int                  // the round that is being watched
	running [logic.MaxSeats]feat // each seat's feat that has not ended yet
	burst   feat
}

// watch plays a round to its end, and keeps its best feat if that beats those of the earlier rounds.
func (s *search) watch(index int, recording *replay.Recording) {
	s.index = index
	if !s.best.happened() {
		s.best.index = index // Without any feat, the clip is of the last round's end.
	}

	playback := replay.NewPlayback(s.setup, recording)
	round := playback.Round
	var events logic.Events
	for !playback.Ended() {
		before := round.Status
		events.Reset()
		playback.Step(&events)
		for _, e := range events.List {
			s.note(round, e)
		}
		for seat := range round.Boards() {
			s.follow(round, seat, round.Status[seat].Score-before[seat].Score)
		}
	}

	for seat := range s.running {
		s.finish(&s.running[seat])
	}
	s.finish(&s.burst)
}

// note adds an event to the feat that it belongs to.
func (s *search) note(round *match.Round, e logic.Event) {
	seat := int(e.Seat) - 1
	switch e.Kind {
	case logic.EventPop:
		if !e.Back {
			chain := s.extend(round, seat)
			chain.size = max(chain.size, e.N)
		}
	case logic.EventLineClear:
		if !e.Back {
			s.extend(round, seat).size += round.Board[seat].Status().Attack
		}
	case logic.EventBossHurt:
		s.extend(round, seat).damage += e.N
	case logic.EventBurstStart:
		s.burst = feat{index: s.index, seat: wholeTeam, first: round.Tick, byPerson: s.setup.People() > 0}
	case logic.EventBurstHit:
		s.burst.last = round.Tick
		s.burst.damage = e.N
		s.finish(&s.burst)
	default:
	}
}

// extend returns a seat's running feat, which it begins if there is none, and notes that it has lasted until now.
func (s *search) extend(round *match.Round, seat int) *feat {
	running := &s.running[seat]
	if !running.happened() {
		*running = feat{index: s.index, seat: seat, first: round.Tick, byPerson: s.setup.Seats[seat].Who == match.Human}
	}
	running.last = round.Tick
	return running
}

// follow adds the points of a tick to a seat's running feat, and finishes the feat if it is over.
func (s *search) follow(round *match.Round, seat int, points int64) {
	running := &s.running[seat]
	if !running.happened() {
		return
	}
	running.points += points

	goesOn := round.Status[seat].Chaining
	if round.FrontGame(seat) == match.Drill {
		goesOn = round.Tick-running.last < drillPauseTicks
	}
	if !goesOn {
		s.finish(running)
	}
}

// finish keeps a feat if it is the best so far, and makes room for the next.
func (s *search) finish(f *feat) {
	if f.happened() && (!s.best.happened() || f.beats(s.best)) {
		s.best = *f
	}
	*f = feat{}
}
