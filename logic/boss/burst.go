package boss

import "rensa/logic"

const (
	chargeOfLine = 5 // what a line adds to the gauge, to which a puyo adds 1
	hitOfCount   = 3 // the health that a burst takes for each link or line, unless it is doubled
)

// fillGauge adds what the seats have cleared to the gauge. A full gauge waits for the chains that were running as it
// filled, and then begins a burst.
func (f *Fight) fillGauge(reports *Reports, out *logic.Events) {
	if f.Gauge < f.FullGauge {
		f.finishing = f.team.Seats
	}
	for seat := range f.team.Seats.All() {
		report := &reports[seat]
		if !report.InBurst {
			charge := report.Puyos + report.Garbage + chargeOfLine*report.Lines
			f.Gauge = min(f.Gauge+charge, f.FullGauge)
			f.Seats[seat].Deeds.Charge += charge
		}
		if !report.Busy {
			f.finishing = f.finishing.Without(seat)
		}
	}

	if f.Gauge == f.FullGauge && f.finishing == 0 {
		f.beginBurst(out)
	}
}

// beginBurst puts the boards aside. A move that was being shown is shown again after the burst.
func (f *Fight) beginBurst(out *logic.Events) {
	const leastRestTicks = 3 * second
	f.withdrawWarning()
	f.restTicks = max(f.restTicks, leastRestTicks)

	f.Bursts++
	f.Burst = Burst{}
	f.enter(Opening)
	f.cue(PutAside)
	out.From(0).Add(logic.EventBurstStart, f.Bursts)
}

// playBurst plays a tick of any phase of a burst.
func (f *Fight) playBurst(reports *Reports, out *logic.Events) {
	switch {
	case f.Phase == Opening && f.PhaseAge == OpeningTicks:
		f.enter(Bursting)
		f.cue(Play)
	case f.Phase == Bursting:
		f.countClears(reports, out)
		f.runBurstTimer(reports, out)
	case f.Phase == Striking && f.PhaseAge == StrikeTicks:
		f.enter(Fighting)
		f.cue(GiveBack)
	}
}

// countClears adds each link and each line to the burst's count.
func (f *Fight) countClears(reports *Reports, out *logic.Events) {
	burst := &f.Burst
	for seat := range f.team.Seats.All() {
		report := &reports[seat]
		if !report.InBurst || report.Streak == 0 {
			continue
		}
		count := max(report.Lines, 1)
		burst.Count += count
		burst.Joined = burst.Joined.With(seat)
		f.Seats[seat].Deeds.Count += count
		from(seat, out).Add(logic.EventBurstCount, burst.Count)
	}

	burst.Doubled = burst.Joined != 0 && f.team.grown()&^burst.Joined == 0
	burst.Hit = hitOfCount * burst.Count
	if burst.Doubled {
		burst.Hit *= 2
	}
}

// runBurstTimer stops the seats when the time is up, and strikes once their last chains have played out.
func (f *Fight) runBurstTimer(reports *Reports, out *logic.Events) {
	countDown(f.BurstTicksLeft(), out)
	if f.PhaseAge == BurstTicks {
		f.cue(TimeUp)
	}
	for seat := range f.team.Seats.All() {
		if f.PhaseAge <= BurstTicks || reports[seat].Busy {
			return
		}
	}

	f.hurt(f.Burst.Hit)
	f.Gauge = 0
	f.enter(Striking)
	out.From(0).Add(logic.EventBurstHit, f.Burst.Hit)
}

// cue tells every seat of the next part of a burst.
func (f *Fight) cue(cue Cue) {
	for seat := range f.team.Seats.All() {
		f.orders[seat].Cue = cue
	}
}
