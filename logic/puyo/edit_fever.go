package puyo

import "rensa/logic"

// This file has what may be done to a board's fever from outside the rules, as in training and in lessons.

// SetSeed starts afresh on a seed of the given length. A piece in the air starts again from the top.
func (b *Board) SetSeed(seed Seed, links int32) {
	b.fever.LastSeed = SeedResult{}
	b.replaceSeed(seed, links)
}

func (b *Board) replaceSeed(seed Seed, links int32) {
	b.fever.SeedLinks = links
	b.fever.Trigger = seed.Trigger
	b.SetField(seed.Field)
}

// ExchangeSeed lets another seed fall in place of the one that has begun to fall in this tick.
// It corrects the length that the tick's events have reported.
func (b *Board) ExchangeSeed(seed Seed, links int32, out *logic.Events) {
	b.replaceSeed(seed, links)
	b.showSeedFalling()

	for i := range out.List {
		if out.List[i].Kind == logic.EventSeed {
			out.List[i].N = links
		}
	}
}

// BeginFever fills the gauge of a board that waits for its next piece, and starts the fever.
func (b *Board) BeginFever(out *logic.Events) {
	b.fever.Lamps = b.rules.Fever.Lamps
	b.enterFever(out)
}

// RewindTimer sets the timer back to what a fever begins with.
func (b *Board) RewindTimer() { b.fever.TicksLeft = b.rules.Fever.Seconds * logic.TicksPerSecond }

// forgetFever empties the gauge, and ends a fever that it has started. The field stays as it is.
func (b *Board) forgetFever() {
	if b.rules.Fever.Mode != GaugeFever {
		return
	}
	if b.fever.Active {
		b.setInFever(false)
		b.fever.Aside = Field{}
	}
	b.fever.SeedLinks = b.rules.Fever.SeedLinks
	b.resetGauge()
}
