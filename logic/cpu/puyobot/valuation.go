package puyobot

import "rensa/logic/puyo"

// valuation values chains in points, whatever the rules reward.
type valuation struct {
	rules   *puyo.Rules
	unit    int32 // the worth of one garbage
	bonus   int32 // garbage that an all clear has added to the next chain
	carried int32 // points that go towards its garbage
	versus  bool
}

func valuationOf(s *puyo.VisibleState, versus bool) valuation {
	t := valuation{rules: s.Rules, unit: s.Rules.Target(s.Ticks), versus: versus}
	if versus && s.AllClearBonus {
		t.bonus = s.Rules.AllClearGarbage
	}
	if versus {
		t.carried = s.Carried
	}
	return t
}

// worth is a chain's attack against a rival, and its score alone.
func (t *valuation) worth(c puyo.Chain) int32 {
	if t.versus && t.rules.Attack != puyo.AttackPoints {
		return (t.rules.Garbage(c) + t.bonus) * t.unit
	}
	return c.Score + t.carried + t.bonus*t.unit
}

func (t *valuation) garbage(c puyo.Chain) int32 { return t.worth(c) / t.unit }

// unsent is the garbage that the rest of a running chain will make.
func (t *valuation) unsent(soFar, whole puyo.Chain) int32 {
	switch soFar.Links {
	case whole.Links:
		return 0
	case 0:
		return t.garbage(whole)
	default:
		return t.garbage(whole) - t.garbage(soFar)
	}
}

// plain is the chain of so many links with four puyos in each.
func (t *valuation) plain(links int32) puyo.Chain {
	c := puyo.Chain{Links: min(links, puyo.MaxLinks)}
	for _, power := range t.rules.ChainPower[:c.Links] {
		c.Score += 10 * puyo.PopSize * max(power+t.rules.ColourBonus[0]+t.rules.GroupBonus[0], 1)
		c.Cleared += puyo.PopSize
	}
	return c
}

// linkTicks is how long a typical link takes.
func linkTicks(r *puyo.Rules) int32 { return r.PopTicks + r.CollapseTicks.For(2) + r.BounceTicks }

// chainTicks is how long a typical chain takes. Often nothing falls after its last link.
func chainTicks(r *puyo.Rules, links int32) int32 {
	return links*linkTicks(r) - (linkTicks(r)-r.PopTicks)/3
}

// settleTicks is the wait after a lock that pops nothing, for a pair that splits by so many rows.
func settleTicks(r *puyo.Rules, split int32) int32 {
	if r.Brisk {
		return 0
	}
	return r.SplitTicks.For(int(split)) + r.BounceTicks
}
