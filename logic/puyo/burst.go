package puyo

import "rensa/logic"

// In a boss fight's burst a board is dealt one seed after another, as it is in fever. It has no timer of its own and
// cannot lose, and the piece that follows a seed always has the trigger's colour.

const (
	burstSeedLinks     = 4  // the length of a burst's first seed
	burstMostSeedLinks = 8  // longer seeds stand too high to be read at a glance
	burstPopTicks      = 18 // how long a group flashes
	burstSeedTicks     = 16 // how long a seed falls
	burstTries         = 3  // the pieces that may miss a seed before another is dealt
	seedsOfABurst      = 64 // more than a burst can deal
)

// burst is a board's part in a burst. It is the zero value at any other time.
type burst struct {
	on     bool
	closed bool  // the time is up, so no more seeds are dealt
	misses int32 // the pieces that have popped nothing on this seed
}

// BeginBurst replaces the field with a seed. Each burst of a round has a number of its own, which decides the seeds.
// The caller must keep a copy of the board for EndBurst.
func (b *Board) BeginBurst(number int32) {
	b.rules = b.rules.inBurst()
	b.burst = burst{on: true}
	b.fever = fever{seedsDealt: number * seedsOfABurst}
	b.fever.Active = true
	b.fever.SeedLinks = burstSeedLinks

	b.chain = Chain{}
	b.attack = attackState{}
	b.lastAllClear = 0
	b.status.Chaining = false
	b.control.forgetButtons()
	b.plant(burstSeedLinks)
	b.enter(Waiting, b.rules.SpawnTicks)
}

// inBurst returns the rules with the pieces and the pace of a burst, which are the same for all. Steering stays as it is.
func (r Rules) inBurst() Rules {
	quick := Classic()
	r.Build = quick.Build
	r.DeathCells = quick.DeathCells
	r.SplitTicks = quick.SplitTicks
	r.CollapseTicks = quick.CollapseTicks
	r.BounceTicks = quick.BounceTicks
	r.SpawnTicks = quick.SpawnTicks
	r.Brisk = quick.Brisk
	r.PopTicks = burstPopTicks
	r.Fever.SeedTicks = burstSeedTicks
	return r
}

// CloseBurst stops dealing seeds. StepAside then plays a running chain to its end.
func (b *Board) CloseBurst() { b.burst.closed = true }

// EndBurst goes back to the copy of the board that was taken before BeginBurst. Only the score stays.
func (b *Board) EndBurst(aside logic.Board) {
	score := b.status.Score
	b.CopyFrom(aside)
	b.status.Score = score
	b.control.forgetButtons()
}

// endBurstTurn deals the next seed after a chain, or after too many pieces that popped nothing.
func (b *Board) endBurstTurn(out *logic.Events) {
	links := b.chain.Links
	if links > 0 {
		b.fever.LastSeed = SeedResult{Links: b.fever.SeedLinks, Fired: links}
		b.fever.SeedLinks = min(NextSeedLinks(b.fever.SeedLinks, links, false), burstMostSeedLinks)
	} else {
		b.burst.misses++
	}

	spent := links > 0 || b.burst.misses == burstTries || !b.rules.HasRoom(&b.field)
	if !spent || b.burst.closed {
		b.enter(Waiting, b.rules.SpawnTicks)
		return
	}
	b.burst.misses = 0
	b.shatter(b.field.Filled(), out)
	b.dropSeed(b.fever.SeedLinks, out)
}

// withTrigger returns the seed with two of its colours exchanged, so that its trigger has the given one.
func (s Seed) withTrigger(colour Cell) Seed {
	old := s.Trigger.Colour
	hadOld := s.Field.Holding(old)
	hadNew := s.Field.Holding(colour)
	s.Field.Remove(hadOld.Or(hadNew))
	s.Field.Fill(hadOld, colour)
	s.Field.Fill(hadNew, old)
	s.Trigger.Colour = colour
	return s
}

// InBurst reports whether the board plays a burst's ready-made chains in place of its own field.
func (b *Board) InBurst() bool { return b.burst.on }
