package puyobot

import "rensa/logic/puyo"

// valuation gives a player's next chain its worth, in points. Where the rules do not attack
// by points, it converts the chain's garbage into points, so that the searches need only one scale.
type valuation struct {
	rules      *puyo.Rules
	perGarbage int32 // the points that make one garbage
	bonus      int32 // the garbage that an all clear has added to the next chain
	carried    int32 // the points left over from earlier chains, which count towards the next
	versus     bool  // there is a rival to attack
}

func valuationOf(s *puyo.VisibleState, versus bool) valuation {
	v := valuation{rules: s.Rules, perGarbage: s.Rules.Target(s.Ticks), versus: versus}
	if versus && s.AllClearBonus {
		v.bonus = s.Rules.AllClearGarbage
	}
	if versus {
		v.carried = s.Carried
	}
	return v
}

// worth is a chain's attack if there is a rival, and otherwise its score.
func (v *valuation) worth(c puyo.Chain) int32 {
	if v.versus && v.rules.Attack != puyo.AttackPoints {
		return (v.rules.Garbage(c) + v.bonus) * v.perGarbage
	}
	return c.Score + v.carried + v.bonus*v.perGarbage
}

// garbage is what a chain sends.
func (v *valuation) garbage(c puyo.Chain) int32 { return v.worth(c) / v.perGarbage }

// unsent is the garbage that the rest of a running chain will make.
func (v *valuation) unsent(soFar, whole puyo.Chain) int32 {
	switch soFar.Links {
	case whole.Links:
		return 0
	case 0:
		return v.garbage(whole)
	default:
		return v.garbage(whole) - v.garbage(soFar)
	}
}

// plainChain is the chain of so many links with four puyos in each.
func (v *valuation) plainChain(links int32) puyo.Chain {
	c := puyo.Chain{Links: min(links, puyo.MaxLinks)}
	for _, power := range v.rules.ChainPower[:c.Links] {
		c.Score += 10 * puyo.PopSize * max(power+v.rules.ColourBonus[0]+v.rules.GroupBonus[0], 1)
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
