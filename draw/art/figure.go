package art

import "slices"

// figure is a character while it is drawn. Its methods are the parts that the cast shares.
type figure struct {
	b        brush
	pose     Pose
	blinking bool
	stance
}

func (f figure) is(poses ...Pose) bool { return slices.Contains(poses, f.pose) }

// eyes is a pair of them, about a point.
type eyes struct {
	x, y, apart, rx, ry float32
	iris                colour
	lid, slant          float32 // how far the lids hang, and how much lower at the nose
	brows               bool    // they show in a panic
}

func (f figure) eyes(e eyes) {
	for _, side := range sides {
		b := f.b.At(e.x+side*e.apart, e.y).Stretched(side, 1)
		switch {
		case f.blinking:
			b.Fill(arc(0, -2, e.rx*0.9, e.ry*0.5, 15, 165).Line(6), Ink)
		case f.pose == Win:
			b.Fill(arc(0, 8, e.rx*0.9, e.ry*0.8, 195, 345).Line(7), Ink)
		case f.pose == Hurt:
			b.Fill(polygon(e.rx*0.8, -e.ry*0.6, -e.rx*0.7, 1, e.rx*0.8, e.ry*0.55).Line(7), Ink)
		case f.pose == Panic:
			flat(b, ellipse(1, -2, e.rx*1.16, e.ry*1.16), white, 3.5)
			b.Fill(ellipse(-1, -1, 4.6, 5.5), Ink)
			if e.brows {
				line(b.At(0, -e.ry), "M-9 -18 L2 -12 16 -9", 5)
			}
		default:
			f.openEye(b, e, side)
		}
	}
}

func (f figure) openEye(b brush, e eyes, side float32) {
	x, y := 2.5*side-1.5, float32(1.5)
	switch f.pose {
	case Attack:
		e.lid = 0.2
		e.slant = 0.5
	case Lose:
		e.lid = 0.36
		e.slant = -0.4
		y = 5
	}
	ball := ellipse(0, 0, e.rx, e.ry)
	lid := e.ry * (2*e.lid - 1)
	open := b
	if e.lid > 0 {
		open = b.Inside(polygon(-40, lid+40*e.slant, 40, lid-40*e.slant, 40, 60, -40, 60))
	}
	open.Fill(ball.Moved(0, -1.8).Grown(3), Ink)
	flat(open, ball, white, 2.6)
	open = open.Inside(ball).At(x, y)
	open.Fill(ellipse(0, 0, e.rx*0.76, e.ry*0.8), Ink)
	open.Fill(ellipse(0, e.ry*0.17, e.rx*0.62, e.ry*0.54), e.iris)
	open.Fill(ellipse(0, -1, e.rx*0.46, e.ry*0.5), Ink)
	open.Fill(join(circle(-side*e.rx*0.28, max(-e.ry*0.34, lid+7-y), e.rx*0.3), circle(side*e.rx*0.32, e.ry*0.36, e.rx*0.14)), white)
	if e.lid > 0 {
		b.Fill(polygon(-e.rx-1, lid+(e.rx+1)*e.slant, e.rx+3, lid-(e.rx+3)*e.slant).Line(6), Ink)
	}
	if f.pose == Lose {
		flat(b, join(ellipse(8, e.ry-1, 10, 6), capsule(12, e.ry, 4, 14, e.ry+17, 6.5)), water, 2.2)
	}
}

func (f figure) cheeks(x, y, apart float32, c colour) {
	f.b.Fill(join(ellipse(x-apart, y, 11, 7), ellipse(x+apart, y, 11, 7)), c.Fade(0.8))
}

var throat = rgb(0x8c1f4b)

var openMouths = [...]string{
	Idle:   "M-11 0 Q0 3 11 0 C11 18 -11 18 -11 0",
	Attack: "M-17 0 Q0 1 19 -4 C19 30 -14 30 -17 0",
	Panic:  "M-16 3 Q-9 -4 0 1 Q9 -4 16 3 Q27 26 12 25 Q0 19 -12 25 Q-27 26 -16 3",
	Win:    "M-19 -3 Q0 2 19 -3 C20 32 -20 32 -19 -3",
}

// mouth draws one at the brush's origin.
func (f figure) mouth(b brush, fangs int) {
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
		flat(b, open, throat, 3.2)
		b = b.Inside(open)
		b.Fill(tongue, rose)
		for _, side := range sides[:fangs] {
			b.Fill(polygon(-5*side, -3, -10*side, 8, -15*side, -4), white)
		}
	}
}

// arms is a pair of them. The front one holds the prop, if the pose leaves a hand for it.
type arms struct {
	apart, y, length, thick float32
	sleeve, paw             colour
	prop, hand              func(brush)
}

func (f figure) limbs(a arms) {
	for i, side := range sides {
		length := a.length
		angle := f.arms[i]
		if f.is(Win, Panic) || f.pose == Attack && side > 0 {
			length *= 1.55
		}
		shoulder := f.b.At(side*a.apart, a.y).Turned(angle)
		wrist := shoulder.At(length, 0)
		if side > 0 && a.prop != nil && f.is(Idle, Attack, Win) {
			a.prop(wrist.Turned([...]float32{Idle: 12, Attack: 38, Win: 18}[f.pose] - angle))
		}
		arm := join(capsule(0, 0, a.thick*0.85, length, 0, a.thick*1.05), circle(length, 0, a.thick*1.25))
		outlined := shoulder
		if f.pose != Lose && a.thick >= 10 { // it grows out of the body, with no line between
			outlined = shoulder.Inside(box(1, -40, 200, 80, 0))
		}
		outlined.Fill(arm.Grown(4.5), Ink)
		solid(shoulder.Turned(-angle), arm.Swung(angle), a.sleeve, 0, 4)
		if a.paw.A > 0 {
			solid(wrist.Turned(-angle), circle(0, 0, a.thick*1.25), a.paw, 0, 3)
		}
		if a.hand != nil {
			a.hand(wrist)
		}
	}
}

func (f figure) feet(apart, size float32, c colour) {
	for _, side := range sides {
		foot := ellipse(side*apart, -8, size, 11)
		if f.is(Win, Attack, Hurt) && side < 0 || f.pose == Panic && side > 0 {
			foot = foot.Moved(12*side, -8).Turned(-35 * side)
		} else if f.pose == Lose {
			foot = foot.Moved(12*side, 0).Turned(-35 * side)
		}
		solid(f.b, foot, c, 4.5, 4)
	}
}
