package cast

import (
	"cmp"
	"slices"

	"rensa/logic"
)

// A figure is a character that is being drawn in a pose. Its methods draw the parts that the characters have in common.
type figure struct {
	b    brush // has its origin between the feet, and already leans and stretches with the stance
	pose Pose
	gaze gaze
	stance

	move  *move // nil unless the pose is that of a named move
	hat   logic.Hat
	prize *prizeCoat // nil unless the coat is an earned one
}

func (f figure) is(poses ...Pose) bool { return slices.Contains(poses, f.pose) }

// eyes describes a pair of eyes.
type eyes struct {
	x, y   float32 // the point between the eyes
	apart  float32 // the distance from the point between the eyes to the middle of each eye
	rx, ry float32 // the radii of each eye
	iris   colour
	lid    float32 // how much of each eye its lid covers, from 0 to 1
	// slant is the slope of the eyelids. A positive slope makes them lower at the nose.
	slant float32
	brows bool // eyebrows appear in a panic
}

func (f figure) drawEyes(e eyes) {
	for _, side := range sides {
		// Each eye is drawn as the right one, and the brush mirrors it for the left.
		b := f.b.At(e.x+side*e.apart, e.y).Stretched(side, 1)
		switch {
		case f.gaze == shut:
			b.Fill(arc(0, -2, e.rx*0.9, e.ry*0.5, 15, 165).Line(6), ink)
		case f.gaze == starry:
			drawStarryEye(b, e)
		case f.smilesWith(side):
			b.Fill(arc(0, 8, e.rx*0.9, e.ry*0.8, 195, 345).Line(7), ink)
		case f.pose == Hurt, f.gaze == squeezed:
			b.Fill(polygon(e.rx*0.8, -e.ry*0.6, -e.rx*0.7, 1, e.rx*0.8, e.ry*0.55).Line(7), ink)
		case f.pose == Panic:
			flat(b, ellipse(1, -2, e.rx*1.16, e.ry*1.16), white, 3.5)
			b.Fill(ellipse(-1, -1, 4.6, 5.5), ink)
			if e.brows {
				line(b.At(0, -e.ry), "M-9 -18 L2 -12 16 -9", 5)
			}
		default:
			f.drawOpenEye(b, e, side)
		}
	}
}

// smilesWith reports whether the eye on a side is shut in a smile or a wink.
func (f figure) smilesWith(side float32) bool {
	if f.gaze == winking {
		return side < 0
	}
	return f.pose == Win
}

func drawStarryEye(b brush, e eyes) {
	ball := ellipse(0, 0, e.rx*1.05, e.ry*1.05)
	flat(b, ball, midnight, 3.2)
	b.Inside(ball).Fill(ellipse(0, e.ry*0.8, e.rx, e.ry*0.6), e.iris)
	b.Fill(sparkle(0, 0, e.rx).Grown(1), rgb(0xfff6a8))
}

func (f figure) drawOpenEye(b brush, e eyes, side float32) {
	iris := pt(2.5*side-1.5, 1.5) // where the iris lies in the eye
	switch f.pose {
	case Attack:
		e.lid = 0.2
		e.slant = 0.5
	case Lose:
		e.lid = 0.36
		e.slant = -0.4
		iris.Y = 5
	}

	// Nothing of the eye is drawn above its lid.
	ball := ellipse(0, 0, e.rx, e.ry)
	lid := e.ry * (2*e.lid - 1)
	open := b
	if e.lid > 0 {
		open = b.Inside(polygon(-40, lid+40*e.slant, 40, lid-40*e.slant, 40, 60, -40, 60))
	}
	open.Fill(ball.Moved(0, -1.8).Grown(3), ink)
	flat(open, ball, white, 2.6)

	open = open.Inside(ball).At(iris.X, iris.Y)
	open.Fill(ellipse(0, 0, e.rx*0.76, e.ry*0.8), ink)
	open.Fill(ellipse(0, e.ry*0.17, e.rx*0.62, e.ry*0.54), e.iris)
	open.Fill(ellipse(0, -1, e.rx*0.46, e.ry*0.5), ink)
	largeGlint := circle(-side*e.rx*0.28, max(-e.ry*0.34, lid+7-iris.Y), e.rx*0.3)
	smallGlint := circle(side*e.rx*0.32, e.ry*0.36, e.rx*0.14)
	open.Fill(join(largeGlint, smallGlint), white)

	if e.lid > 0 {
		b.Fill(polygon(-e.rx-1, lid+(e.rx+1)*e.slant, e.rx+3, lid-(e.rx+3)*e.slant).Line(6), ink)
	}
	if f.pose == Lose {
		tear := join(ellipse(8, e.ry-1, 10, 6), capsule(12, e.ry, 4, 14, e.ry+17, 6.5))
		flat(b, tear, water, 2.2)
	}
}

func (f figure) drawCheeks(x, y, apart float32, c colour) {
	f.b.Fill(join(ellipse(x-apart, y, 11, 7), ellipse(x+apart, y, 11, 7)), c.Fade(0.8))
}

var insideMouth = rgb(0x8c1f4b)

// openMouths holds the outline of the mouth, for the poses in which it is open.
var openMouths = [...]string{
	Idle:   "M-11 0 Q0 3 11 0 C11 18 -11 18 -11 0",
	Attack: "M-17 0 Q0 1 19 -4 C19 30 -14 30 -17 0",
	Panic:  "M-16 3 Q-9 -4 0 1 Q9 -4 16 3 Q27 26 12 25 Q0 19 -12 25 Q-27 26 -16 3",
	Win:    "M-19 -3 Q0 2 19 -3 C20 32 -20 32 -19 -3",
}

// drawMouth draws the pose's mouth at the brush's origin. An open mouth shows up to two fangs.
func (f figure) drawMouth(b brush, fangs int) {
	switch f.pose {
	case Lose:
		line(b, "M-10 9 Q0 -3 10 9", 4.5)
	case Hurt:
		flat(b, box(-16, 0, 32, 13, 6), white, 3.2)
		line(b, "M-5 0 L-5 13 M6 0 L6 13", 2.2)
	default:
		open := path(openMouths[f.pose])
		tongue := ellipse(1, 23, 12, 10)
		if f.pose == Idle {
			tongue = ellipse(1, 14, 12, 8)
		}
		flat(b, open, insideMouth, 3.2)
		b = b.Inside(open)
		b.Fill(tongue, rose)
		for _, side := range sides[:fangs] {
			b.Fill(polygon(-5*side, -3, -10*side, 8, -15*side, -4), white)
		}
	}
}

// arms describes a pair of arms. The front arm is the one on the right.
type arms struct {
	apart, y      float32 // the shoulders lie this far to each side, at this height
	length, thick float32 // thick is the arm's radius
	sleeve        colour
	paw           colour      // if unset, the paw has the sleeve's colour
	prop          func(brush) // draws what the front hand holds, if anything
	hand          func(brush) // draws a special hand at each wrist, if there is one
}

// propAngles says how far a prop leans, in degrees, in the poses that show it.
var propAngles = [Poses]float32{Idle: 12, Attack: 38, Win: 18}

// hand returns how far the back hand (0) or the front hand (1) reaches, and what it holds.
func (f figure) hand(which int, a arms) hand {
	if f.move != nil {
		h := f.move.hands[which]
		h.reach = cmp.Or(h.reach, a.length)
		return h
	}

	h := hand{reach: a.length}
	front := which == 1
	if f.is(Win, Panic) || (f.pose == Attack && front) {
		h.reach *= 1.55
	}
	if front && a.prop != nil && f.is(Idle, Attack, Win) {
		h.holds = func(b brush) { a.prop(b.Turned(propAngles[f.pose])) }
	}
	return h
}

func (f figure) drawArms(a arms) {
	for i, side := range sides {
		angle := f.armAngles[i]
		hand := f.hand(i, a)
		length := hand.reach

		shoulder := f.b.At(side*a.apart, a.y).Turned(angle)
		wrist := shoulder.At(length, 0)
		if hand.holds != nil {
			hand.holds(wrist.Turned(-angle))
		}

		arm := join(capsule(0, 0, a.thick*0.85, length, 0, a.thick*1.05), circle(length, 0, a.thick*1.25))
		outlined := shoulder
		if f.pose != Lose && a.thick >= 10 {
			// A thick arm grows out of the body, with no outline at the shoulder.
			outlined = shoulder.Inside(box(1, -40, 200, 80, 0))
		}
		outlined.Fill(arm.Grown(4.5), ink)

		// The brushes are turned back upright, so that the shadows still fall to the lower right.
		solid(shoulder.Turned(-angle), arm.Swung(angle), a.sleeve, 0, 4)
		if a.paw.A > 0 {
			solid(wrist.Turned(-angle), circle(0, 0, a.thick*1.25), a.paw, 0, 3)
		}
		if a.hand != nil {
			a.hand(wrist)
		}
	}
}

// drawFeet draws two feet. One of them is kicked up in the lively poses, and both are splayed after a loss.
func (f figure) drawFeet(apart, size float32, c colour) {
	for _, side := range sides {
		foot := ellipse(side*apart, -8, size, 11)
		kicked := (f.is(Win, Attack, Hurt) && side < 0) || (f.pose == Panic && side > 0)
		if kicked {
			foot = foot.Moved(12*side, -8).Turned(-35 * side)
		} else if f.pose == Lose {
			foot = foot.Moved(12*side, 0).Turned(-35 * side)
		}
		solid(f.b, foot, c, 4.5, 4)
	}
}
