package art

// This file has the props of the adventure's story.

// Sack is the sack in which the stars were stolen. Its origin is the middle of its base.
var Sack = drawing(-84, -184, 168, 196, func(b brush, _ int32) {
	cloth := rgb(0xe0b078)
	solid(b, path("M-22 -118 L-48 -162 Q-26 -172 -16 -158 Q0 -178 16 -158 Q26 -172 48 -162 L22 -118"), cloth, 5, 6)
	body := path("M-24 -122 C-70 -96 -84 -40 -68 -14 Q-58 2 0 2 Q58 2 68 -14 C84 -40 70 -96 24 -122")
	solid(b, body, cloth, 5, 12)
	shine(b, -38, -84, 9, 5)
	line(b, "M-12 -114 Q-20 -102 -22 -92 M12 -114 Q20 -102 22 -92", 3)
	rod(b, "M-26 -122 Q0 -114 26 -122", 7, coral)

	// One star peeps out through the hole that the story tells of.
	flat(b, ellipse(14, -46, 30, 27), rgb(0x4a2c48), 4)
	flat(b, starShape(14, -45, 23, 5, 0.55), Gold, 3)
})

// Smoke is a puff of smoke or cloud, about its middle.
var Smoke = drawing(-104, -72, 208, 132, func(b brush, _ int32) {
	puffs := join(circle(-58, 8, 38), circle(-12, -18, 46), circle(40, -6, 38), circle(68, 16, 28), circle(4, 18, 36))
	shaded(b, puffs, rgb(0xf0e8ff), rgb(0xc0b0f4), 5, 10)
})
