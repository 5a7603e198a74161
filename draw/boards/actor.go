package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
)

// hurtTicks is how long a character that has lost looks hurt, before it looks sad.
const hurtTicks = 50

// actor is a seat's character. Its pose follows the board's state, except while it reacts to an event.
type actor struct {
	who    logic.Character
	outfit logic.Outfit

	pose    cast.Pose // as of the last tick
	posedAt float32   // when the actor took its pose, or struck it again

	reaction    cast.Pose
	reactsUntil float32
}

// react has the actor strike a pose and hold it for the given ticks.
func (a *actor) react(p *Painter, pose cast.Pose, ticks float32) {
	a.hold(p, pose, ticks)
	a.posedAt = p.Now
}

// hold keeps the actor in a pose for the given ticks, without striking it again.
func (a *actor) hold(p *Painter, pose cast.Pose, ticks float32) {
	a.reaction = pose
	a.reactsUntil = p.Now + ticks
}

// pose is the pose that the seat's character should have now.
func (s *seatView) pose(p *Painter) cast.Pose {
	over := s.arena.Round.Over
	switch {
	case over && s.won():
		return cast.Win
	case s.beaten() && s.sinceStopped(p) < hurtTicks:
		return cast.Hurt
	case s.beaten():
		return cast.Lose
	case over && s.arena.SinceOver < hurtTicks:
		return cast.Hurt
	case over:
		return cast.Lose
	case s.enteringFever():
		return cast.Win
	case s.spectacle.presence(p) > 0 && s.spectacle.move() != noMove:
		return cast.MovePose(s.spectacle.move())
	case p.Now < s.actor.reactsUntil:
		return s.actor.reaction
	case s.status().Chaining && !s.combos, s.spectacle.presence(p) > 0:
		return cast.Attack
	case s.status().Danger, s.shownTray(p) >= s.heavyGarbage:
		return cast.Panic
	case s.inPassingFever():
		return cast.Attack
	}
	return cast.Idle
}

func (s *seatView) tickActor(p *Painter) {
	if pose := s.pose(p); pose != s.actor.pose {
		s.actor.pose = pose
		s.actor.posedAt = p.Now
	}
}

func (s *seatView) drawActor(p *Painter) { s.drawActorIn(p, s.pose(p)) }

func (s *seatView) drawActorIn(p *Painter, pose cast.Pose) {
	p.Character(kit.Actor{
		Who:    s.actor.who,
		Outfit: s.actor.outfit,
		Pose:   pose,
		Side:   s.layout.Side,
		Feet:   s.layout.Actor.Feet,
		Size:   s.actorSize(pose),
		Age:    p.Now - s.actor.posedAt,
	})
}

// actorSize is the size of the character in a pose. A move needs more room than other poses, so it shrinks if it would
// leave the screen or run into what is above it.
func (s *seatView) actorSize(pose cast.Pose) float32 {
	actor := s.layout.Actor
	move, isMove := pose.Move()
	if !isMove {
		return actor.Size
	}

	size := min(actor.Size, 100*(logic.ScreenWidth-actor.Feet.X)/cast.MoveReach)
	if moveRanks[move] >= cutInRank {
		size = min(size, 100*(actor.Feet.Y-s.ceiling())/cast.MoveHeight)
	}
	return size
}

// ceiling is the y up to which a grand move may reach: a little into the cut-in or the name plate over the character.
func (s *seatView) ceiling() float32 {
	const overlap = 12
	plate := s.layout.Party.Plate
	switch {
	case s.inFight() && plate.Holds(pt(s.layout.Actor.Feet.X, plate.Centre().Y)):
		return plate.Bottom() - overlap
	case s.layout.InParty(), s.swap != nil, s.bare:
		return 0
	}
	return s.layout.Spectacle.CutIn.Y + art.CutInHeight/2 - overlap
}

// hasFace reports whether the seat's character shows as a face on its name plate, instead of standing by the board.
func (s *seatView) hasFace() bool { return s.layout.Party.Face != canvas.Point{} }

// faceSize is the size of the character's face on the corner of a party's plate.
const faceSize = 66

// drawFace draws the character's face, which looks at its board. It bounces as it takes a pose, and trembles in a panic.
func (s *seatView) drawFace(p *Painter, pose cast.Pose) {
	if _, isMove := pose.Move(); isMove {
		s.drawMoveSign(p)
		s.drawPlateFigure(p, pose)
		return
	}

	at := s.layout.Party.Face
	blinking := int(p.Sway()+53*float32(s.index))%210 > 202
	switch {
	case pose == cast.Panic:
		at.X += 2.5 * canvas.Sin(p.Sway()/11)
	case pose == cast.Idle && blinking:
		pose = cast.Blink
	}
	zoom := p.Moving(1+0.2*kit.Wobble(p.Now-s.actor.posedAt, 20), 1)
	face := cast.Bust.Stamp(cast.FigureCode(s.actor.who, s.actor.outfit, pose, int(kit.Right)), faceSize)
	p.Stretch(face, at, zoom, zoom, canvas.White)
}
