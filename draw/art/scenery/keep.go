package scenery

var keep = Stage{Sky: rgb(0x28288c), drawSky: drawKeepSky, draw: drawTerrace, Props: []Prop{
	prop(island, white, 58, 300, 62, Bob, 9),
	prop(island, white, 1222, 270, 68, Bob, -9),
	prop(flame, white, 60, 518, 100, Swell, 0.18),
	prop(flame, white, 1220, 518, 100, Swell, -0.18),
}}

// drawKeepSky draws the night, with a full moon.
func drawKeepSky(b brush, missing Missing) {
	sky(b, 620, rgb(0x120c3c), rgb(0x28288c), rgb(0x6a4cd0))
	if !missing.Stars {
		starrySky(b, 260, 480)
	}
	if missing.Moon {
		return
	}
	b.Glow(640, 280, 440, rgb(0xc8b8ff).Fade(0.6))
	shaded(b, circle(640, 280, 200), rgb(0xfff4c8), rgb(0xf8d8a8), 0, 20)
	b.Fill(join(circle(570, 170, 32), circle(726, 210, 22), circle(540, 330, 20), circle(730, 350, 36)), rgb(0xf8dfb0))
}

// drawTerrace draws the moon king's terrace, and the clouds that it stands above.
func drawTerrace(b brush) {
	for i, x := range steps(-520, sceneryRight, 290) {
		cloud(b, x, 580+20*float32(i%2), scatter(i, 1, 1.4, 1.7), rgb(0xb09cf4), rgb(0x8468dc))
	}

	// A red carpet runs between two torches. Their flames move, so each is drawn separately, as a Prop.
	plankFloor(b, 604, rgb(0x5a48b8), rgb(0x2c2070))
	carpet := path("M540 606 L740 606 980 980 300 980")
	b.Inside(below(606)).Fill(carpet.Grown(5), gold)
	b.Fill(carpet, rgb(0xe8326a))
	for _, x := range [...]float32{60, 1220} {
		b.Glow(x, 490, 90, rgb(0x7ff0ff).Fade(0.8))
		solid(b, box(x-14, 530, 28, 110, 6), rgb(0x8c84d8), 5, 6)
		flat(b, box(x-34, 520, 68, 18, 8), gold, 5)
	}
}

// island is a floating rock with a pagoda on it.
var island = drawing(-120, -226, 240, 366, func(b brush, _ int32) {
	solid(b, path("M-110 16 L110 16 70 70 40 66 6 130 -34 70 -70 76"), rgb(0x4a3c9c), 5, 10)
	pagoda(b, rgb(0x7a68d8), rgb(0xe8326a), 5)
})

var flame = drawing(-36, -84, 72, 92, func(b brush, _ int32) {
	flat(b, path("M0 -76 C44 -26 26 0 0 0 C-26 0 -44 -26 0 -76"), rgb(0x9ff6ff), 4)
	b.Fill(path("M0 -42 C20 -16 12 -4 0 -4 C-12 -4 -20 -16 0 -42"), white)
})
