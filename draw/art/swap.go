package art

// These are the measures of the timer of Swap, which is a round face inside a track.
const (
	// SwapTrackRadius reaches to the middle of the track.
	SwapTrackRadius = 84
	// SwapTrackWidth is the width of the coloured band that runs along the track.
	SwapTrackWidth = 20
	// SwapBandDegrees is how much of the track one SwapBand covers.
	SwapBandDegrees = 30
)

// These drawings make up the timer of Swap. The origin of each is the middle of the timer, whose radius is 100.
var (
	// SwapTimer is the face and the empty track.
	SwapTimer = drawing(-104, -104, 208, 208, func(b brush, _ int32) {
		flat(b, circle(0, 0, 95), rgb(0x24485c), 6)
		flat(b, circle(0, 0, 69), Cream, 4)
	})
	// SwapBand is a white piece of the band, with round ends. It runs clockwise from the top of the track.
	SwapBand = drawing(-12, -96, 68, 36, func(b brush, _ int32) {
		b.Fill(arc(0, 0, SwapTrackRadius, SwapTrackRadius, -90, SwapBandDegrees-90).Line(SwapTrackWidth), white)
	})
	// SwapArrow is an arrow that runs clockwise past the right of the timer.
	SwapArrow = drawing(96, -84, 62, 168, func(b brush, _ int32) { drawCirclingArrow(b, 128, -30, 20, 12, 5) })
)

// drawCirclingArrow draws a white arrow that runs clockwise on a circle, between two angles.
func drawCirclingArrow(b brush, radius, from, to, width, outline float32) {
	shaft := arc(0, 0, radius, radius, from, to).Line(width)
	head := polygon(-1.5*width, -0.2*width, 1.5*width, -0.2*width, 0, 2*width).Moved(radius, 0).Swung(to)
	flat(b, join(shaft, head), white, outline)
}

// drawCirclingArrows draws two arrows that run clockwise on a circle, one along its top and one along its bottom.
func drawCirclingArrows(b brush, radius, width, outline float32) {
	const from, to = 35, 130
	drawCirclingArrow(b, radius, from, to, width, outline)
	drawCirclingArrow(b.Turned(180), radius, from, to, width, outline)
}
