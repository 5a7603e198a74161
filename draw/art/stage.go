package art

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// Stage is one opaque picture, and a few props that move in front of it. In versus the
// wells hide all but its edges and its middle, so that is where its landmarks stand.
type Stage struct {
	Sky   colour // stands in until the picture is baked
	Props []Prop

	draw func(brush)
}

// Prop is a part of a stage that moves to the music.
type Prop struct {
	Stamp  canvas.Stamp
	At     canvas.Point
	Motion Motion
	By     float32 // how far it moves; the sign gives the direction, or else the beat
}

// Motion is how a prop moves.
type Motion uint8

// The motions.
const (
	Spin  Motion = iota // on by so many degrees with each beat
	Swing               // to and fro by so many degrees
	Bob                 // up by so many units, every other beat
	Swell               // by a part of its size, every other beat
)

func prop(a *canvas.Art, tint colour, x, y, size float32, m Motion, by float32) Prop {
	return Prop{a.Stamp(tint.Hex(), size), pt(x, y), m, by}
}

// Stages is every stage.
var Stages = [...]*Stage{
	logic.Meadow: &meadow, logic.Harbour: &harbour, logic.Dig: &dig, logic.Town: &town, logic.Festival: &festival, logic.Keep: &keep,
	logic.Classroom: &classroom,
}

// Scenery is a stage's picture, by SceneryCode.
var Scenery = &canvas.Art{Draw: func(b brush, code int32) {
	Stages[code>>1].draw(b)
	if code&1 == 1 {
		b.Fill(below(-far), white.Fade(0.3))
	}
}}

// SceneryCode is the code of a stage in a theme.
func SceneryCode(stage logic.Stage, t *Theme) int32 {
	if t.Pale {
		return int32(stage)<<1 | 1
	}
	return int32(stage) << 1
}
