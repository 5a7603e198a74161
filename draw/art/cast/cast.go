// Package cast holds the pictures of the characters, in each pose and outfit. They are drawn as those of draw/art are.
//
// Start reading at Characters, and go on to keko.go, which is a short one. Each character has a file of its own, and
// figure.go has the eyes, mouths, arms and feet that they share. Outfits are in coats.go, markings.go and hats.go.
// The poses of the named moves begin in moves.go, and each character has a second file for its own.
package cast

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// A Pose is how a character stands.
type Pose uint8

// These are the poses. Blink is Idle with the eyes shut, and Poses is their number. MovePose gives those of
// the named moves.
const (
	Idle Pose = iota
	Attack
	Hurt
	Panic
	Win
	Lose
	Blink
	Poses
)

// A Character says how one of the cast looks, and how it moves at rest.
type Character struct {
	Colour   colour
	Backdrop colour // a pale colour against which the character stands out
	Idling   Idling

	draw     func(figure)
	stance   stance  // how the character stands when it is idle
	EyeLevel float32 // the y of the character's eyes, on which a close-up is centred
}

// Idling is a character's motion at rest, which repeats in time with the music.
type Idling struct {
	Beats  float32 // how many beats one cycle takes
	Hop    float32 // how high the character hops
	Sway   float32 // how far the character leans, in degrees
	Squash float32 // how much the character is squashed, as a share of its height
	// Jerky makes the character move in steps, like a machine.
	Jerky bool
}

// A stance says how the whole body is held.
type stance struct {
	lean       float32    // in degrees
	wide, high float32    // multiply the body's width and height
	lift       float32    // how far the feet are off the ground
	shift      float32    // how far the feet are forwards
	armAngles  [2]float32 // the directions of the back arm and the front arm, in degrees clockwise from the right
}

// stances holds the stance of each pose but Idle, for which every character has its own.
var stances = [...]stance{
	Attack: {lean: 10, wide: 1.03, high: 0.98, lift: 4, armAngles: [2]float32{150, -14}},
	Hurt:   {lean: -16, wide: 1.08, high: 0.9, lift: 6, armAngles: [2]float32{195, -10}},
	Panic:  {lean: -4, wide: 0.96, high: 1.04, lift: 5, armAngles: [2]float32{205, -28}},
	Win:    {lean: -6, wide: 0.97, high: 1.04, lift: 8, armAngles: [2]float32{208, -32}},
	Lose:   {lean: 4, wide: 1.08, high: 0.85, lift: 0, armAngles: [2]float32{100, 80}},
}

// place returns a brush that has its origin between the feet, and leans and stretches with the stance.
func (s stance) place(ground brush) brush {
	return ground.At(s.shift, -s.lift).Turned(s.lean).Stretched(s.wide, s.high)
}

// upright returns a stance on the ground, with the body at its usual size.
func upright(lean, backArm, frontArm float32) stance {
	return stance{lean: lean, wide: 1, high: 1, armAngles: [2]float32{backArm, frontArm}}
}

// Characters holds every character. Each is drawn facing right, about 200 units tall, with the origin between its feet.
var Characters = [...]Character{
	logic.Mofu: {
		Backdrop: rgb(0xffc9de),
		Colour:   rgb(0xffb3cf),
		Idling:   Idling{Beats: 8, Sway: 5, Squash: 0.03},
		draw:     drawMofu,
		stance:   upright(-5, 15, 165),
		EyeLevel: -85,
	},
	logic.Keko: {
		Backdrop: rgb(0xc8f59a),
		Colour:   leaf,
		Idling:   Idling{Beats: 2, Hop: 12, Squash: 0.07},
		draw:     drawKeko,
		stance:   upright(0, 222, -5),
		EyeLevel: -102,
	},
	logic.Pachi: {
		Backdrop: rgb(0xb8d4ff),
		Colour:   coral,
		Idling:   Idling{Beats: 2, Sway: 7, Squash: 0.05},
		draw:     drawPachi,
		stance:   upright(3, 165, -42),
		EyeLevel: -98,
	},
	logic.Horu: {
		Backdrop: rgb(0xffe680),
		Colour:   rgb(0xe0a04a),
		Idling:   Idling{Beats: 4, Squash: 0.05},
		draw:     drawHoru,
		stance:   stance{wide: 1.04, high: 0.97, armAngles: [2]float32{70, 0}},
		EyeLevel: -98,
	},
	logic.Kaku: {
		Backdrop: rgb(0xffd0c0),
		Colour:   rgb(0x5fd8ee),
		Idling:   Idling{Beats: 2, Sway: 3, Jerky: true},
		draw:     drawKaku,
		stance:   upright(0, 120, -20),
		EyeLevel: -116,
	},
	logic.Hibana: {
		Backdrop: rgb(0xa8f0dc),
		Colour:   seatColours[1],
		Idling:   Idling{Beats: 2, Hop: 3, Sway: 3, Squash: 0.03},
		draw:     drawHibana,
		stance:   upright(6, 105, -24),
		EyeLevel: -102,
	},
	logic.Fuku: {
		Backdrop: rgb(0xf4d0ff),
		Colour:   rgb(0xa06cf0),
		Idling:   Idling{Beats: 8, Sway: 1.5, Squash: 0.04},
		draw:     drawFuku,
		stance:   upright(0, 85, -18),
		EyeLevel: -102,
	},
	logic.Gekka: {
		Backdrop: rgb(0xff9cc0),
		Colour:   rgb(0x6a60e0),
		Idling:   Idling{Beats: 8, Hop: 14, Sway: 2},
		draw:     drawGekka,
		stance:   stance{lean: -5, wide: 1, high: 1, lift: 4, armAngles: [2]float32{160, -20}},
		EyeLevel: -118,
	},
}

// Figure is a character in a pose. Its code is made by FigureCode, and its origin is between the character's feet.
var Figure = drawing(-240, -330, 480, 370, func(b brush, code int32) {
	look := SplitFigureCode(code)
	look.Draw(look.Facing(b))
})

// Bust is a character's head and shoulders in a disc of the radius 50, whose middle is the origin. Its code is made
// by FigureCode.
var Bust = drawing(-58, -58, 116, 116, func(b brush, code int32) {
	look := SplitFigureCode(code)
	DrawBust(look.Facing(b), look)
})

// DrawBust draws a character's head and shoulders in a disc of the radius 50, whose middle is the origin.
func DrawBust(b canvas.Brush, look Look) {
	character := &Characters[look.Who]
	disc := circle(0, 0, 50)
	flat(b, disc, character.Backdrop, 6)

	// A hat needs room, so the taller it is, the smaller and lower is the head under it.
	tallness := hatStyles[look.Outfit.Hat].height / tallestHat
	zoom := canvas.Lerp(0.6, 0.44, canvas.Sqrt(tallness))
	eyeY := canvas.Lerp(4, 18, canvas.Sqrt(tallness))
	look.Draw(b.Inside(disc).At(0, eyeY-zoom*character.EyeLevel).Scaled(zoom))
}

// FigureCode returns the code of a Figure or a Bust. The side is that of the screen: on the left (0) a
// character faces right, and on the right (1) it faces left.
func FigureCode(c logic.Character, outfit logic.Outfit, pose Pose, side int) int32 {
	return int32(outfit.Hat)<<16 | int32(outfit.Coat)<<12 | int32(c)<<8 | int32(pose)<<1 | int32(side)
}

// Look is all that a code made by FigureCode says.
type Look struct {
	Who    logic.Character
	Outfit logic.Outfit
	Pose   Pose
	Side   int
}

// SplitFigureCode is the inverse of FigureCode.
func SplitFigureCode(code int32) Look {
	return Look{
		Who:    logic.Character((code >> 8) & 15),
		Outfit: logic.Outfit{Coat: logic.Coat((code >> 12) & 15), Hat: logic.Hat(code >> 16)},
		Pose:   Pose((code >> 1) & 127),
		Side:   int(code & 1),
	}
}

// Facing returns the brush, mirrored if the character is to face left.
func (l Look) Facing(b canvas.Brush) canvas.Brush {
	if l.Side == 1 {
		return b.Stretched(-1, 1)
	}
	return b
}

// Draw draws the character in its outfit, facing right.
func (l Look) Draw(b canvas.Brush) {
	b = b.Dyed(dyes(l.Who, l.Outfit.Coat))
	f := l.figure()
	f.b = f.place(b)
	if f.move != nil {
		f.drawMove(b, Characters[l.Who].draw)
	} else {
		Characters[l.Who].draw(f)
	}
}

// DrawCloseUp is like Draw, but has the origin between the character's eyes, wherever its pose has put them.
func (l Look) DrawCloseUp(b canvas.Brush) {
	f := l.figure()
	height := -Characters[l.Who].EyeLevel * f.high
	turn := f.lean / 360
	l.Draw(b.At(-f.shift-height*canvas.Sin(turn), f.lift+height*canvas.Cos(turn)))
}

// figure returns the character as it is to be drawn, but still without a brush.
func (l Look) figure() figure {
	f := figure{pose: l.Pose, stance: Characters[l.Who].stance, hat: l.Outfit.Hat, prize: prizeOf(l.Who, l.Outfit.Coat)}
	number, isMove := l.Pose.Move()
	switch {
	case isMove:
		f.move = &moves[l.Who][number]
		f.pose = f.move.mood
		f.gaze = f.move.gaze
		f.stance = f.move.stance
	case l.Pose == Blink:
		f.pose = Idle
		f.gaze = shut
	case l.Pose != Idle:
		f.stance = stances[l.Pose]
	}
	return f
}

// DrawFigure draws a character in its own outfit, facing right, with the origin between its feet.
func DrawFigure(b canvas.Brush, c logic.Character, pose Pose) { Look{Who: c, Pose: pose}.Draw(b) }
