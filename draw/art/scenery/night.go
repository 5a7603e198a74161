package scenery

var nightMeadow = Stage{Sky: rgb(0x1c1c64), draw: drawNightMeadow, Props: []Prop{
	prop(nightSails, white, 640, 334, 74, Spin, 5.625),
}}

// The meadow is darkened by a veil of nightBlue, whose opacity is nightDarkness.
const nightDarkness = 0.62

var nightBlue = rgb(0x14145c)

var nightSails = drawing(-175, -175, 350, 350, func(b brush, _ int32) { drawSails(b, nightDarkness) })

// drawNightMeadow draws the meadow by night. Its sky is empty, because in the story the stars come and go.
func drawNightMeadow(b brush) {
	sky(b, 470, rgb(0x08042c), rgb(0x3c34c8), rgb(0xe090ff))
	drawFields(b)
	b.Fill(below(-far), nightBlue.Fade(nightDarkness))
}
