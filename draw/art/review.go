package art

// These are the pictures of the review.
var (
	// DownTail points from the foot of a speech bubble to a speaker who stands below it, to the right.
	DownTail = drawing(-30, -10, 70, 60, func(b brush, _ int32) {
		b.Fill(polygon(-20, 4, 22, 40, 18, 4).Line(8), Ink)
		b.Fill(polygon(-28, -3, 21, 38, 17, -3), white)
	})
	// Tick is the sign of something that is right.
	Tick = drawing(-50, -50, 100, 100, func(b brush, _ int32) { b.Fill(path("M-34 2 L-10 28 34 -26").Line(20), white) })
)
