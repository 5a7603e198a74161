package art

import "rensa/logic"

// BeltColours has the colour of each belt, in the order of School's courses.
var BeltColours = [...]colour{
	white, Gold, rgb(0xff9330), Green, rgb(0x3a8cf8), rgb(0xa06cf0), wood, rgb(0x45405e),
	rgb(0x6fe0f8), rgb(0xf04048), rgb(0xff7ac8), rgb(0x19b8a6), rgb(0xb8c0d8), rgb(0xe0a010), rgb(0x2c3ca8),
}

// Cushion sets off every belt, from the white to the black.
var Cushion = rgb(0xd8ccff)

// medalColours has the metal of the medal for each difficulty: bronze, silver and gold.
var medalColours = [...]colour{logic.Easy: Places[2], logic.Normal: Places[1], logic.Hard: Places[0]}

// These pictures belong to rewards and to a person's shelf. The origin of each is its middle.
var (
	// Belt is a knotted belt about 130 units across. Its code is an index into BeltColours.
	Belt = drawing(-70, -44, 140, 88, func(b brush, code int32) { drawBelt(b.At(0, -14), BeltColours[code]) })
	// BeltToCome is like Belt, but pale, for one that is yet to be earned.
	BeltToCome = drawing(-70, -44, 140, 88, func(b brush, code int32) {
		faint := b.At(0, -14).Dyed(map[colour]colour{Ink: Dull})
		drawBelt(faint, BeltColours[code].Mix(Cream, 0.5))
	})
	// BossMedal is a medal on a ribbon, about 100 units tall. Its code is the logic.Difficulty that it was won at.
	BossMedal = icon(func(b brush, code int32) { drawBossMedal(b, logic.Difficulty(code)) })
	// BossIcon is a horned head, which stands for the bosses.
	BossIcon = icon(func(b brush, _ int32) { drawHornedHead(b) })
	// TickMark is a white tick on a green disc.
	TickMark = icon(func(b brush, _ int32) {
		flat(b, circle(0, 0, 22), Green, 4)
		b.Fill(path("M-11 1 L-3 9 L11 -8").Line(7), white)
	})
)

func drawBelt(b brush, cloth colour) {
	solid(b, path("M-60 -16 Q0 -4 60 -16 L60 6 Q0 18 -60 6"), cloth, 5, 4)
	for _, side := range sides {
		length := 46 + 3*side
		end := b.Turned(-26 * side)
		flat(end, box(-10, 0, 20, length, 2), cloth, 5)
		end.Fill(box(-10, length-14, 20, 5, 0), Ink.Fade(0.6))
	}
	solid(b.Turned(-12), box(-14, -12, 28, 26, 7), cloth, 5, 4)
}

// drawBossMedal gives each difficulty a star of its own shape, so that the medals differ in more than colour.
func drawBossMedal(b brush, difficulty logic.Difficulty) {
	flat(b, polygon(-15, -24, -3, -24, 6, -4, -4, 0), water, 3)
	flat(b, polygon(15, -24, 3, -24, -6, -4, 4, 0), coral, 3)
	metal := medalColours[difficulty]
	solid(b, circle(0, 8, 17), metal, 3, 3)
	flat(b, starShape(0, 8, 11, 3+int(difficulty), 0.5), dark(dark(metal)), 0)
	shine(b, -9, 0, 3.5, 2)
}

func drawHornedHead(b brush) {
	for _, side := range sides {
		flat(b.Stretched(side, 1), path("M6 -8 Q18 -12 19 -25 Q30 -10 18 4"), Gold, 3)
	}
	solid(b, ellipse(0, 6, 21, 18), rgb(0x8a7cff), 3, 3)
	for _, side := range sides {
		flat(b.Stretched(side, 1), polygon(3, 6, 15, -2, 13, 9), white, 1.5)
	}
	line(b, "M-8 15 Q0 20 8 15", 2.5)
}
