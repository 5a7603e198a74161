package kit

import (
	"rensa/draw/art/cast"
	"rensa/draw/art/giant"
	"rensa/draw/canvas"
)

// This file says how a giant moves in each mood. Distances are in the giant's own units, and the team is to the left.
// With reduced motion a giant still changes its pose, but does not sway, shake or travel.

// These are the lengths of what a giant does, in ticks.
const (
	GiantMoveTicks = 50
	GiantFoilTicks = 80
	GiantRageTicks = 90
	GiantPainTicks = 32
	GiantFallTicks = giantSinkAt + 70

	giantReelTicks = 70 // a burst's hit throws the giant about, before it is dazed again
	giantSinkAt    = 80 // a beaten giant reels for this long, and then sinks
	giantLandAt    = giantSinkAt + 24
)

// giantSunk is how far a beaten giant has sunk. Its chin then rests on the edge.
const giantSunk = 112

// A giantPose is which parts of a giant show, and how far each is from its place.
type giantPose struct {
	enraged bool
	face    giant.Expression
	arms    [2]giant.Gesture // the left one first
	prop    heldProp

	body   canvas.Point
	head   canvas.Point    // from its place on the body
	hands  [2]canvas.Point // from their places on the body
	squash float32         // of the head; positive is flatter
}

// A heldProp is a prop in or near a giant's hand.
type heldProp struct {
	kind  giant.Prop
	at    canvas.Point
	zoom  float32
	faded float32 // from 0 for opaque to 1 for gone
}

func (p *giantPose) headAt() canvas.Point {
	return giant.HeadCentre.Plus(p.body.X+p.head.X, p.body.Y+p.head.Y)
}

func (p *giantPose) armAt(side int) canvas.Point {
	return p.body.Plus(p.hands[side].X, p.hands[side].Y)
}

// hold puts a prop over the raised left hand. Its underside stays on the hand, whatever the zoom.
func (p *giantPose) hold(kind giant.Prop, zoom float32) {
	const propRadius = 50
	hand := p.armAt(0).Plus(0, propRadius*(1-zoom))
	p.prop = heldProp{kind: kind, at: giant.PropCentre.Plus(hand.X, hand.Y), zoom: zoom}
}

func bothArms(gesture giant.Gesture) [2]giant.Gesture { return [2]giant.Gesture{gesture, gesture} }

func (k *Kit) giantPoseAt(g Giant, moment *GiantMoment) giantPose {
	var pose giantPose
	switch {
	case g.Mood == GiantBeaten:
		pose = k.fallingPose(moment.Age)
	case g.Mood == GiantGloating:
		pose = k.gloatingPose()
	case g.Mood == GiantWindingUp:
		pose = k.windingPose(moment)
	case g.Mood == GiantThrowing:
		pose = k.throwingPose(moment)
	case g.Mood == GiantCasting:
		pose = k.castingPose(moment)
	case g.Mood == GiantFoiled:
		pose = k.foiledPose(moment)
	case g.Mood == GiantStaggering && moment.Age < giantReelTicks:
		pose = k.reelingPose(moment.Age)
	case g.Mood == GiantStaggering, g.Mood == GiantDazed:
		pose = k.dazedPose(moment.Age)
	case g.Mood == GiantEnraged && moment.Age < GiantRageTicks:
		pose = k.ragingPose(moment.Age)
	default:
		pose = k.idlePose(g)
	}

	// A fall knocks the rage out of a giant.
	fallen := g.Mood == GiantBeaten && moment.Age >= giantLandAt
	pose.enraged = (moment.Enraged || g.Mood == GiantEnraged) && !fallen
	if moment.Pain > 0 {
		k.flinch(&pose, moment)
	}
	return pose
}

// idlePose has a giant breathe to the music, in the manner of its small self. The head and the hands follow the body a
// little late, which makes it look heavy.
func (k *Kit) idlePose(g Giant) giantPose {
	const blinkEvery, blinkTicks, blinkStagger = 230, 8, 83
	way := &cast.Characters[g.Who].Idling
	part := k.Beat() / max(way.Beats, 2)
	if way.Jerky {
		part = float32(int(4*part)) / 4
	}

	pose := giantPose{face: giant.Smug, arms: [2]giant.Gesture{giant.Leaning, giant.Holding}}
	ownClock := int(k.Sway()) + blinkStagger*int(g.Who)
	if ownClock%blinkEvery >= blinkEvery-blinkTicks {
		pose.face = giant.Blinking
	}
	depth := 5 + way.Hop/3
	pose.body.Y = depth * canvas.Pulse(part)
	pose.head = pt(way.Sway*canvas.Sin(part/2), 5*canvas.Pulse(part-0.12))
	pose.hands[0].Y = -pose.body.Y // This hand stays on the edge.
	pose.hands[1].Y = 6 * canvas.Pulse(part-0.25)
	return pose
}

// windingPose has a giant hold up a prop that grows. It rears back, and trembles as the time runs out.
func (k *Kit) windingPose(moment *GiantMoment) giantPose {
	const lastPart = 0.25
	urgency := canvas.Unit((moment.Progress - (1 - lastPart)) / lastPart)
	reared := k.Moving(moment.Progress, 0)

	pose := giantPose{face: giant.Glaring, arms: [2]giant.Gesture{giant.Raised, giant.Holding}}
	if urgency > 0 {
		pose.arms[1] = giant.Raised
	}
	pose.body = pt(8*reared+2.5*urgency*canvas.Sin(k.Sway()/7), -12*reared)
	pose.head = pt(6*reared, 8*reared)
	pose.squash = k.Moving(0.06*Wobble(moment.Age, 14), 0)
	pose.hands[0].Y = k.Moving(26*(1-EaseOut(moment.Age/12)), 0) + 4*canvas.Sin(k.Beat()/2)

	grown := EaseOut(moment.Age/14) * canvas.Lerp(0.8, 1, canvas.Unit(2*moment.Progress))
	pose.hold(moment.Prop, k.Moving(grown, 1))
	return pose
}

// throwingPose has a giant lunge at the team, and its prop fly from its hand.
func (k *Kit) throwingPose(moment *GiantMoment) giantPose {
	const lungeTicks, flightTicks = 6, 14
	age := moment.Age
	lunge := k.Moving(EaseOut(age/lungeTicks)*(1-canvas.Unit((age-20)/(GiantMoveTicks-20))), 0)

	pose := giantPose{face: giant.Roaring, arms: [2]giant.Gesture{giant.Thrust, giant.Raised}}
	pose.body = pt(-14*lunge, 12*lunge)
	pose.head = pt(-16*lunge, 10*lunge)
	pose.squash = k.Moving(-0.08*Wobble(age, 16), 0)

	if flown := age / flightTicks; flown < 1 && !k.Look.ReduceMotion {
		at := giant.PropCentre.Plus(-50*flown, -40*flown)
		pose.prop = heldProp{kind: moment.Prop, at: at, zoom: 1 + 0.3*flown, faded: flown * flown}
	}
	return pose
}

// castingPose has a giant thrust its prop up, and laugh as the prop swells and fades away.
func (k *Kit) castingPose(moment *GiantMoment) giantPose {
	part := canvas.Unit(moment.Age / GiantMoveTicks)
	stretched := k.Moving(EaseOut(4*part)*canvas.Unit(3-3*part), 0)

	pose := giantPose{face: giant.Laughing, arms: bothArms(giant.Raised)}
	pose.body.Y = -14 * stretched
	pose.hands[0].Y = -14 * stretched
	pose.squash = k.Moving(-0.08*Wobble(moment.Age, 16), 0)
	pose.hold(moment.Prop, k.Moving(1+0.3*EaseOut(part), 1))
	pose.prop.faded = canvas.Unit(3*part - 2)
	return pose
}

// foiledPose has a giant start, and watch its prop drop out of sight.
func (k *Kit) foiledPose(moment *GiantMoment) giantPose {
	const gravity = 0.45
	age := moment.Age
	pose := giantPose{face: giant.Shocked, arms: bothArms(giant.Cowering)}
	pose.body.Y = k.Moving(-14*Wobble(age, 30), 0)
	pose.head.X = k.Moving(7*canvas.Sin(age/20)*canvas.Unit(1-age/GiantFoilTicks), 0)
	pose.squash = k.Moving(-0.1*Wobble(age, 16), 0)

	if !k.Look.ReduceMotion {
		at := giant.PropCentre.Plus(-age/3, gravity*age*age/2-5*age)
		pose.prop = heldProp{kind: moment.Prop, at: at, zoom: 1}
	}
	return pose
}

// dazedPose has a giant slump and keep still.
func (k *Kit) dazedPose(age float32) giantPose {
	slump := k.Moving(EaseOut(age/24), 1)
	pose := giantPose{face: giant.Dizzy, arms: bothArms(giant.Leaning)}
	pose.body.Y = 16 * slump
	pose.head.Y = 14 * slump
	pose.hands = [2]canvas.Point{pt(0, -8*slump), pt(0, -8*slump)}
	return pose
}

// reelingPose has a giant thrown back by a great hit, and rock to and fro with its arms out.
func (k *Kit) reelingPose(age float32) giantPose {
	const rockTicks = 48
	strength := k.Moving(canvas.Unit(1-age/(1.5*giantSinkAt)), 0)
	rocked := strength * canvas.Cos(age/rockTicks)
	followed := strength * canvas.Cos((age-4)/rockTicks)

	pose := giantPose{face: giant.Wincing, arms: bothArms(giant.Thrust)}
	if followed < 0 {
		pose.face = giant.Dizzy
	}
	pose.body = pt(18*rocked, k.Moving(16*age/giantReelTicks, 0))
	pose.head = pt(14*followed, 0)
	pose.squash = k.Moving(0.16*Wobble(age, 20), 0)
	flail := 12 * canvas.Sin(k.Sway()/18)
	pose.hands = [2]canvas.Point{pt(0, flail), pt(0, -flail)}
	return pose
}

// ragingPose has a giant rise, roar and shake its fists.
func (k *Kit) ragingPose(age float32) giantPose {
	fury := k.Moving(EaseOut(age/10)*canvas.Unit((GiantRageTicks-age)/20), 0)
	pose := giantPose{face: giant.Roaring, arms: bothArms(giant.Raised)}
	pose.body = pt(3*fury*canvas.Sin(age/7), -16*fury)
	pose.head.X = 5 * fury * canvas.Sin(age/9)
	pose.squash = k.Moving(-0.12*Wobble(age, 18), 0)
	pump := 9 * fury * canvas.Sin(age/20)
	pose.hands = [2]canvas.Point{pt(0, pump), pt(0, -pump)}
	return pose
}

// fallingPose has a giant reel, sink until its chin lands on the edge, and then give up with good grace.
func (k *Kit) fallingPose(age float32) giantPose {
	const surrenderAt = GiantFallTicks - 14
	switch {
	case age < giantSinkAt:
		return k.reelingPose(age)
	case age < giantLandAt:
		part := k.Moving((age-giantSinkAt)/(giantLandAt-giantSinkAt), 0)
		pose := giantPose{face: giant.Shocked, arms: bothArms(giant.Raised)}
		pose.body.Y = canvas.Lerp(k.Moving(16, 0), giantSunk, part*part)
		return pose
	case age < surrenderAt:
		pose := giantPose{face: giant.Dizzy, arms: bothArms(giant.Cowering), body: pt(0, giantSunk)}
		pose.squash = k.Moving(0.18*Wobble(age-giantLandAt, 26), 0)
		return pose
	}

	pose := giantPose{face: giant.Sheepish, arms: [2]giant.Gesture{giant.Raised, giant.Cowering}, body: pt(0, giantSunk)}
	pose.head.Y = 3 * canvas.Pulse(k.Sway()/120)
	hidden := k.Moving(1-EaseOut((age-surrenderAt)/14), 0)
	pose.hands[0] = pt(6*canvas.Sin(k.Sway()/50), 120*hidden)
	pose.hold(giant.WhiteFlag, 1)
	return pose
}

// gloatingPose has a giant shake with laughter.
func (k *Kit) gloatingPose() giantPose {
	const laughTicks = 24
	part := k.Sway() / laughTicks
	pose := giantPose{face: giant.Laughing, arms: [2]giant.Gesture{giant.Holding, giant.Raised}}
	pose.body.Y = -8 * canvas.Pulse(part)
	pose.head.Y = -7 * canvas.Pulse(part-0.15)
	pose.hands[1].Y = 8 * canvas.Sin(part/2)
	return pose
}

// flinch adds a hit to any pose. The arms go on with what they were doing, so that a wind-up is never hidden.
func (k *Kit) flinch(pose *giantPose, moment *GiantMoment) {
	knock := k.Moving(moment.Pain*Wobble(moment.PainAge, GiantPainTicks), 0)
	pose.face = giant.Wincing
	pose.body.X += 8 * knock
	pose.head.X += 16 * knock
	pose.squash = k.Moving(0.12*moment.Pain*Wobble(moment.PainAge, 12), 0)
}
