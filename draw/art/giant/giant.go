// Package giant holds the pictures of the cast as the giants of a boss fight. They are drawn as those of draw/art are.
//
// A giant is seen from the waist up, and looks to the left, where the team is. It is a puppet of a few parts, which
// package kit moves and swaps: scenery, a body, two arms, a head, a face and a prop. Turning a large sprite is slow
// without a GPU, so a bent arm and a tilted head are pictures of their own.
//
// Start reading at Form, and go on to gekka.go. Each giant has a file of its own, which also draws the prop of
// its signature move. What they share is in face.go, arm.go and props.go.
package giant

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// A giant at rest fills a box of this size. The origin of its scenery, body and arms is the middle of the lower edge.
const (
	Width  = 400
	Height = 430
)

// HeadCentre is where the origin of a head and a face lies on a giant at rest.
var HeadCentre = pt(0, -218)

// A design has the functions that draw one giant's parts.
type design struct {
	scenery func(figure) // has its origin at sceneryCentre
	body    func(figure)
	head    func(figure, Tilt)
	face    func(face)
	arm     func(arm)
}

var designs = [...]design{
	logic.Mofu:   {drawMofuScenery, drawMofuBody, drawMofuHead, drawMofuFace, drawMofuArm},
	logic.Keko:   {drawKekoScenery, drawKekoBody, drawKekoHead, drawKekoFace, drawKekoArm},
	logic.Pachi:  {drawPachiScenery, drawPachiBody, drawPachiHead, drawPachiFace, drawPachiArm},
	logic.Horu:   {drawHoruScenery, drawHoruBody, drawHoruHead, drawHoruFace, drawHoruArm},
	logic.Kaku:   {drawKakuScenery, drawKakuBody, drawKakuHead, drawKakuFace, drawKakuArm},
	logic.Hibana: {drawHibanaScenery, drawHibanaBody, drawHibanaHead, drawHibanaFace, drawHibanaArm},
	logic.Fuku:   {drawFukuScenery, drawFukuBody, drawFukuHead, drawFukuFace, drawFukuArm},
	logic.Gekka:  {drawGekkaScenery, drawGekkaBody, drawGekkaHead, drawGekkaFace, drawGekkaArm},
}

// A Form is a giant as it looks before or after it has lost its temper. Its methods return the stamps of its parts, at
// a size of which 100 fills a box of Width by Height.
type Form struct {
	Who     logic.Character
	Enraged bool
}

// Scenery returns what stands behind the giant.
func (f Form) Scenery(size float32) canvas.Stamp { return sceneryArt.Stamp(f.code(0), size) }

// Body returns the body. It reaches below the waist, so that the giant can rise a little without leaving a gap.
func (f Form) Body(size float32) canvas.Stamp { return bodyArt.Stamp(f.code(0), size) }

// Head returns the head without its face.
func (f Form) Head(tilt Tilt, size float32) canvas.Stamp {
	return headArt.Stamp(f.code(int32(tilt)), size)
}

// Face returns a face, which fits the head that has the expression's tilt.
func (f Form) Face(e Expression, size float32) canvas.Stamp {
	return faceArt.Stamp(f.code(int32(e)), size)
}

// Arm returns the arm on one side of the picture: the left for 0, and the right for 1.
func (f Form) Arm(side int, gesture Gesture, size float32) canvas.Stamp {
	if side == 0 {
		return leftArmArt.Stamp(f.code(int32(gesture)), size)
	}
	return rightArmArt.Stamp(f.code(int32(gesture)), size)
}

// A part's code has the character in its low bits, then a bit for rage, and then the variant of the part.
const (
	enragedBit   = 1 << 4
	variantShift = 5
)

func (f Form) code(variant int32) int32 {
	code := int32(f.Who) | variant<<variantShift
	if f.Enraged {
		code |= enragedBit
	}
	return code
}

// A figure is a giant of which a part is being drawn.
type figure struct {
	b       brush
	enraged bool
}

// hue returns the first of two colours 0xRRGGBB for a calm giant, and the second for an enraged one.
func (f figure) hue(calm, enraged int32) colour {
	if f.enraged {
		return rgb(enraged)
	}
	return rgb(calm)
}

// part returns the art of one kind of part, for all giants. The rectangle must hold all that is drawn.
func part(x, y, w, h float32, draw func(d *design, f figure, variant int32)) *canvas.Art {
	return drawing(x, y, w, h, func(b brush, code int32) {
		f := figure{b: b, enraged: code&enragedBit != 0}
		draw(&designs[code%enragedBit], f, code>>variantShift)
	})
}

// sceneryCentre is the middle of the scenery, most of which is a disc of sceneryRadius.
var sceneryCentre = pt(0, -238)

const sceneryRadius = 184

var (
	sceneryArt = part(-204, -434, 408, 438, func(d *design, f figure, _ int32) {
		f.b = f.b.At(sceneryCentre.X, sceneryCentre.Y)
		d.scenery(f)
	})
	bodyArt = part(-210, -370, 420, 400, func(d *design, f figure, _ int32) { d.body(f) })
	headArt = part(-215, -225, 430, 375, func(d *design, f figure, tilt int32) {
		f.b = Tilt(tilt).applied(f.b)
		d.head(f, Tilt(tilt))
	})
	faceArt = part(-160, -135, 320, 270, func(d *design, f figure, expression int32) {
		f.b = Expression(expression).Tilt().applied(f.b)
		d.face(face{figure: f, expression: Expression(expression)})
	})
	leftArmArt = part(-235, -320, 210, 350, func(d *design, f figure, gesture int32) {
		d.arm(newArm(f, -1, Gesture(gesture)))
	})
	rightArmArt = part(25, -400, 210, 430, func(d *design, f figure, gesture int32) {
		d.arm(newArm(f, 1, Gesture(gesture)))
	})
)

// A Tilt is how a head is held.
type Tilt uint8

// These are the tilts, and Tilts is their number.
const (
	Upright    Tilt = iota
	ThrownBack      // away from the team
	Slumped         // towards the team, with ears and hat awry
	Tilts
)

var tiltDegrees = [Tilts]float32{ThrownBack: 10, Slumped: -9}

// applied returns a head's brush, turned about the chin.
func (t Tilt) applied(b brush) brush {
	const chin = 70
	return b.At(0, chin).Turned(tiltDegrees[t]).At(0, -chin)
}

// droop is how far ears hang and hats slip, from 0 to 1.
func (t Tilt) droop() float32 {
	switch t {
	case Slumped:
		return 1
	case ThrownBack:
		return 0.3
	default:
		return 0
	}
}

// mirrored returns a shape as it is for the side 1, and its mirror image for the side -1. Unlike a mirrored brush, it
// leaves shadows at the lower right.
func mirrored(s shape, side float32) shape {
	return mapped(s, func(p canvas.Point) canvas.Point { return pt(side*p.X, p.Y) })
}

// pair returns a shape together with its mirror image.
func pair(s shape) shape { return join(s, mirrored(s, -1)) }

func mapped(s shape, move func(canvas.Point) canvas.Point) shape {
	moved := make(shape, len(s))
	for i, outline := range s {
		for _, p := range outline {
			moved[i] = append(moved[i], move(p))
		}
	}
	return moved
}

// puffs returns an ellipse with a rim of round puffs, such as a cloud or a fleece.
func puffs(x, y, rx, ry, radius float32, count int) shape {
	s := ellipse(x, y, rx, ry)
	for i := range count {
		turn := (float32(i) + 0.5) / float32(count)
		s = join(s, circle(x+rx*canvas.Sin(turn), y+ry*canvas.Cos(turn), radius))
	}
	return s
}

// drawDisc fills the scenery's disc with a gradient inside a rim, and returns a brush that draws only within it.
func drawDisc(b brush, rim, top, bottom colour) brush {
	flat(b, circle(0, 0, sceneryRadius), rim, 4)
	inner := circle(0, 0, sceneryRadius-8)
	b.Blend(inner, -sceneryRadius, sceneryRadius, top, bottom)
	return b.Inside(inner)
}
