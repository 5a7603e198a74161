package cast

import "rensa/logic"

// A head says where a character wears a hat.
type head struct {
	x, y  float32 // the middle of the hat's lower edge
	size  float32 // multiplies the size of a hat
	slant float32 // in degrees
	top   float32 // the y of the top of the character's own headgear, over which a halo floats
	ear   point   // where the right cup of a pair of headphones sits
	pin   point   // where a bow is pinned
}

// A hatStyle says how one hat looks.
type hatStyle struct {
	// draw draws the hat for a head that is 90 units wide, with the origin in the middle of its lower edge.
	draw func(brush)
	// height is how far the hat reaches above its origin, and width is how wide it is.
	height, width float32
}

const tallestHat = 88

var hatStyles = [logic.HatCount]hatStyle{
	logic.StrawHat:    {drawStrawHat, 48, 164},
	logic.PartyHat:    {drawPartyHat, tallestHat, 84},
	logic.Bow:         {drawBow, 16, 100},
	logic.Cap:         {drawCap, 52, 144},
	logic.FlowerCrown: {drawFlowerCrown, 22, 134},
	logic.Headphones:  {drawIdleHeadphones, 36, 124},
	logic.PirateHat:   {drawPirateHat, 66, 152},
	logic.ChefHat:     {drawChefHat, 80, 116},
	logic.WizardHat:   {drawWizardHat, tallestHat, 148},
	logic.TopHat:      {drawTopHat, 72, 124},
	logic.Halo:        {drawHalo, 50, 112},
	logic.GoldCrown:   {drawGoldCrown, 68, 116},
}

// HatAlone is a hat that nobody wears, about 100 units across, with the origin in its middle. Its code is a logic.Hat.
var HatAlone = drawing(-64, -64, 128, 128, func(b brush, code int32) {
	style := &hatStyles[code]
	if style.draw != nil {
		zoom := 104 / max(style.width, style.height+20)
		style.draw(b.Scaled(zoom).At(0, style.height/2-5))
	}
})

// HatRoom returns about how much taller a hat makes a character, in the units of a Figure.
func HatRoom(hat logic.Hat) float32 { return 0.6 * hatStyles[hat].height }

// keepsHeadgear reports whether the character still wears its own helmet, crown or the like. A bow is pinned to that,
// and a halo floats over it. Any other hat takes its place.
func (f figure) keepsHeadgear() bool {
	return f.hat == logic.NoHat || f.hat == logic.Bow || f.hat == logic.Halo
}

// drawHat draws the hat of the outfit, if it has one.
func (f figure) drawHat(h head) {
	b := f.b.Dyed(nil)
	switch f.hat {
	case logic.NoHat:
	case logic.Bow:
		drawBow(b.At(h.pin.X, h.pin.Y).Turned(0.5 * (h.pin.X - h.x)).Scaled(0.78))
	case logic.Halo:
		drawHalo(b.At(h.x, h.top+4).Turned(h.slant))
	case logic.Headphones:
		drawHeadphones(b.At(h.x, h.ear.Y), h.ear.X-h.x, h.ear.Y-h.y+14)
	default:
		hatStyles[f.hat].draw(b.At(h.x, h.y).Turned(h.slant).Scaled(h.size))
	}
}

func drawStrawHat(b brush) {
	straw := rgb(0xffdf8a)
	weave := rgb(0xd9a04c)
	brim := shaded(b, ellipse(0, -7, 77, 15), straw, weave, 4.5, 4)
	brim.Fill(ellipse(0, -9, 60, 10).Line(2), weave)

	dome := shaded(b, path("M-40 -12 C-44 -58 44 -58 40 -12 Q0 -1 -40 -12"), straw, weave, 4.5, 6)
	dome.Fill(path("M-34 -34 Q0 -26 34 -34 M-22 -42 Q0 -37 22 -42").Line(2), weave)
	flat(dome, path("M-50 -26 Q0 -12 50 -26 L50 4 -50 4"), ruby, 2.5)
	drawFlower(b.At(28, -17), 13, white)
}

func drawPartyHat(b brush) {
	cone := solid(b, path("M-33 -4 L0 -72 33 -4 Q0 8 -33 -4"), rgb(0x38c8f4), 4.5, 7)
	cone.Fill(path("M-40 -10 L40 -34 M-40 -40 L40 -64").Line(9), pink)
	cone.Fill(path("M-40 -25 L40 -49 M-30 2 L40 -19").Line(4), cream)

	frill := join(circle(-30, -3, 8), circle(-15, 0, 8), circle(0, 1, 8), circle(15, 0, 8), circle(30, -3, 8))
	shaded(b, frill, white, frost, 3.5, 3)
	shaded(b, starShape(0, -74, 13, 9, 0.72), gold, amber, 3.5, 3)
}

func drawBow(b brush) {
	red := rgb(0xff3d6e)
	for _, side := range sides {
		half := b.Stretched(side, 1)
		solid(half, path("M2 2 L24 14 27 30 17 26 10 34"), dark(red), 4, 0)
		loop := solid(half, path("M4 -6 C22 -32 46 -34 45 -4 C46 24 22 22 4 6"), red, 4.5, 4)
		loop.Fill(join(circle(25, -14, 4), circle(38, -4, 4), circle(27, 9, 4), circle(40, -21, 3.5)), white)
		line(half, "M8 -1 L20 -3", 3)
	}
	solid(b, box(-10, -11, 20, 22, 8), red, 4, 3)
}

func drawCap(b brush) {
	blue := rgb(0x2f74f0)
	flat(b, circle(-6, -46, 6), gold, 3.5)
	dome := solid(b, path("M-54 2 C-58 -60 46 -60 44 -2 Q0 -6 -54 2"), blue, 4.5, 6)
	flat(dome, path("M-18 4 Q-18 -36 -4 -46 Q40 -44 50 4"), white, 2.5)
	flat(b, starShape(11, -23, 12, 5, 0.5), gold, 2.5)
	solid(b, path("M-20 -2 Q20 -18 52 -10 Q72 -4 70 5 Q30 0 -20 3"), ruby, 4, 3)
	shine(b, -34, -26, 8, 3.5)
}

func drawFlowerCrown(b brush) {
	for i, x := range steps(-56, 57, 22.4) {
		slant := float32(50 - i%2*100)
		solid(b, ellipse(x, x*x/380-12, 15, 7).Turned(slant), emerald, 3.2, 2)
	}
	colours := [...]colour{rgb(0xb48cff), white, rgb(0xff6f9c), white, rgb(0x6cc8ff)}
	for _, i := range [...]int{0, 4, 1, 3, 2} {
		x := 23 * float32(i-2)
		drawFlower(b.At(x, x*x/380-9), 17-x*x/700, colours[i])
	}
}

func drawFlower(b brush, radius float32, c colour) {
	flat(b, petals(0, 0, radius), c, 3)
	flat(b, circle(0, 0, 0.3*radius), gold, 1.6)
}

// drawIdleHeadphones draws headphones that nobody wears.
func drawIdleHeadphones(b brush) { drawHeadphones(b.At(0, 10), 40, 58) }

// drawHeadphones draws two cups, so far to each side of the origin, and a band that rises to the given height.
func drawHeadphones(b brush, apart, rise float32) {
	shell := rgb(0xff4f9a)
	band := path("M-1 0 C-1 -0.8 -0.7 -1 0 -1 C0.7 -1 1 -0.8 1 0")
	for i, p := range band[0] {
		band[0][i] = pt(p.X*(apart+4), p.Y*rise)
	}
	b.Fill(band.Line(17), ink)
	b.Fill(band.Line(9), pearl)
	flat(b, box(-24, -rise-6, 48, 14, 7), shell, 3.5)

	for _, side := range sides {
		cup := b.Stretched(side, 1).At(apart, 0)
		solid(cup, box(-2, -19, 21, 38, 10), shell, 4, 4)
		solid(cup, box(-9, -24, 14, 48, 7), midnight, 4, 2)
		cup.Fill(box(10, -9, 4, 18, 2), neon)
	}
}

func drawPirateHat(b brush) {
	solid(b, path("M26 -40 C30 -66 54 -72 68 -62 Q58 -58 60 -50 Q50 -50 48 -36"), ruby, 4, 4)
	felt := path("M0 -60 C26 -60 30 -34 48 -32 Q62 -32 70 -24 Q62 8 40 3 Q20 -3 0 -3").Symmetric()
	inside := solid(b, felt, rgb(0x463c78), 4.5, 5)
	inside.Fill(felt.Line(9), gold)

	b.Fill(path("M-16 -27 L16 -13 M16 -27 L-16 -13").Line(4.5), white)
	flat(b, join(ellipse(0, -35, 12, 10.5), box(-6.5, -31, 13, 12, 3)), white, 2)
	b.Fill(join(circle(-4.6, -34, 3), circle(4.6, -34, 3)), ink)
}

func drawChefHat(b brush) {
	puffs := join(circle(-32, -48, 21), circle(0, -56, 24), circle(32, -48, 21), box(-35, -46, 70, 34, 0))
	cloth := shaded(b, puffs, white, frost, 4.5, 7)
	cloth.Fill(path("M-17 -46 Q-14 -34 -15 -20 M17 -46 Q14 -34 15 -20 M0 -38 L0 -20").Line(3), rgb(0xb0b8e4))
	band := shaded(b, path("M-39 -20 Q0 -26 39 -20 L39 3 Q0 -2 -39 3"), white, frost, 4, 4)
	band.Fill(path("M-42 -8 Q0 -14 42 -8").Line(5), ruby)
}

func drawWizardHat(b brush) {
	blue := rgb(0x4858e8)
	solid(b, ellipse(0, -6, 69, 13), blue, 4.5, 5)
	bent := path("M-36 -10 Q-24 -44 -18 -62 Q-30 -66 -46 -56 Q-34 -92 -4 -84 Q20 -66 36 -10 Q0 1 -36 -10")
	cone := solid(b, bent, blue, 4.5, 7)
	flat(cone, path("M-50 -24 Q0 -10 50 -24 L50 4 -50 4"), gold, 2.5)
	cone.Fill(join(starShape(4, -41, 12, 5, 0.48), sparkle(-6, -67, 7), circle(-17, -29, 2.5)), lemonCoat)
	flat(b, starShape(-48, -52, 10, 5, 0.55), gold, 3)
}

func drawTopHat(b brush) {
	silk := rgb(0x4c4478)
	solid(b, path("M0 -14 Q40 -12 54 -20 Q64 -2 44 3 Q24 7 0 7").Symmetric(), silk, 4.5, 4)
	tube := solid(b, path("M0 -68 L39 -64 Q32 -36 33 -10 Q18 -4 0 -4").Symmetric(), silk, 4.5, 7)
	flat(tube, path("M-50 -29 Q0 -17 50 -29 L50 4 -50 4"), ruby, 2.5)
	tube.Fill(path("M-25 -54 L-22 -33").Line(6), white.Fade(0.4))
	solid(b, ellipse(0, -65, 38, 6), rgb(0x6c64a0), 3, 2)
	flat(b, box(8, -23, 14, 15, 3), gold, 2.5)
}

func drawHalo(b brush) {
	b = b.At(0, -20)
	b.Stretched(1, 0.5).Glow(0, 0, 58, rgb(0xfff6b0))
	ring := ellipse(0, 0, 41, 11)
	b.Fill(ring.Line(15), ink)
	b.Fill(ring.Line(8), rgb(0xffe45c))
	b.Fill(arc(0, 0, 41, 11, 100, 160).Line(3), white)
	flat(b, join(sparkle(42, -11, 12), sparkle(-47, 9, 8)), white, 2.5)
}

func drawGoldCrown(b brush) {
	solid(b, path("M-40 -14 C-50 -62 50 -62 40 -14"), ruby, 4, 6)
	prongs := path("M0 -54 L14 -28 27 -44 35 -25 50 -42 41 -6 0 -6").Symmetric()
	shaded(b, prongs, gold, amber, 4, 5)
	for _, tip := range points(-50, -44, -27, -47, 27, -47, 50, -44) {
		flat(b, circle(tip.X, tip.Y, 4.5), pearl, 3)
	}
	flat(b, sparkle(0, -58, 11), pearl, 3)
	flat(b, polygon(0, -35, 7, -25, 0, -15, -7, -25), rgb(0x38c8f4), 2.2)
	flat(b, join(circle(-26, -22, 4), circle(26, -22, 4)), emerald, 2.2)

	ermine := shaded(b, box(-47, -11, 94, 15, 7.5), white, frost, 4, 3)
	for _, x := range steps(-32, 33, 16) {
		ermine.Fill(capsule(x, -6, 1, x, -2, 2), ink)
	}
}
