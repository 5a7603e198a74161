package giant

import "rensa/draw/canvas"

// A Gesture is how an arm is held.
type Gesture uint8

// These are the gestures, and Gestures is their number.
const (
	Leaning  Gesture = iota // the hand lies on the edge from which the giant rises
	Holding                 // the hand is a fist before the shoulder
	Raised                  // the hand is beside the head
	Thrust                  // the hand is flung out, and looks larger for being nearer
	Cowering                // the hand is at the cheek
	Gestures
)

// A bend says where a gesture has the right arm. The left one is its mirror image.
type bend struct {
	elbow, hand canvas.Point
	pointing    float32 // the direction of the fingers, in degrees clockwise from straight up
	zoom        float32 // multiplies the size of the hand
}

var shoulder = pt(98, -100)

var bends = [Gestures]bend{
	Leaning:  {elbow: pt(186, -108), hand: pt(138, -46), pointing: 200, zoom: 1},
	Holding:  {elbow: pt(176, 8), hand: pt(156, -104), pointing: -6, zoom: 1},
	Raised:   {elbow: pt(176, -112), hand: pt(156, -204), pointing: 4, zoom: 1},
	Thrust:   {elbow: pt(128, -78), hand: pt(150, -112), pointing: 48, zoom: 1.25},
	Cowering: {elbow: pt(200, -8), hand: pt(122, -136), pointing: -22, zoom: 1},
}

// PropCentre is where the middle of a prop lies when the left arm is Raised.
var PropCentre = pt(-146, -302)

// An arm is a giant's arm that is being drawn. Its methods draw what the arms of the giants have in common.
type arm struct {
	figure
	bend
	side    float32 // -1 on the left of the picture, and 1 on the right
	gesture Gesture
}

func newArm(f figure, side float32, gesture Gesture) arm {
	return arm{figure: f, bend: bends[gesture], side: side, gesture: gesture}
}

// along returns the point that lies a part of the way from the shoulder to the hand, on a curve drawn to the elbow.
func (a arm) along(part float32) canvas.Point {
	at := shoulder.Towards(a.elbow, part).Towards(a.elbow.Towards(a.hand, part), part)
	return pt(a.side*at.X, at.Y)
}

// limb returns the shape of the arm without its hand. It narrows from the shoulder to the elbow.
func (a arm) limb(atShoulder, atWrist float32) shape {
	const segments, elbow = 20, 0.35
	var bone []canvas.Point
	for i := range segments + 1 {
		bone = append(bone, a.along(float32(i)/segments))
	}
	from := a.along(0)
	to := a.along(elbow)
	return join(shape{bone}.Line(2*atWrist), capsule(from.X, from.Y, atShoulder, to.X, to.Y, atWrist-1))
}

// drawLimb draws the arm without its hand, and returns a brush that draws only inside it. Where the arm is folded, a
// crease sets the forearm off from the rest.
func (a arm) drawLimb(atShoulder, atWrist float32, skin, shade colour) brush {
	inside := shaded(a.b, a.limb(atShoulder, atWrist), skin, shade, 5, 9)
	if a.gesture == Holding || a.gesture == Cowering {
		fold := a.along(0).Towards(a.along(1), 0.5)
		end := fold.Towards(a.along(0.5), 0.8)
		inside.Fill(capsule(fold.X, fold.Y-12, 4, end.X, end.Y, 1.5), ink)
	}
	return inside
}

// onHand moves a shape to the hand. The shape is drawn about the middle of the palm, with the fingers pointing up and
// the thumb to the left.
func (a arm) onHand(s shape) shape {
	return mapped(s.Swung(a.pointing), func(p canvas.Point) canvas.Point {
		return pt(a.side*(a.hand.X+a.zoom*p.X), a.hand.Y+a.zoom*p.Y)
	})
}

// hasTool reports whether the hand holds what the character always carries.
func (a arm) hasTool() bool { return a.side > 0 && (a.gesture == Holding || a.gesture == Raised) }

// grip returns a brush whose origin is in the hand, for drawing a tool.
func (a arm) grip() brush { return a.b.At(a.side*a.hand.X, a.hand.Y) }

func (a arm) isFist() bool { return a.hasTool() || a.gesture == Holding || a.gesture == Cowering }

// showsPalm reports whether the inside of an open hand faces the viewer.
func (a arm) showsPalm() bool { return !a.isFist() && a.gesture != Leaning }

// fingers describes a hand with a thumb and three fingers.
type fingers struct {
	skin, shade colour
	palm        float32 // the radius of the palm
	length      float32 // from the middle of the palm to the tip of an open finger
	thick, tip  float32 // the radii of a finger and of its tip
	claw        float32 // the length of a claw, if there are any
	pads        colour  // if set, an open palm shows pads of this colour
}

// fingerAngles are the directions of the thumb and the fingers, in degrees clockwise from straight up.
var fingerAngles = [...]float32{-78, -27, 5, 37}

func (a arm) drawHand(f fingers) {
	if a.isFist() {
		f.length = f.palm - 6
	}

	hand := circle(0, 0, f.palm)
	var claws, creases, pads shape
	for i, degrees := range fingerAngles {
		length := f.length
		if i == 0 {
			length *= 0.85
		}
		hand = join(hand, join(capsule(0, 0, f.thick, 0, -length, f.thick), circle(0, -length, f.tip)).Swung(degrees))
		claws = join(claws, polygon(-8, -length, 0, -length-f.tip-f.claw, 8, -length).Swung(degrees))
		pads = join(pads, circle(0, -length, f.tip/2).Swung(degrees))
		if i > 0 {
			between := (degrees + fingerAngles[i-1]) / 2
			creases = join(creases, polygon(0, -0.6*f.palm, 0, -1.4*f.palm).Swung(between))
		}
	}

	if f.claw > 0 {
		flat(a.b, a.onHand(claws), white, 3.5)
	}
	inside := shaded(a.b, a.onHand(hand), f.skin, f.shade, 5, 6)
	inside.Fill(a.onHand(creases).Line(3.5), ink)
	if f.pads.A > 0 && a.showsPalm() {
		a.b.Fill(a.onHand(join(pads, ellipse(0, 4, 0.48*f.palm, 0.4*f.palm))), f.pads)
	}
}
