package kit

import (
	"strconv"

	"rensa/draw/canvas"
)

// Report draws a column of named numbers. It is for developers, and so only in English.
type Report struct {
	kit *Kit
	at  canvas.Point // the upper left corner of the next line
}

// NewReport begins a report whose upper left corner is at a point.
func (k *Kit) NewReport(at canvas.Point) Report { return Report{kit: k, at: at} }

// MoveTo begins a new column.
func (r *Report) MoveTo(at canvas.Point) { r.at = at }

// Line draws the next line.
func (r *Report) Line(name string, value int64) {
	const width, step = 150, 18
	r.kit.Fill(rect(r.at.X, r.at.Y, width, step), canvas.Black.Fade(0.75))

	st := style{Size: 13, Colour: canvas.White}
	r.kit.Text(name, r.at.Plus(5, step/2), st)

	var buffer [24]byte
	digits := strconv.AppendInt(buffer[:0], value, 10)
	st.Align = canvas.Right
	r.kit.Text(string(digits), r.at.Plus(width-5, step/2), st)

	r.at.Y += step
}
