// Package scenery holds the pictures that fill the window behind everything else: the stages, the backdrop of fever and
// the wallpapers of the menus. They are drawn as those of draw/art are, and draw/stage puts them on the screen.
//
// Start reading at Stage, and go on to classroom.go, which is a short one. Each stage has a file of its own, and
// parts.go has the hills, clouds and trees that they share.
package scenery

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// A Stage is what lies behind the boards: one opaque picture, and a few props that move in front of it. In versus the
// boards hide all but its edges and its middle, so that is where its landmarks stand.
type Stage struct {
	Sky   colour // fills the window until the picture is baked
	Props []Prop

	drawSky func(brush, Missing) // nil if the sky has nothing that can go missing, and is part of draw
	draw    func(brush)
}

// Missing says what has been taken out of a stage's sky.
type Missing struct{ Stars, Moon bool }

// paint draws the still part of the stage.
func (s *Stage) paint(b brush, missing Missing) {
	if s.drawSky != nil {
		s.drawSky(b, missing)
	}
	s.draw(b)
}

// A Prop is a part of a stage that moves to the music.
type Prop struct {
	Stamp  canvas.Stamp
	At     canvas.Point
	Motion Motion
	// By is how far the prop moves. A negative number turns it the other way, or moves it on the other beat.
	By float32
}

// A Motion is how a Prop, a moving part of the scenery, moves.
type Motion uint8

// These are the motions.
const (
	Spin  Motion = iota // turns on by Prop.By degrees with each beat
	Swing               // turns to and fro by Prop.By degrees
	Bob                 // rises by Prop.By units on every other beat
	Swell               // grows by the share Prop.By of its size on every other beat
)

// prop returns a moving part of the scenery that stands at a point. The tint is the code of its art, and 100 is its
// natural size.
func prop(a *canvas.Art, tint colour, x, y, size float32, m Motion, by float32) Prop {
	return Prop{a.Stamp(tint.Hex(), size), pt(x, y), m, by}
}

// Stages holds every stage.
var Stages = [...]*Stage{
	logic.Meadow:      &meadow,
	logic.Harbour:     &harbour,
	logic.Dig:         &dig,
	logic.Town:        &town,
	logic.Festival:    &festival,
	logic.Keep:        &keep,
	logic.Classroom:   &classroom,
	logic.NightMeadow: &nightMeadow,
	logic.DojoHall:    &dojoHall,
}

// Picture is the still part of a stage. Its code is made by PictureCode.
var Picture = background(func(b brush, code int32) {
	missing := Missing{Stars: code&noStarsBit != 0, Moon: code&noMoonBit != 0}
	Stages[code&stageBits].paint(b, missing)
})

// These are the parts of a Picture's code.
const (
	stageBits  = 0xff
	noStarsBit = 0x100
	noMoonBit  = 0x200
)

// PictureCode returns the code of a stage's Picture, which may be pale for the light theme.
func PictureCode(stage logic.Stage, missing Missing, pale bool) int32 {
	code := int32(stage)
	if missing.Stars {
		code |= noStarsBit
	}
	if missing.Moon {
		code |= noMoonBit
	}
	return backgroundCode(code, pale)
}

// Thumbnail is a strip of a stage with round ends. Its code is the stage, and its origin is its middle.
var Thumbnail = drawing(-64, -21, 128, 42, func(b brush, stage int32) {
	const width, height = 120, 34
	strip := box(-width/2, -height/2, width, height, height/2)
	b.Fill(strip.Grown(2), ink)
	const zoom = float32(width) / logic.ScreenWidth
	Stages[stage].paint(b.Inside(strip).At(-width/2, -39).Scaled(zoom), Missing{})
})

// background returns art that fills the window with one of several pictures. Its code is made by backgroundCode.
func background(draw func(b brush, picture int32)) *canvas.Art {
	return &canvas.Art{Draw: func(b brush, code int32) {
		draw(b, code>>1)
		pale := code&1 == 1
		if pale {
			b.Fill(below(-far), white.Fade(0.3))
		}
	}}
}

// backgroundCode returns the code of a picture of a background, which is paler in the light theme.
func backgroundCode(picture int32, pale bool) int32 {
	if pale {
		return picture<<1 | 1
	}
	return picture << 1
}
