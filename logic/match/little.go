package match

import "rensa/logic/puyo"

// This file has what the dial does to each game's rules, which is mostly what Little does for a small child. A rule that
// is easier already stays as it is. Replays depend on these values, as they do on the table of handicaps.

const (
	littleColours  = 3
	littleSlowness = 2 // how many times as long a piece falls and rests, a block wobbles, and air and fever last
	littlePop      = 3 // the least garbage that a link makes in Rensa, before the dial multiplies it
	littleClear    = 1 // the least lines that a clear makes in Blocks, before the dial multiplies them
	littleRows     = 2 // the most rows of garbage that fall or rise at a time
	littleLamps    = 2 // the most lamps of fever's gauge that are left to light
	littleWeakness = 4 // what the chain power of fever is divided by
)

// handicapPuyo gives a small child three colours, slower pieces, an attack for every pop, and little garbage at a time.
func handicapPuyo(s *Setup, r *Rules, h Handicap) {
	if !h.Gentle {
		return
	}
	rules := &r.Puyo
	// A starting field keeps all its colours in play, or some of its puyos could never pop.
	needed := max(littleColours, s.Field.Colours().Count())
	rules.Colours = min(rules.Colours, needed)
	rules.FallTicks *= littleSlowness
	rules.LockTicks *= littleSlowness
	rules.LeastAttack = littlePop
	rules.MaxGarbage = min(rules.MaxGarbage, littleRows*puyo.Width)
	switch {
	case rules.Fever.Mode == puyo.GaugeFever:
		easeFever(&rules.Fever)
	case rules.Attack == puyo.AttackPoints:
		// Chains send far more where attacks go by points, so the child's points count double.
		rules.TargetPoints = max(rules.TargetPoints/2, 1)
	}
}

// easeFever lets a small child reach fever by popping alone, and gives it as many pieces there as others get. So many
// seeds at their full power would leave even a good player no game, so they are weaker.
func easeFever(fever *puyo.FeverRules) {
	fever.PopsLightLamps = true
	fever.StartLamps = max(fever.StartLamps, fever.Lamps-littleLamps)
	fever.Seconds *= littleSlowness
	fever.MostSeconds *= littleSlowness
	for link := range fever.ChainPower {
		fever.ChainPower[link] /= littleWeakness
	}
}

// handicapTetro gives a small child slower pieces that never speed up, an attack for every line, and little garbage at
// a time.
func handicapTetro(_ *Setup, r *Rules, h Handicap) {
	if !h.Gentle {
		return
	}
	rules := &r.Tetro
	rowTime := littleSlowness * rules.Gravity[0]
	for level := range rules.Gravity {
		rules.Gravity[level] = max(rules.Gravity[level], rowTime)
	}
	rules.LockDelay *= littleSlowness
	rules.GarbageCap = min(rules.GarbageCap, littleRows)
	rules.Scoring.Attack.Least = littleClear
}

// handicapDrill sets the depth of a race. It also gives a small child more air, and more time to dodge loose blocks.
func handicapDrill(_ *Setup, r *Rules, h Handicap) {
	rules := &r.Drill
	rules.RaceDepth = rules.RaceDepth * h.Distance / 100
	if h.Gentle {
		rules.AirTicks *= littleSlowness
		rules.WobbleTicks *= littleSlowness
	}
}
