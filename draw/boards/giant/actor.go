// Package giant makes the giant of a boss fight act. It decides what the giant is doing, and package kit draws that.
//
// All that lasts, such as a wind-up or a burst, is read from the fight's state. So the giant is right after a jump in a
// replay. Events only add short reactions. Start reading at Actor.
package giant

import (
	parts "rensa/draw/art/giant"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
)

// chuckleTicks is how long the giant laughs when the team loses a heart.
const chuckleTicks = 72

// Actor is the giant of a fight. Its zero value is ready.
type Actor struct {
	// phase and phaseAge follow the fight's own, but the age goes on growing when the fight is over and stands still.
	phase    boss.Phase
	phaseAge int32

	reaction kit.GiantMood
	reacting countdown
	prop     parts.Prop // what the reaction throws or drops

	owesRage bool // the giant has become enraged, and has not yet been free to show it

	pain    float32 // how hard the last hit was, from 0 to 1
	hurting countdown
}

// A countdown times something short. Its zero value has run out.
type countdown struct{ age, length int32 }

func (c *countdown) running() bool { return c.age < c.length }

func (c *countdown) tick() { c.age = min(c.age+1, c.length) }

// Tick follows one tick of a fight, and its events. Go on calling it when the fight is over.
func (a *Actor) Tick(fight *boss.State, events []logic.Event) {
	a.phaseAge++
	if fight.Phase != a.phase {
		a.phase = fight.Phase
		a.phaseAge = 0
	}
	a.phaseAge = max(a.phaseAge, fight.PhaseAge)
	a.reacting.tick()
	a.hurting.tick()

	for _, e := range events {
		a.notice(fight, e)
	}
	if a.owesRage && fight.Phase == boss.Fighting && !a.reacting.running() {
		a.owesRage = false
		a.react(kit.GiantEnraged, kit.GiantRageTicks, boss.NoMove)
	}
}

func (a *Actor) notice(fight *boss.State, e logic.Event) {
	switch e.Kind {
	case logic.EventBossMove:
		move := boss.Move(e.N)
		a.react(stagings[move].mood, kit.GiantMoveTicks, move)
	case logic.EventBossFoiled:
		a.react(kit.GiantFoiled, kit.GiantFoilTicks, boss.Move(e.N))
	case logic.EventHeartLost:
		a.react(kit.GiantGloating, chuckleTicks, boss.NoMove)
	case logic.EventBossRage:
		a.owesRage = true
	case logic.EventBossHurt:
		a.hurt(e.N, fight.FullHealth)
	default:
	}
}

func (a *Actor) react(mood kit.GiantMood, ticks int32, move boss.Move) {
	a.reaction = mood
	a.reacting = countdown{length: ticks}
	a.prop = stagings[move].prop
}

// hurt has the giant flinch. A hit that takes a twentieth of its health, or more, is as hard as any.
func (a *Actor) hurt(damage, fullHealth int32) {
	const leastPain, hardestShare = 0.35, 20
	hardness := canvas.Unit(hardestShare * float32(damage) / float32(max(fullHealth, 1)))
	a.pain = canvas.Lerp(leastPain, 1, hardness)
	a.hurting = countdown{length: kit.GiantPainTicks}
}

// A staging says what the giant holds up before a move, and how it then makes the move.
type staging struct {
	prop parts.Prop
	mood kit.GiantMood
}

var stagings = [boss.MoveCount]staging{
	boss.Shower:    {parts.GarbageBall, kit.GiantThrowing},
	boss.Grudge:    {parts.GarbageBall, kit.GiantThrowing},
	boss.Hurry:     {parts.TrickOrb, kit.GiantCasting},
	boss.Blindfold: {parts.TrickOrb, kit.GiantCasting},
	boss.Jam:       {parts.TrickOrb, kit.GiantCasting},
	boss.LightsOut: {parts.TrickOrb, kit.GiantCasting},
	boss.Lullaby:   {parts.Pillow, kit.GiantCasting},
	boss.Downpour:  {parts.RainCloud, kit.GiantThrowing},
	boss.InkCloud:  {parts.InkPot, kit.GiantThrowing},
	boss.CaveIn:    {parts.Pickaxe, kit.GiantThrowing},
	boss.Repair:    {parts.Spanner, kit.GiantCasting},
	boss.FoxMirror: {parts.Mirror, kit.GiantCasting},
	boss.PopQuiz:   {parts.QuizPaper, kit.GiantThrowing},
	boss.MoonRocks: {parts.MoonRock, kit.GiantThrowing},
}

// Draw draws the giant in a box, from whose lower edge it rises.
func (a *Actor) Draw(k *kit.Kit, fight *boss.State, box canvas.Rect) {
	mood, moment := a.act(fight)
	moment.Age += k.Between
	moment.PainAge += k.Between
	k.ActingGiant(kit.Giant{Who: fight.Giant, Mood: mood, Box: box}, moment)
}

// act returns what the giant is doing, as of the last tick.
func (a *Actor) act(fight *boss.State) (kit.GiantMood, kit.GiantMoment) {
	moment := kit.GiantMoment{Age: float32(fight.PhaseAge), Enraged: fight.Enraged}
	if fight.Phase == a.phase {
		moment.Age = float32(max(a.phaseAge, fight.PhaseAge))
	}

	switch fight.Phase {
	case boss.Won:
		return kit.GiantBeaten, moment
	case boss.Lost:
		return kit.GiantGloating, moment
	case boss.Opening:
		return kit.GiantDazed, moment
	case boss.Bursting:
		moment.Age += boss.OpeningTicks
		return kit.GiantDazed, moment
	case boss.Striking:
		return kit.GiantStaggering, moment
	default:
		return a.actInPlay(fight)
	}
}

// actInPlay returns what the giant is doing outside a burst. A warning comes before any reaction, since the team must
// see it, and the giant does not flinch in the middle of a reaction.
func (a *Actor) actInPlay(fight *boss.State) (kit.GiantMood, kit.GiantMoment) {
	warning := &fight.Warning
	moment := kit.GiantMoment{Enraged: fight.Enraged}
	if a.reacting.running() && warning.Move == boss.NoMove {
		moment.Age = float32(a.reacting.age)
		moment.Prop = a.prop
		return a.reaction, moment
	}

	if a.hurting.running() {
		moment.Pain = a.pain
		moment.PainAge = float32(a.hurting.age)
	}
	if warning.Move == boss.NoMove {
		return kit.GiantIdle, moment
	}
	moment.Age = float32(warning.Ticks - warning.TicksLeft)
	moment.Progress = moment.Age / float32(max(warning.Ticks, 1))
	moment.Prop = stagings[warning.Move].prop
	return kit.GiantWindingUp, moment
}

// Rehearse draws all that the giant may come to show in a box. The canvas must be rehearsing.
func (a *Actor) Rehearse(k *kit.Kit, fight *boss.State, box canvas.Rect) {
	k.RehearseGiant(fight.Giant, box)
}

// Target is the point at which hits land on a giant in a box.
func Target(box canvas.Rect) canvas.Point { return kit.NewGiantFrame(box).At(parts.HeadCentre) }

// Source is the point from which the moves of a giant in a box set out.
func Source(box canvas.Rect) canvas.Point { return kit.NewGiantFrame(box).At(parts.PropCentre) }
