package puyo

import "rensa/logic"

// This file plays a chain out on a board, link by link. What pops, and what it scores, is worked out in resolve.go.

// attackState is what a board carries from one link's attack to the next.
type attackState struct {
	points    int32 // left over from earlier links, and too few to make one garbage
	dropBonus int32 // points from soft drop, which join the next attack
	sent      int32 // garbage that the running chain has sent, unless the attack goes by points
	allClear  bool  // the field was emptied, so the next link sends a bonus
}

// attack returns the garbage of the link that has just been added to the chain.
func (a *attackState) attack(rules *Rules, chain Chain, link Link, ticks int32) int32 {
	var garbage int32
	if rules.Attack == AttackPoints {
		target := rules.Target(ticks)
		a.points += link.Score + a.dropBonus
		a.dropBonus = 0
		garbage = a.points / target
		a.points %= target
	} else {
		if chain.Links == 1 {
			a.sent = 0
		}
		garbage = max(rules.Garbage(chain)-a.sent, 0)
		a.sent += garbage
	}

	garbage = max(garbage, rules.LeastAttack)
	if a.allClear {
		garbage += rules.AllClearGarbage
		a.allClear = false
	}
	return garbage
}

// pop begins the next link, and reports whether there is one.
func (b *Board) pop(out *logic.Events) bool {
	link, pops := b.field.NextLink(&b.rules.Scoring, b.chain.Links)
	if !pops {
		return false
	}
	b.link = link
	b.chain = b.chain.Then(link)
	b.enter(Popping, b.rules.PopTicks)

	b.status.Chaining = true
	b.status.Score += int64(link.Score)
	b.status.Attack = b.attack.attack(&b.rules, b.chain, link, b.ticks)
	b.status.BestChain = max(b.status.BestChain, b.chain.Links)
	b.status.Feat = b.status.BestChain
	b.status.BestChainScore = max(b.status.BestChainScore, b.chain.Score)

	middle := link.Middle()
	out.Put(logic.Event{Kind: logic.EventPop, N: b.chain.Links, X: int16(middle.X), Y: int16(middle.Y)})
	if b.rules.Fever.PopsLightLamps {
		b.Hear(FeverNews{Lamps: 1}, out)
	}

	levelBefore := b.level()
	b.cleared += int32(link.Popped.Count())
	if b.level() > levelBefore {
		out.Add(logic.EventLevelUp, b.level())
	}
	return true
}

// finaleLinks is the shortest chain whose end is announced.
const finaleLinks = 5

// Middle is the cell nearest to the centre of what pops.
func (l Link) Middle() Spot {
	var sum Spot
	l.Popped.each(func(x, y int) {
		sum.X += x
		sum.Y += y
	})
	n := max(l.Popped.Count(), 1)
	return Spot{(sum.X + n/2) / n, (sum.Y + n/2) / n}
}

// collapse removes the puyos that have been flashing, and lets those above them fall.
func (b *Board) collapse(out *logic.Events) {
	b.shatter(b.link.Popped, out)
	b.shatter(b.link.Garbage, out)
	b.falls = b.field.collapse(b.link)
	b.falls.Ticks = b.rules.CollapseTicks.For(b.falls.Longest)
	b.enter(Settling, b.rules.settleTicks(b.falls.Longest))
	if b.chain.Links >= finaleLinks && !b.field.joins().popping().Any() {
		out.Add(logic.EventFinale, b.chain.Links)
	}
}

// settleTicks is the pause after a pop that lets puyos fall the given rows.
func (r *Rules) settleTicks(rows int) int32 {
	if rows == 0 {
		return 0
	}
	return r.CollapseTicks.For(rows) + r.BounceTicks
}

// shatter reports that the puyos of a set vanish, so that they can be drawn bursting.
func (b *Board) shatter(m Mask, out *logic.Events) {
	m.each(func(x, y int) {
		out.Put(logic.Event{Kind: logic.EventShatter, Colour: uint8(b.field.At(x, y)), X: int16(x), Y: int16(y)})
	})
}

// endChain closes the turn's chain, if there was one, and rewards an all clear, which is an emptied field.
func (b *Board) endChain(out *logic.Events) {
	if b.status.Chaining && b.field == (Field{}) && !b.burst.on {
		b.status.Score += int64(b.rules.AllClearScore)
		b.attack.allClear = b.rules.AllClearGarbage > 0
		b.lastAllClear = b.ticks
		out.Add(logic.EventAllClear, 0)
		b.rewardAllClear(out)
	}
	b.status.Chaining = false
}
