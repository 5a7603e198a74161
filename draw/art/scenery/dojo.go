package scenery

var dojoHall = Stage{Sky: rgb(0xf6dfb0), draw: drawDojoHall}

// drawDojoHall draws paper screens between wooden posts, over a floor of straw mats.
func drawDojoHall(b brush) {
	const beamFoot, railTop, floorTop = 22, 500, 596
	timber := rgb(0x9a5434)
	b.Blend(below(-far), 0, railTop, rgb(0xf4cf98), rgb(0xfff0cc))
	b.Fill(circle(900, 250, 170), rgb(0xff8a6a).Fade(0.3))

	lattice := rgb(0xd8a468).Fade(0.55)
	for _, x := range steps(sceneryLeft, sceneryRight, 80) {
		b.Fill(box(x, -far, 4, far+railTop, 0), lattice)
	}
	for _, y := range steps(-300, railTop, 96) {
		b.Fill(box(-far, y, 3*far, 4, 0), lattice)
	}

	flat(b, box(-far, railTop, 3*far, floorTop-railTop, 0), rgb(0xb86c40), 4)
	b.Fill(box(-far, railTop, 3*far, 12, 0), white.Fade(0.2))
	for _, x := range [...]float32{-330, -8, 1262, 1584} {
		solid(b, box(x, -far, 26, far+floorTop, 0), timber, 4, 5)
	}
	flat(b, box(-far, beamFoot-60, 3*far, 46, 0), timber, 4)

	drawMats(b, floorTop)
}

// drawMats draws a floor of straw mats in perspective, from the height top down.
func drawMats(b brush, top float32) {
	const middle, depth, spread = 640, 400, 1.9
	flat(b, box(-far, top, 3*far, far, 0), rgb(0xc4d478), 4)
	hem := rgb(0x4c8c5c)
	for _, x := range steps(middle-1350, middle+1400, 300) {
		front := middle + (x-middle)*spread
		b.Fill(polygon(x-4, top+2, x+4, top+2, front+10, top+depth, front-10, top+depth), hem)
	}
	b.Fill(box(-far, top+52, 3*far, 3, 0), hem.Fade(0.5))
}
