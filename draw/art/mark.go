package art

import "rensa/logic"

// These are the sprites of the mark that shows a small child where to go.
var (
	// MarkPointer is a gold triangle. Its code is the logic.Buttons of the direction in which it points: Down, Left or
	// Right.
	MarkPointer = drawing(-56, -56, 112, 112, func(b brush, code int32) { drawMarkPointer(b, logic.Buttons(code)) })
	// MarkFrame is a gold square outline with a faint inside, which fits a cell of the sprite's size.
	MarkFrame = drawing(-56, -56, 112, 112, func(b brush, _ int32) { drawMarkFrame(b) })
)

func drawMarkPointer(b brush, direction logic.Buttons) {
	degrees := -90 * float32(direction.Axis(logic.Left, logic.Right))
	triangle := polygon(-32, -20, 32, -20, 0, 24).Turned(degrees)
	shaded(b, triangle.Grown(7), Gold, amber, 8, 6)
}

func drawMarkFrame(b brush) {
	square := box(-42, -42, 84, 84, 12)
	b.Fill(square, Cream.Fade(0.35))
	outline := path("M-42 0 L-42 -30 Q-42 -42 -30 -42 L30 -42 Q42 -42 42 -30 L42 30 Q42 42 30 42 L-30 42 Q-42 42 -42 30 L-42 0")
	b.Fill(outline.Line(16), Ink)
	b.Fill(outline.Line(10), Gold)
}
