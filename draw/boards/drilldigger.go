package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/drill"
)

// bitStamp is the sprite of the drill bit. The direction indexes art.JoinDirections, and spin is 0 or 1.
func bitStamp(direction, spin int32, size float32) canvas.Stamp {
	return art.Bit.Stamp(direction|spin<<2, size*0.52)
}

// diggerStance is how the digger stands in this frame.
type diggerStance struct {
	pose   int32
	height float32 // 1 is upright
	hop    float32 // how far the digger is off the ground
}

func (v *drillView) stanceOf(p *Painter, d drill.Digger) diggerStance {
	stance := diggerStance{pose: art.Standing, height: 1 + 0.025*canvas.Sin(p.Sway()/50)}
	if v.board.LowAir() {
		stance.pose = art.Gasping
	}

	switch d.Action {
	case drill.Walk, drill.Climb:
		steps := 2 * fraction(d.Progress)
		stance.pose = min(art.LeftFoot+int32(steps), art.RightFoot)
		stance.hop = 3 * canvas.Pulse(steps)
	case drill.Drill, drill.Push:
		stance.pose = art.Straining
	case drill.Fall:
		stance.height = 1.1
	case drill.Crushed:
		stance.pose = art.KnockedOut
		stance.height = 0.3
	case drill.OutOfAir:
		_, dying := v.board.Phase()
		stance.height = 1 - 0.3*kit.EaseOut(fraction(dying))
		stance.pose = art.KnockedOut
		if fraction(dying) < 0.4 {
			stance.pose = art.Gasping
		}
	case drill.Cheer:
		stance.pose = art.Cheering
		stance.hop = 14 * canvas.Pulse(p.Sway()/26)
	default:
	}

	// A rock that falls on the digger presses it flat.
	above := v.board.Cell(int(d.At.X), int(d.At.Y)-1)
	if above.State == drill.Falling && d.Action != drill.Fall {
		stance.height = min(stance.height, max(1-fraction(v.board.Fall()), 0.3))
	}
	return stance
}

// safeRing goes round a digger whom nothing can hurt.
func safeRing(s *seatView) canvas.Stamp { return art.Ring.Stamp(6, 64*s.layout.EffectScale) }

// drawDiggerGlow helps the player to find the digger among the rocks of a party's small shaft.
func (s *seatView) drawDiggerGlow(p *Painter, at canvas.Point, size float32) {
	if s.layout.InParty() {
		p.Put(art.Halo.Stamp(0, 3.6*size), at, s.colour(p).Mix(canvas.White, 0.5))
	}
}

// drawDigger draws the digger, in a ring while nothing can hurt it.
func (v *drillView) drawDigger(p *Painter, s *seatView, at canvas.Point, size float32) {
	d := v.board.Digger()
	stance := v.stanceOf(p, d)
	at.Y -= stance.hop
	if d.Safe.Done > 0 {
		p.Put(safeRing(s), at, canvas.White.Fade(fraction(d.Safe)+0.2))
	}

	look := int32(d.Facing.Axis(logic.Left, logic.Right))
	squash := 1 - stance.height
	p.Stretch(kit.DiggerStamp(stance.pose, look, size), at.Plus(0, size*squash/2), 1+squash/2, stance.height, canvas.White)
	if stance.pose != art.KnockedOut && stance.pose != art.Cheering {
		p.drawBit(d, at, size)
	}
}

// drawBit holds the drill where the digger faces, and thrusts it while it drills.
func (p *Painter) drawBit(d drill.Digger, at canvas.Point, size float32) {
	reach := float32(0.5)
	var spin int32
	if d.Action == drill.Drill {
		reach = 0.56 + 0.2*canvas.Sin(fraction(d.Progress)/2)
		spin = p.Ticks / 2 & 1
	}

	direction := int32(slices.Index(kit.JoinButtons[:], d.Facing))
	towards := art.JoinDirections[direction]
	// When the digger faces sideways, it holds the drill lower, at its hip.
	lowered := 0.22 * size * towards.X * towards.X
	at = at.Plus(towards.X*reach*size, towards.Y*reach*size+lowered)
	p.Put(bitStamp(direction, spin, size), at, canvas.White)
}

func (p *Painter) rehearseDigger(size float32) {
	var at canvas.Point
	for look := int32(-1); look <= 1; look++ {
		for pose := range int32(art.Cheering + 1) {
			p.Put(kit.DiggerStamp(pose, look, size), at, canvas.White)
		}
	}
	for spin := range int32(2) {
		for direction := range int32(len(kit.JoinButtons)) {
			p.Put(bitStamp(direction, spin, size), at, canvas.White)
		}
	}
}
