package netplay

import "rensa/logic"

// drift keeps two clocks together: the side that is ahead leaves out a tick now and then.
type drift struct {
	excess int32 // of the own lead over the rival's, smoothed, in 256ths of a tick; half of it is the own advantage
	since  int32 // ticks since one was left out
}

func (d *drift) note(own, rival int32) { d.excess += ((own-rival)<<8 - d.excess) / 32 }

// yields reports whether to leave this tick out. It does so more often the further ahead it is, and
// freely while nobody would notice.
func (d *drift) yields(unnoticed bool) bool {
	advantage := d.excess >> 9
	interval := int32(4)
	if advantage > 0 && !unnoticed {
		interval = max(logic.TicksPerSecond/advantage, interval)
	}
	d.since++
	if advantage < 2 || d.since < interval {
		return false
	}
	d.excess = d.excess - 2<<8
	d.since = 0
	return true
}

// playout paces the rival's picture. Pads come unevenly, so it keeps as many in hand as the last second has needed.
type playout struct {
	fewest  int32 // in hand, in this second
	age     int32
	surplus int32 // still to be caught up
}

// due is how many of the ticks in hand to play now.
func (p *playout) due(inHand int32) int32 {
	due := min(inHand, 1)
	if inHand > Lag || inHand > 1 && p.surplus > 0 {
		due = 2
		p.surplus = p.surplus - 1
	}
	p.fewest = min(p.fewest, inHand-due)
	p.age++
	if p.age == logic.TicksPerSecond {
		*p = playout{fewest: Lag, surplus: p.fewest}
	}
	return due
}
