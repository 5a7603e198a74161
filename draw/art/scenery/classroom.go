package scenery

var classroom = Stage{Sky: rgb(0xffe2ac), draw: drawClassroom}

// drawClassroom draws a striped wall with green panelling, a wooden floor and strings of flags.
func drawClassroom(b brush) {
	b.Fill(below(-far), rgb(0xffe2ac))
	for _, x := range steps(sceneryLeft, sceneryRight, 64) {
		b.Fill(box(x, -far, 30, 2*far, 0), rgb(0xffecc4))
	}

	flat(b, box(-far, 498, 2*far, 120, 0), rgb(0x44bc9c), 4)
	b.Fill(box(-far, 498, 2*far, 12, 0), white.Fade(0.3))
	plankFloor(b, 604, rgb(0xe09c68), rgb(0xc4764c))
	garland(b, pt(500, -6), pt(sceneryRight, -6), 14, 0.7, 30, pennant)
	garland(b, pt(sceneryLeft, -6), pt(60, -6), 14, 0.7, 15, pennant)
}
