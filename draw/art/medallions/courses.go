package medallions

import "rensa/draw/art/sketch"

// coursePictures has a picture for each course of School.
var coursePictures = []Picture{
	{ids: []string{"first_steps"}, backdrop: rose, back: drawSprout, Pieces: []Piece{blob(green, 0, 13, 60)}},
	{
		ids: []string{"chains", "hat_trick", "four_links", "five_links"}, backdrop: night, back: drawLinks,
		Pieces: []Piece{blob(red, -19, 13, 33), blob(green, 19, -13, 33)},
	},
	{
		ids: []string{"stairs"}, backdrop: sky, back: drawStairs,
		Pieces: []Piece{blob(red, -29, 12, 29), blob(green, -3, -8, 29), blob(yellow, 23, -27, 29)},
	},
	{
		ids: []string{"sandwiches"}, backdrop: violet, back: drawLowerBun,
		Pieces: []Piece{blob(green, -18, 6, 38), blob(red, 18, 6, 38)}, front: drawUpperBun,
	},
	{ids: []string{"head_and_tail"}, backdrop: butter, back: drawFeelers, Pieces: []Piece{
		blob(purple, 36, -2, 17), blob(blue, 27, 15, 24), blob(yellow, 8, 22, 30), blob(green, -17, 1, 48),
	}},
	{ids: []string{"the_turn"}, backdrop: violet, back: drawTurningArrow, Pieces: []Piece{blob(green, 2, 1, 38)}},
	{ids: []string{"dealt_pairs"}, backdrop: peach, Pieces: []Piece{blob(blue, 0, 15, 58)}, front: drawHardHat},
	{ids: []string{"openings"}, backdrop: sky, back: drawStartingFlag, Pieces: []Piece{
		blob(red, -1, 26, 31), blob(blue, 25, 16, 31),
	}},
	{ids: []string{"long_chains"}, backdrop: night, back: drawRocket, Pieces: []Piece{blob(yellow, 3, -3, 27)}},
	{ids: []string{"under_attack"}, backdrop: violet, back: drawUmbrella, Pieces: []Piece{
		blob(yellow, -10, 24, 38), blob(garbage, 33, 16, 18), blob(garbage, 24, -33, 17),
	}},
	{ids: []string{"the_rival"}, backdrop: rose, back: drawEye, Pieces: []Piece{blob(purple, 0, 0, 42)}},
	{ids: []string{"stacking"}, backdrop: night, Pieces: tiles(-27, -18, 18, "OO.L", "OO.L", "IIII")},
	{ids: []string{"blocks_attacks"}, backdrop: peach, back: drawSpin, Pieces: tiles(-20, -8, 20, "TTT", ".T.")},
	{ids: []string{"blocks_defence"}, backdrop: mint, back: drawShield, Pieces: tiles(-10, -14, 20, "OO", "OO")},
	{ids: []string{"fever"}, backdrop: night, back: drawFlame, Pieces: []Piece{blob(red, 0, 18, 40)}},
}

func drawSprout(b brush) {
	rod(b, "M0 -10 L0 -26", 3, leaf)
	for _, side := range [...]float32{-1, 1} {
		solid(b.Stretched(side, 1), path("M1 -25 Q4 -44 26 -39 Q22 -20 1 -25"), leaf, outline, 3)
	}
}

func drawLinks(b brush) {
	for _, side := range [...]float32{-1, 1} {
		flat(b, arc(19*side, -13*side, 24, 24, 0, 360).Line(7), gold, outline)
	}
	rod(b, "M-7 5 L7 -5", 7, white)
}

func drawStairs(b brush) {
	solid(b, polygon(-50, 60, -50, 27, -15, 27, -15, 7, 11, 7, 11, -12, 56, -12, 56, 60), cream, outline, 0)
}

func drawLowerBun(b brush) { solid(b, box(-37, 19, 74, 18, 9), amber, outline, 4) }

func drawUpperBun(b brush) {
	solid(b, path("M-38 -9 C-38 -46 38 -46 38 -9 Q0 -4 -38 -9"), amber, outline, 4)
	b.Fill(join(ellipse(-15, -22, 4, 2), ellipse(2, -28, 4, 2), ellipse(17, -20, 4, 2)), cream)
}

func drawFeelers(b brush) {
	line(b, "M-22 -18 L-27 -30 M-9 -18 L-2 -33", 3.5)
	flat(b, join(circle(-27, -31, 4), circle(-2, -35, 4)), coral, 2.5)
}

func drawTurningArrow(b brush) {
	bend := path("M26 30 L-4 30 C-46 30 -46 -28 -4 -28 L14 -28").Line(10)
	flat(b, join(bend, polygon(12, -42, 36, -26, 12, -14)), gold, outline)
}

func drawHardHat(b brush) {
	solid(b, path("M-29 -6 C-29 -46 29 -46 29 -6"), gold, outline, 4)
	flat(b, box(-6, -40, 12, 26, 4), gold, 2.5)
	flat(b, box(-36, -8, 72, 8, 4), gold, outline)
}

func drawStartingFlag(b brush) {
	const square = 13
	flag := b.At(-22, -33).Turned(-4)
	flat(flag, box(0, 0, 4*square, 3*square, 0), white, outline)
	for i := range 12 {
		column := i % 4
		row := i / 4
		if (column+row)%2 == 0 {
			flag.Fill(box(square*float32(column), square*float32(row), square, square, 0), ink)
		}
	}
	rod(b, "M-25 -34 L-21 46", 4, wood)
}

func drawRocket(b brush) {
	b = b.Turned(45)
	flat(b, path("M-10 26 Q-12 42 0 54 Q12 42 10 26"), amber, 2.5)
	flat(b, path("M0 0 L18 4 31 32 0 22").Symmetric(), coral, outline)
	hull := solid(b, path("M0 -46 C26 -26 22 8 14 28 L0 28").Symmetric(), white, outline, 4)
	flat(hull, box(-30, -54, 60, 28, 0), coral, 2)
	twinkle(b, -34, -14, 7)
	twinkle(b, 35, -10, 5)
}

func drawUmbrella(b brush) {
	b = b.At(-2, -2).Turned(12)
	rod(b, "M14 0 L14 30", 2.5, cream)
	solid(b, path("M-40 0 C-38 -44 38 -44 40 0 Q27 -9 14 0 Q0 -9 -14 0 Q-27 -9 -40 0"), coral, outline, 4)
	flat(b, path("M0 -33 Q-15 -22 -14 0 Q0 -9 14 0 Q15 -22 0 -33"), white, 2)
}

func drawEye(b brush) {
	line(b, "M-24 -20 L-30 -30 M0 -27 L0 -39 M24 -20 L30 -30", 4)
	sketch.Shaded(b, path("M-45 0 Q0 -52 45 0 Q0 52 -45 0"), white, frost, 4, 4)
}

func drawSpin(b brush) {
	const radius, reach = 39, 130
	for _, start := range [...]float32{-160, 20} {
		head := polygon(-9, -1, 9, -1, 0, 13).Moved(radius, 0).Swung(start + reach)
		flat(b, join(arc(0, 0, radius, radius, start, start+reach).Line(6), head), white, 2.5)
	}
}

func drawShield(b brush) {
	shield := path("M0 -40 Q18 -30 34 -31 C36 8 26 30 0 43").Symmetric()
	solid(b, shield, frost, outline, 4)
	flat(b.Scaled(0.8), shield, night, 2)
}

func drawFlame(b brush) {
	flame := path("M2 -46 C8 -28 20 -26 22 -12 Q28 -16 28 -24 C50 14 30 44 0 44 C-34 44 -46 10 -26 -18 Q-22 -10 -17 -8 Q-18 -32 2 -46")
	solid(b, flame, rgb(0xff7a3c), outline, 4)
	b.At(0, 12).Scaled(0.7).Fill(flame, gold)
}
