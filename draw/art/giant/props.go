package giant

import "rensa/draw/canvas"

// A Prop is what a giant holds up in its left hand. Any giant can hold any of them.
type Prop uint8

// These are the props, and Props is their number. The last eight belong to the signature moves.
const (
	NoProp      Prop = iota
	GarbageBall      // comes before a common move that sends garbage
	TrickOrb         // comes before a common move that plays a trick
	WhiteFlag
	Pillow
	RainCloud
	InkPot
	Pickaxe
	Spanner
	Mirror
	QuizPaper
	MoonRock
	Props
)

// propDrawings draws each prop about the origin, with a radius of about 50. A handle reaches down to the hand.
var propDrawings = [Props]func(brush){
	GarbageBall: drawGarbageBall,
	TrickOrb:    drawTrickOrb,
	WhiteFlag:   drawWhiteFlag,
	Pillow:      drawPillow,
	RainCloud:   drawRainCloud,
	InkPot:      drawInkPot,
	Pickaxe:     drawPickaxe,
	Spanner:     drawSpanner,
	Mirror:      drawMirror,
	QuizPaper:   drawQuizPaper,
	MoonRock:    drawMoonRock,
}

var propArt = drawing(-80, -80, 160, 180, func(b brush, prop int32) { propDrawings[prop](b) })

// Stamp returns the picture of any prop but NoProp, at the size of the giant that holds it.
func (p Prop) Stamp(size float32) canvas.Stamp { return propArt.Stamp(int32(p), size) }

// drawGarbageBall draws a heap of garbage puyos that have been rolled together.
func drawGarbageBall(b brush) {
	for _, at := range points(0, -26, -27, -6, 27, -6, -17, 24, 17, 24, 0, 0) {
		one := b.At(at.X, at.Y)
		solid(one, circle(0, 0, 21), rgb(0xb4bccb), 4, 5)
		one.Fill(pair(ellipse(7, 1, 3, 4)), ink)
		shine(one, -9, -11, 5, 2.5)
	}
}

func drawTrickOrb(b brush) {
	flat(b, starShape(0, 0, 54, 10, 0.78), rgb(0xff9ae0), 4)
	inside := shaded(b, circle(0, 0, 36), rgb(0x9a5cff), rgb(0x6a38d0), 4, 7)
	inside.Fill(spiral(30, 2.2).Line(6), cream)
	shine(b, -18, -21, 8, 4)
}

func drawWhiteFlag(b brush) {
	rod(b, "M-10 84 L-4 -52", 6, rgb(0xf0c078))
	shaded(b, path("M-4 -46 C-22 -58 -34 -34 -58 -46 Q-50 -22 -60 4 C-38 16 -26 -8 -7 4"), white, frost, 4, 6)
	flat(b, circle(-4, -56, 7), gold, 3.5)
}

// These drawings float about a giant. A Puff is steam or dust, and a Vein is the comic sign of anger.
var (
	Puff = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
		shaded(b, puffs(0, 0, 24, 18, 18, 6), white, frost, 5, 8)
	})
	Vein = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
		var corners shape
		for _, degrees := range steps(10, 360, 90) {
			corners = join(corners, path("M12 -36 Q12 -12 36 -12").Swung(degrees).Line(12))
		}
		b.Fill(corners.Grown(5), white)
		b.Fill(corners, rgb(0xff2848))
	})
)
