package canvas

// padMarks holds what each family of pad prints on its south, east, west and north buttons, as keys of markPaths.
// Family 0 is that of the pads whose marks are unknown.
var padMarks = [...]string{1: "ABXY", 2: "xo#^", 3: "BAYX"}

// markPaths holds the strokes of each mark, in a pen's units.
var markPaths = map[byte]string{
	'A': "M-19 22 L0 -24 19 22 M-11 9 L11 9",
	'B': "M-13 -1 L2 -1 C21 -1 21 23 2 23 L-13 23 -13 -23 1 -23 C18 -23 18 -1 1 -1",
	'X': "M-16 -22 L16 22 M16 -22 L-16 22",
	'Y': "M-17 -22 L0 2 17 -22 M0 2 L0 24",
	'x': "M-19 -19 L19 19 M19 -19 L-19 19",
	'o': "M0 -24 C32 -24 32 24 0 24 C-32 24 -32 -24 0 -24",
	'#': "M-20 -20 L20 -20 20 20 -20 20 -20 -20",
	'^': "M0 -27 L24 16 -24 16 0 -27",
}

// buttonPlaces are the middles of the south, east, west and north buttons, in a pen's units.
var buttonPlaces = [...]Point{{0, 29}, {29, 0}, {-29, 0}, {0, -29}}

// paintPadButton shows a face button by its mark, or by its position on a pad whose marks are unknown. The code is four
// times the pad's family, plus the button.
func paintPadButton(p *Pen, code int32) {
	family := code / 4
	button := code % 4
	if marks := padMarks[family]; marks != "" {
		p.Circle(0, 0, 48, White)
		for _, stroke := range Path(markPaths[marks[button]]) {
			p.Stroke(11, Black, stroke...)
		}
		return
	}

	for i, at := range buttonPlaces {
		if int32(i) == button {
			p.Circle(at.X, at.Y, 20, White)
		} else {
			p.Circle(at.X, at.Y, 15, Grey(0.36))
		}
	}
}
