package medallions

import "rensa/draw/art/sketch"

// setPictures has a picture for each sort of puzzle. Sets on different tabs may share one.
var setPictures = []Picture{
	{ids: []string{"one_drop"}, backdrop: violet, back: drawDrop, Pieces: []Piece{blob(blue, 0, 14, 42)}},
	{ids: []string{"short_fuse", "long_fuse"}, backdrop: peach, back: drawFuse, Pieces: []Piece{blob(purple, -10, 13, 58)}},
	{ids: []string{"clover"}, backdrop: butter, back: drawStalk, Pieces: []Piece{
		blob(green, -16, -20, 35), blob(green, 17, -20, 35), blob(green, -16, 12, 35), blob(green, 17, 12, 35),
	}},
	{ids: []string{"four_winds"}, backdrop: sky, back: drawPinwheel, Pieces: []Piece{blob(yellow, 0, 0, 30)}},
	{ids: []string{"fireworks"}, backdrop: night, back: drawFirework, Pieces: []Piece{blob(red, 0, 0, 34)}},
	{
		ids: []string{"clean_sweep", "spring_clean", "spotless"}, backdrop: sky, back: drawBroom,
		Pieces: []Piece{blob(red, 25, 17, 31)},
	},
	{
		ids: []string{"vanishing_act", "hocus_pocus", "no_trace"}, backdrop: rose, back: drawMagic,
		Pieces: []Piece{blob(garbage, 0, -17, 44)}, front: drawTopHat,
	},
	{
		ids: []string{"shooting_star", "comet_tail", "meteor"}, backdrop: night, back: drawComet,
		Pieces: []Piece{blob(yellow, -14, 14, 42)},
	},
	{ids: []string{"big_blob", "jumbo", "colossus"}, backdrop: butter, Pieces: []Piece{
		blob(green, -4, -3, 82), blob(red, 29, 27, 22),
	}},
	{ids: []string{"in_step", "harmony", "chorus"}, backdrop: mint, back: drawNotes, Pieces: []Piece{
		blob(red, -22, 20, 35), blob(blue, 16, 14, 35),
	}},
	{ids: []string{"rainbow", "prism", "aurora"}, backdrop: sky, back: drawRainbow, Pieces: []Piece{
		blob(red, -24, 22, 33), blob(blue, 24, 22, 33),
	}},
	{ids: []string{"paint_box", "palette", "masterpiece"}, backdrop: violet, back: drawPalette, Pieces: []Piece{
		blob(red, -23, 6, 28), blob(green, -6, -18, 28), blob(blue, 21, -11, 28),
	}},
	{ids: []string{"big_bang", "kaboom", "supernova"}, backdrop: night, back: drawBang, Pieces: []Piece{blob(blue, 0, 0, 42)}},
	{ids: []string{"basketful", "harvest", "bumper_crop"}, backdrop: mint, back: drawHandle, Pieces: []Piece{
		blob(yellow, 0, -17, 30), blob(red, -16, -2, 33), blob(purple, 16, -2, 33),
	}, front: drawBasket},
}

func drawDrop(b brush) {
	solid(b, path("M0 -44 C12 -22 30 -8 30 14 C30 32 16 42 0 42").Symmetric(), water, outline, 4)
}

func drawFuse(b brush) {
	rod(b, "M8 -14 Q14 -30 26 -22", 3, cream)
	flat(b.At(6, -11).Turned(35), box(-9, -6, 18, 14, 3), frost, outline)
	flat(b, starShape(28, -22, 15, 7, 0.5), gold, 2.5)
	b.Fill(circle(28, -22, 4), white)
}

func drawStalk(b brush) { rod(b, "M0 0 Q0 32 10 42", 5, leaf) }

func drawPinwheel(b brush) {
	for i, fill := range [...]colour{coral, white, gold, white} {
		solid(b.Turned(90*float32(i)+15), path("M0 0 L0 -45 Q30 -34 22 -12"), fill, outline, 3)
	}
}

func drawFirework(b brush) {
	fills := [...]colour{gold, water, sketch.Pink}
	for i, angle := range steps(0, 360, 30) {
		fill := fills[i%len(fills)]
		spark := b.Turned(angle)
		spark.Fill(path("M0 -23 L0 -34").Line(5), fill)
		spark.Fill(circle(0, -42, 3.5), fill)
	}
}

func drawBroom(b brush) {
	twinkle(b, -26, -20, 10)
	twinkle(b, 32, -14, 7)
	b = b.At(-8, 4).Turned(28)
	rod(b, "M0 -46 L0 0", 6, wood)
	solid(b, path("M-9 -2 L9 -2 Q20 16 20 34 L-20 34 Q-20 16 -9 -2"), gold, outline, 4)
	line(b, "M-8 20 L-9 33 M7 20 L8 33", 2.5)
	flat(b, box(-12, 0, 24, 7, 3), coral, 2.5)
}

func drawMagic(b brush) {
	twinkle(b, -31, -20, 10)
	twinkle(b, 31, -18, 8)
}

func drawTopHat(b brush) {
	crown := solid(b, path("M-22 4 L22 4 L25 38 Q0 44 -25 38"), night, outline, 4)
	crown.Fill(box(-30, 11, 60, 9, 0), coral)
	flat(b, box(-36, -1, 72, 9, 4), night, outline)
}

func drawComet(b brush) {
	flat(b, polygon(-30, -2, 8, -38, 8, -26, 38, -36, 27, -8, 40, -8, 2, 30), coral, outline)
	b.Fill(polygon(-24, 2, 24, -23, -2, 24), gold)
	twinkle(b, -28, -24, 7)
	twinkle(b, 26, 26, 7)
}

func drawNotes(b brush) {
	line(b, "M-8 18 L-8 -28 M30 12 L30 -32", 6)
	b.Fill(polygon(-11, -33, 33, -39, 33, -24, -11, -18), ink)
}

func drawRainbow(b brush) {
	const band = 9
	b.Fill(arc(0, 12, 30, 34, 180, 360).Line(3*band+2*outline), ink)
	for i, fill := range [...]colour{coral, gold, leaf} {
		inset := band * float32(i)
		b.Fill(arc(0, 12, 39-inset, 43-inset, 180, 360).Line(band+0.5), fill)
	}
}

func drawPalette(b brush) {
	solid(b, path("M0 -38 C54 -38 52 16 24 12 Q10 12 14 24 C16 48 -43 44 -43 0 C-43 -22 -24 -38 0 -38"), cream, outline, 4)
	flat(b, circle(-3, 23, 5), violet, 2.5)
}

func drawBang(b brush) {
	flat(b, starShape(0, 0, 47, 10, 0.62), rgb(0xff7a3c), 2.5)
	b.Fill(starShape(0, 0, 38, 10, 0.62).Swung(18), gold)
}

func drawHandle(b brush) { flat(b, arc(0, 8, 34, 48, 180, 360).Line(5), wood, 2.5) }

func drawBasket(b brush) {
	weave := solid(b, path("M-35 12 L35 12 Q32 40 20 40 L-20 40 Q-32 40 -35 12"), amber, outline, 4)
	weave.Fill(path("M-16 12 L-13 40 M0 12 L0 40 M16 12 L13 40 M-36 28 L36 28").Line(2.5), wood)
	flat(b, box(-38, 9, 76, 8, 4), wood, outline)
}
