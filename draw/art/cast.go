package art

import "rensa/logic"

// Pose is how a character stands.
type Pose uint8

// The six poses, the first with its eyes shut, and their number.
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

// Character is how one of the cast looks, and how it passes the time.
type Character struct {
	Colour colour
	Idling Idling

	draw     func(figure)
	stance   stance // when idle
	eyeLevel float32
}

// Idling is a character's motion at rest. Each part is how far it goes.
type Idling struct {
	Beats             float32 // that one round of it takes
	Hop, Sway, Squash float32 // in units, degrees and parts of its height
	Jerky             bool
}

// stance is the lie of the whole body, and the angles of the back and the front arm.
type stance struct {
	lean, wide, high, lift float32
	arms                   [2]float32
}

var stances = [...]stance{
	Attack: {10, 1.03, 0.98, 4, [2]float32{150, -14}},
	Hurt:   {-16, 1.08, 0.9, 6, [2]float32{195, -10}},
	Panic:  {-4, 0.96, 1.04, 5, [2]float32{205, -28}},
	Win:    {-6, 0.97, 1.04, 8, [2]float32{208, -32}},
	Lose:   {4, 1.08, 0.85, 0, [2]float32{100, 80}},
}

func upright(lean, backArm, frontArm float32) stance {
	return stance{lean, 1, 1, 0, [2]float32{backArm, frontArm}}
}

// Cast is every character.
var Cast = [...]Character{
	logic.Mofu:   {rgb(0xffb3cf), Idling{Beats: 8, Sway: 5, Squash: 0.03}, drawMofu, upright(-5, 15, 165), -85},
	logic.Keko:   {leaf, Idling{Beats: 2, Hop: 12, Squash: 0.07}, drawKeko, upright(0, 222, -5), -102},
	logic.Pachi:  {coral, Idling{Beats: 2, Sway: 7, Squash: 0.05}, drawPachi, upright(3, 165, -42), -98},
	logic.Horu:   {rgb(0xe0a04a), Idling{Beats: 4, Squash: 0.05}, drawHoru, stance{0, 1.04, 0.97, 0, [2]float32{70, 0}}, -98},
	logic.Kaku:   {rgb(0x5fd8ee), Idling{Beats: 2, Sway: 3, Jerky: true}, drawKaku, upright(0, 120, -20), -116},
	logic.Hibana: {Seats[1], Idling{Beats: 2, Hop: 3, Sway: 3, Squash: 0.03}, drawHibana, upright(6, 105, -24), -102},
	logic.Fuku:   {rgb(0xa06cf0), Idling{Beats: 8, Sway: 1.5, Squash: 0.04}, drawFuku, upright(0, 85, -18), -102},
	logic.Gekka:  {rgb(0x6a60e0), Idling{Beats: 8, Hop: 14, Sway: 2}, drawGekka, stance{-5, 1, 1, 4, [2]float32{160, -20}}, -118},
}

// Figure is a character in a pose, by FigureCode. Its origin is between its feet.
var Figure = drawing(-240, -310, 480, 350, func(b brush, code int32) {
	if code&1 == 1 {
		b = b.Stretched(-1, 1)
	}
	drawFigure(b, logic.Character(code>>4), Pose(code>>1&7))
})

// FigureCode is the code of a figure. That of the first seat faces right.
func FigureCode(c logic.Character, pose Pose, seat int) int32 {
	return int32(c)<<4 | int32(pose)<<1 | int32(seat)
}

func drawFigure(b brush, c logic.Character, pose Pose) {
	f := figure{pose: pose, stance: Cast[c].stance}
	f.blinking = pose == Blink
	if f.blinking {
		f.pose = Idle
	} else if pose != Idle {
		f.stance = stances[pose]
	}
	f.b = b.At(0, -f.lift).Turned(f.lean).Stretched(f.wide, f.high)
	Cast[c].draw(f)
}

// What floats about a figure: sweat in a panic, stars when it is hurt, sparks for a win and a cloud for a loss.
var (
	Sweat = drawing(-16, -20, 32, 36, func(b brush, _ int32) {
		flat(b, path("M0 -14 C12 2 9 10 0 10 C-9 10 -12 2 0 -14"), water, 3)
		b.Fill(ellipse(-2, 3, 2, 3), white)
	})
	GoldStar  = drawing(-50, -50, 100, 100, func(b brush, _ int32) { shaded(b, starShape(0, 2, 41, 5, 0.55), Gold, amber, 8, 6) })
	Spark     = drawing(-50, -50, 100, 100, func(b brush, _ int32) { flat(b, sparkle(0, 0, 42), white, 7) })
	RainCloud = drawing(-50, -40, 100, 70, func(b brush, _ int32) {
		solid(b, join(circle(-24, 0, 16), circle(0, -9, 21), circle(24, 1, 15), box(-26, 0, 52, 16, 8)), rgb(0xa8a8d8), 4, 5)
	})
)
