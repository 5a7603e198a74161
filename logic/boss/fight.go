package boss

import "rensa/logic"

// Fight plays the giant and what the team shares. It never touches a board: in each tick it is given a Report of what
// each seat has done, and answers with an Order for each. It is a plain value, so a copy is a snapshot.
type Fight struct {
	State
	team     Team
	strength strength
	random   logic.Rand // picks the colours of tasks
	orders   Orders     // those of the present tick

	restTicks int32 // until the next warning
	turn      int32 // the moves of the present cycle that are over
	moves     int32 // the moves of the whole fight that are over
	downpour  downpour
	dripTicks int32 // since the latest drip of a Drizzle
	damaged   int32 // the health that was lost since the latest Repair

	finishing logic.SeatSet // the seats for whose chains a full gauge waits
}

// Team says who fights.
type Team struct {
	Seats  logic.SeatSet
	Little logic.SeatSet // the seats whose dial is at the step little
	// Colours has a bit for each colour that a task may ask for, as package puyo numbers its cells. It must have one.
	Colours uint8
}

// grown is the seats that are not little.
func (t Team) grown() logic.SeatSet { return t.Seats &^ t.Little }

// Report is what a seat has done in a tick, and how it stands.
type Report struct {
	Clear
	Placed    bool  // a piece has locked
	Attack    int32 // the garbage that it has made and has not spent on its own tray, in puyos
	Tray      int32 // the garbage that waits for it, in puyos
	ToppedOut bool

	Down    bool // it has topped out, and has yet to return
	InBurst bool // its own board is put aside
	Busy    bool // a chain or a clear is playing out, or the seat's time in a burst is not up yet
}

// Clear is a link of a chain in Rensa, or a clear of lines in Blocks. It is the zero value in a tick without either.
type Clear struct {
	Puyos   int32 // the coloured puyos that pop
	Garbage int32 // the garbage puyos that vanish with them
	Colours uint8 // a bit for each colour that pops
	Lines   int32
	Streak  int32 // the number, from 1, of the link in its chain or of the clear in its combo
}

// Order is what the giant and the mates do to a seat in a tick.
type Order struct {
	Garbage    int32 // to put on its tray, in puyos
	Covered    int32 // to take off its tray, in puyos
	TrickTicks int32
	Trick      Trick
	FromBelow  bool // the garbage is that of a CaveIn
	Cue        Cue
}

// Cue tells a seat that the next part of a burst has come.
type Cue uint8

// The cues, in their order.
const (
	NoCue Cue = iota
	PutAside
	Play
	TimeUp
	GiveBack
)

// Reports is one tick's reports, by seat.
type Reports [logic.MaxSeats]Report

// Orders is one tick's orders, by seat.
type Orders [logic.MaxSeats]Order

// openingRestTicks is the time from the start of a fight to its first warning.
const openingRestTicks = 8 * second

// New starts a fight on terms that have passed Check.
func New(terms Terms, team Team, seed uint64) Fight {
	grown := team.grown().Count()
	f := Fight{
		team:      team,
		strength:  strengths[terms.Difficulty],
		random:    logic.NewRand(seed, logic.BossStream),
		restTicks: openingRestTicks,
	}
	f.Terms = terms
	f.FullHealth = terms.FullHealth(grown)
	f.Health = f.FullHealth - terms.Wounds
	f.Enraged = f.isHalfBeaten()
	f.Hearts = Hearts
	f.FullGauge = f.strength.gauge * int32(max(grown, 1))
	for seat := range team.Little.All() {
		f.Seats[seat].Little = true
	}
	return f
}

// Step plays a tick in which every board has stepped. No seat comes first in it.
func (f *Fight) Step(reports *Reports, out *logic.Events) Orders {
	if f.Over() {
		return Orders{}
	}
	f.orders = Orders{}
	f.PhaseAge++

	f.spendAttacks(reports, out)
	f.countTopOuts(reports, out)
	switch {
	case f.Health == 0 || f.Hearts == 0:
	case f.Phase == Fighting:
		f.playGiant(reports, out)
		f.fillGauge(reports, out)
	default:
		f.playBurst(reports, out)
	}
	f.judge(out)
	return f.orders
}

// countTopOuts takes a heart for each seat that has topped out, unless it is little.
func (f *Fight) countTopOuts(reports *Reports, out *logic.Events) {
	for seat := range f.team.Seats.All() {
		if !reports[seat].ToppedOut {
			continue
		}
		f.Seats[seat].Deeds.TopOuts++
		if !f.Seats[seat].Little && f.Hearts > 0 {
			f.Hearts--
			from(seat, out).Add(logic.EventHeartLost, f.Hearts)
		}
	}
}

// judge ends the fight or enrages the giant, if the time for that has come. A team that fells the giant as it loses
// its last heart has won.
func (f *Fight) judge(out *logic.Events) {
	switch {
	case f.Health == 0:
		f.end(Won)
		out.From(0).Add(logic.EventBossFall, 0)
	case f.Hearts == 0:
		f.end(Lost)
	case !f.Enraged && f.isHalfBeaten():
		f.Enraged = true
		f.turn = 0
		out.From(0).Add(logic.EventBossRage, 0)
	}
}

func (f *Fight) isHalfBeaten() bool { return 2*f.Health <= f.FullHealth }

// GiveUp loses a fight that is not over yet.
func (f *Fight) GiveUp() {
	if !f.Over() {
		f.end(Lost)
	}
}

func (f *Fight) end(verdict Phase) {
	f.enter(verdict)
	f.Warning = Warning{}
}

func (f *Fight) enter(phase Phase) {
	f.Phase = phase
	f.PhaseAge = 0
}

// from marks the events that follow as those of a seat, which is counted from 0.
func from(seat int, out *logic.Events) *logic.Events { return out.From(uint8(seat + 1)) }

// countedSeconds is how many of the last seconds of a warning or a burst are counted aloud.
const countedSeconds = 3

// countDown reports each of a timer's last seconds as it begins.
func countDown(ticksLeft int32, out *logic.Events) {
	if ticksLeft > 0 && ticksLeft <= countedSeconds*second && ticksLeft%second == 0 {
		out.From(0).Add(logic.EventTimerBeat, ticksLeft/second)
	}
}
