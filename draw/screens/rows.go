package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
)

// drawHighlight draws the bar under the row that the cursor is on.
func (p *Painter) drawHighlight(box canvas.Rect) {
	p.RoundFill(box.Grown(3), 20, canvas.White)
	p.RoundFill(box.Grown(-3), 14, art.Gold)
}

// inkFor is the colour of a row's label.
func (p *Painter) inkFor(selected bool) canvas.Colour {
	if selected {
		return art.Ink
	}
	return p.Theme.Text
}

// rowColours are the colours of a row's label and of its value.
func (p *Painter) rowColours(item *menu.Item, selected bool) (label, value canvas.Colour) {
	label = p.inkFor(selected)
	switch {
	case item.Disabled:
		return label.Fade(0.45), label.Fade(0.45)
	case item.Warning && selected:
		return label, art.Danger
	case item.Warning:
		return label, p.Theme.Alarm
	case selected:
		return label, art.Ink
	}
	return label, p.Theme.Accent
}

// drawRow draws an item as a label on the left and a value on the right.
func (p *Painter) drawRow(item *menu.Item, at menu.Box, selected bool, shape menu.Shape) {
	const margin = 18
	box := kit.Box(at)
	y := box.Centre().Y
	size := float32(kit.Normal)
	labelColour, valueColour := p.rowColours(item, selected)
	label := style{Size: size, Colour: labelColour, Fit: box.W - 2*margin}

	switch {
	case item.Value == "" && shape == menu.Narrow:
		label.Align = canvas.Centre
		p.Text(item.Label, box.Centre(), label)
		return
	case !item.Adjustable() || shape == menu.Narrow:
		value := style{Size: size, Colour: valueColour, Align: canvas.Right, Fit: box.W * 0.5}
		valueWidth := p.Text(item.Value, pt(box.Right()-margin, y), value)
		label.Fit -= valueWidth + 8
	default:
		valueBox := kit.Box(item.ValueBox(at))
		p.drawAdjustable(item, valueBox, kit.Fitted(kit.Centred(size, valueColour), valueBox.W-64), selected)
		label.Fit = valueBox.X - box.X - margin
	}
	p.Text(item.Label, pt(box.X+margin, y), label)
}

// drawAdjustable draws a value that left and right change, between its arrows.
func (p *Painter) drawAdjustable(item *menu.Item, box canvas.Rect, st style, selected bool) {
	p.drawArrows(box.Centre(), box.W/2-20, 24, selected)
	if !item.Meter {
		p.Text(item.Value, box.Centre(), st)
		return
	}

	y := box.Centre().Y
	track := rect(box.X+40, y-6, box.W-134, 12)
	p.RoundFill(track, 6, st.Colour.Fade(0.25))
	if item.Percent > 0 {
		filled := max(track.W*float32(item.Percent)/100, 12)
		p.RoundFill(rect(track.X, track.Y, filled, track.H), 6, st.Colour)
	}
	st.Align = canvas.Right
	p.Text(item.Value, pt(box.Right()-40, y), st)
}

// drawArrows draws an arrow at a distance on each side of a point.
func (p *Painter) drawArrows(centre canvas.Point, distance, size float32, selected bool) {
	if selected {
		distance += 3 * p.Throb(40)
	}
	p.Put(art.Arrow.Stamp(-1, size), centre.Plus(-distance, 0), canvas.White)
	p.Put(art.Arrow.Stamp(1, size), centre.Plus(distance, 0), canvas.White)
}
