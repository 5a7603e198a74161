package puyobot

import "rensa/logic/puyo"

// This file has the play around a fever gauge: what its lamps are worth, and when to hold the main chain back.

const (
	// feverPercent is the part of a faultless fever's worth that a player counts on.
	feverPercent = 60
	// lampPercent is what a lamp is worth before the gauge is full, in percent of its share of the fever.
	lampPercent = 50
	// asidePercent is what a main chain is worth that is put aside during a fever, in percent of one that is fired.
	asidePercent = 60
	// lampRating is what a lamp adds to the rating of a line. It is about what a link of the main chain adds.
	lampRating = 3000
)

// gauge is what the planner knows of the lamps. It is the zero value unless cancelling garbage can light one.
type gauge struct {
	unlit int32 // the lamps that are still to light
	fever int32 // the worth of the fever that they lead to
	lamp  int32 // the worth of one of them
}

// hasGauge reports whether a board's lamps can be lit now.
func hasGauge(s *puyo.VisibleState) bool {
	return s.Rules.Fever.Mode == puyo.GaugeFever && !s.Fever.Active
}

// unlitLamps is the lamps that a board with a gauge lacks.
func unlitLamps(s *puyo.VisibleState) int32 { return s.Rules.Fever.Lamps - s.Fever.Lamps }

// gaugeOf describes the gauge of a player who takes turnTicks over a piece, and lacks so many lamps.
func gaugeOf(s *puyo.VisibleState, unlit, turnTicks int32) gauge {
	fever := feverWorth(s, turnTicks)
	lamp := fever / s.Rules.Fever.Lamps * lampPercent / 100
	return gauge{unlit: unlit, fever: fever, lamp: lamp}
}

// feverWorth estimates the worth of the chains of a board's next fever, or of the rest of the fever that it is in.
func feverWorth(s *puyo.VisibleState, turnTicks int32) int32 {
	const (
		mostSeeds     = 8 // This bounds a fever without a timer.
		turnsForASeed = 3
	)
	rules := *s.Rules
	if !s.Fever.Active {
		rules = rules.InFever()
	}
	v := valuation{rules: &rules, perGarbage: rules.Target(s.Ticks), versus: true}

	var worth int32
	links := s.Fever.SeedLinks
	ticksLeft := s.Fever.TicksLeft
	for range mostSeeds {
		ticksLeft -= rules.Fever.SeedTicks + turnsForASeed*turnTicks + chainTicks(&rules, links)
		worth += v.worth(v.plainChain(links))
		if s.Fever.Timed && ticksLeft <= 0 {
			break
		}
		ticksLeft += puyo.TicksEarned(links)
		links = puyo.NextSeedLinks(links, links, false)
	}
	return worth / 100 * feverPercent
}

// cancellingLinks estimates how many links it takes to cancel the garbage, up to the given number.
func (v *valuation) cancellingLinks(garbage, most int32) (links int32) {
	for links < most && garbage > 0 {
		links++
		if v.garbage(v.plainChain(links)) >= garbage {
			break
		}
	}
	return links
}

// lightLamps lights a lamp on a node for each link of its chain that cancels some of the waiting garbage.
// It returns the worth of all the lamps that the line has lit.
func (s *search) lightLamps(n *node, links, waiting int32) int32 {
	lit := s.valuation.cancellingLinks(waiting, min(links, s.gauge.unlit-n.lamps))
	n.lamps += lit
	n.cost += lampRating * lit
	if !s.entersFever(n) {
		return n.lamps * s.gauge.lamp
	}

	// The field comes back after the fever, with whatever is left of the main chain.
	var h puyo.Heights
	h.Measure(&n.field)
	_, mainLinks := s.rateBestChain(&n.field, &h)
	aside := s.valuation.worth(s.valuation.plainChain(mainLinks))
	return s.gauge.fever + aside/100*asidePercent
}

// entersFever reports whether a line has filled the gauge. Such a line ends, since nobody knows the seed that follows.
func (s *search) entersFever(n *node) bool { return n.lamps > 0 && n.lamps == s.gauge.unlit }

// nearFever reports whether the rival is in fever, or one lamp from it.
func (r *rival) nearFever() bool {
	return r.state.Fever.Active || hasGauge(&r.state) && unlitLamps(&r.state) <= 1
}

// feverReply estimates the garbage with which the rival can answer in fever, if it has built a chain of so many links.
// That is none if even a link more would not fill its gauge.
func (r *rival) feverReply(links int32) int32 {
	s := &r.state
	reachesFever := s.Fever.Active || hasGauge(s) && unlitLamps(s) <= links+1
	if !reachesFever {
		return 0
	}
	return feverWorth(s, r.turnTicks) / r.valuation.perGarbage
}
