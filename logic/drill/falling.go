package drill

import "rensa/logic"

// Blocks move, land and vanish only on a beat, once in FallTicks. Between beats
// cells are only taken away, which cannot stop a fall, so a block that is marked
// Falling on one beat is sure to arrive on the next.

// vanishing sums up what vanished on a beat.
type vanishing struct {
	blocks int32
	chain  chain // the longest chain that those blocks belonged to
}

// still reports whether a beat would have nothing to do.
func (s *shaft) still() bool { return s.loose.empty() && s.flashing.empty() }

// beat moves the falling blocks a row, and decides what falls next.
func (s *shaft) beat(rules *Rules, out *logic.Events) vanishing {
	for p := range s.falling.points() {
		c := *s.at(p)
		c.moved = true
		s.put(p, cell{})
		s.put(p.below(), c)
	}

	vanished := s.vanish(rules, out)
	hanging := s.unsupported()
	s.land(&hanging, rules, out)
	s.startWobbles(&hanging, vanished.chain, out)
	s.release(rules)
	return vanished
}

// loosen starts the wobble of whatever the digger has just undermined.
func (s *shaft) loosen(out *logic.Events) {
	hanging := s.unsupported()
	s.startWobbles(&hanging, chain{}, out)
}

// unsupported finds the cells that neither the floor nor a flashing cell, which is about to vanish, holds up. Growing
// the support from below lets groups that only hold each other fall together.
func (s *shaft) unsupported() region {
	held := s.flashing
	held[s.floor] = wholeRow
	s.spread(&held, &s.filled, 1, s.floor)
	hanging := s.filled
	hanging.remove(&held)
	return hanging
}

// vanish removes the groups that have flashed for long enough.
func (s *shaft) vanish(rules *Rules, out *logic.Events) vanishing {
	var vanished vanishing
	for p := range s.flashing.points() {
		c := *s.at(p)
		if s.clock-c.since < rules.FlashTicks {
			continue
		}

		group := s.group(p)
		size, middle := group.measure()
		out.Put(middle.event(logic.EventPop, c.kind, int32(c.chain.links)))
		for member := range group.points() {
			s.shatter(member, out)
		}
		vanished.blocks += size
		vanished.chain = vanished.chain.longer(c.chain)
	}
	return vanished
}

// land stops every loose group that is no longer hanging. A group that has touched resting blocks of
// its own colour has become one group with them, and so sticks to them without any further rule.
func (s *shaft) land(hanging *region, rules *Rules, out *logic.Events) {
	landed := s.loose
	landed.remove(hanging)
	for p := range landed.points() {
		if s.loose.has(p) {
			s.rest(p, rules, out)
		}
	}
}

// rest stops the group that has a cell at p. If a fall made the group big enough to vanish, it begins to flash.
func (s *shaft) rest(p Point, rules *Rules, out *logic.Events) {
	group := s.group(p)
	var size, fallen int32
	var cause chain
	for member := range group.points() {
		c := s.at(member)
		size++
		if c.moved {
			fallen++
			cause = cause.longer(c.chain)
		}
	}

	after := cell{kind: s.at(p).kind}
	if fallen > 0 {
		out.Put(p.event(logic.EventLand, after.kind, fallen))
		if size >= rules.VanishSize {
			after.state = Flashing
			after.since = s.clock
			after.chain = chain{cause.links + 1, cause.blocks + int16(size)}
		}
	}

	for member := range group.points() {
		after.hits = s.at(member).hits
		s.put(member, after)
	}
}

// startWobbles makes resting cells that have lost their support wobble, as they do before they fall.
func (s *shaft) startWobbles(hanging *region, cause chain, out *logic.Events) {
	fresh := *hanging
	fresh.remove(&s.loose)
	for p := range fresh.points() {
		group := s.group(p)
		size, middle := group.measure()
		out.Put(middle.event(logic.EventWobble, s.at(p).kind, size))
		for member := range group.points() {
			if fresh.has(member) {
				fresh.set(member, false)
				s.setState(member, Wobbling)
				c := s.at(member)
				c.since = s.clock
				c.chain = cause
			}
		}
	}
}

// release lets each loose group fall, unless part of it has yet to finish its
// wobble or it sits on a group that must wait.
func (s *shaft) release(rules *Rules) {
	var waiting region
	for p := range s.loose.points() {
		waiting.set(p, s.clock-s.at(p).since < rules.WobbleTicks)
	}
	s.spread(&waiting, &s.loose, 1, s.floor)

	for p := range s.loose.points() {
		if waiting.has(p) {
			s.setState(p, Wobbling)
		} else {
			s.setState(p, Falling)
		}
	}
}
