package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// The sizes of text. They are few, so that few letters have to be baked.
const (
	small  = canvas.Readable
	normal = 24
	medium = 30
	large  = 40
	grand  = 64
	huge   = 124
)

const edgeWidth = 4

// loud is text that reads on any picture.
func loud(size float32, c canvas.Colour) style {
	return style{Size: size, Colour: c, Align: canvas.Centre, Outline: art.Ink, Drop: float32(int(size / 16))}
}

// plate is a filled box in the theme's outline.
func (p *Painter) plate(r canvas.Rect, radius float32, fill canvas.Colour) {
	p.RoundEdge(r.Grown(edgeWidth), radius+edgeWidth, edgeWidth+1, p.theme.Edge)
	p.RoundFill(r, radius, fill)
}

// raised is a plate with a shade along its foot.
func (p *Painter) raised(r canvas.Rect, radius float32, fill canvas.Colour) {
	const depth = 5
	p.RoundEdge(r.Grown(edgeWidth), radius+edgeWidth, edgeWidth+1, p.theme.Edge)
	lip := min(r.H, 2*radius+depth)
	p.RoundFill(rect(r.X, r.Bottom()-lip, r.W, lip), radius, fill.Mix(art.Ink, 0.22))
	p.RoundFill(rect(r.X, r.Y, r.W, r.H-depth), radius, fill)
}

// focusRing goes round the plate that the cursor is on.
func (p *Painter) focusRing(r canvas.Rect, radius float32) {
	const ring = 6
	p.RoundEdge(r.Grown(edgeWidth+ring+3), radius+edgeWidth+ring+3, 4, art.Ink)
	if p.theme.Plain {
		p.RoundEdge(r.Grown(edgeWidth+ring), radius+edgeWidth+ring, ring+1, p.theme.Accent)
	} else {
		p.RoundEdge(r.Grown(edgeWidth+ring), radius+edgeWidth+ring, ring+1, canvas.White)
	}
}

// ribbon is words on a plate that is cut to them.
func (p *Painter) ribbon(words string, at canvas.Point, size float32, fill canvas.Colour, zoom float32) {
	const widest = 250
	st := loud(size, canvas.White)
	if size > small {
		zoom = min(zoom, widest/p.Width(words, size))
	}
	st.Zoom = max(zoom, small/size)
	st.Drop = 0
	w := p.Width(words, size)*st.Zoom + 32
	h := max(1.3*size*st.Zoom, 32)
	p.plate(rect(at.X-w/2, at.Y-h/2, w, h), 12, fill)
	p.Text(words, at, st)
}

// keycap draws the names of keys on a plate, and returns its width.
func (p *Painter) keycap(keys string, at canvas.Point, align, fit float32) float32 {
	width := min(p.keycapWidth(keys), fit)
	plate := rect(at.X-align*width, at.Y-13, width, 26)
	p.RoundFill(plate, 8, p.theme.Text)
	p.Text(keys, plate.Centre(), style{Size: small, Colour: p.theme.Panel, Align: canvas.Centre, Fit: width - 6})
	return width
}

func (p *Painter) keycapWidth(keys string) float32 { return max(p.Width(keys, small)+12, 28) }

// prompt draws keys and what they do, and returns the width.
func (p *Painter) prompt(prompt menu.Prompt, at canvas.Point) float32 {
	width := p.keycap(prompt.Keys, at, canvas.Left, logic.ScreenWidth) + 7
	return width + p.Text(prompt.Label, at.Plus(width, 0), style{Size: small, Colour: p.theme.Text})
}

func (p *Painter) promptWidth(prompt menu.Prompt) float32 {
	return p.keycapWidth(prompt.Keys) + 7 + p.Width(prompt.Label, small)
}

// controlStep is the height of a line of controls.
const controlStep = 32

// drawControls lists what buttons do, from the top of a box down.
func (p *Painter) drawControls(controls []menu.Prompt, box canvas.Rect) {
	for i, control := range controls {
		y := box.Y + (float32(i)+0.5)*controlStep
		keys := p.keycap(control.Keys, pt(box.Right(), y), canvas.Right, box.W-46)
		p.Text(control.Label, pt(box.X, y), style{Size: small, Colour: p.theme.Text, Fit: box.W - keys - 6})
	}
}

// drawControlsPanel puts them on a plate that stands on a point, under the device's name if there is one.
func (p *Painter) drawControlsPanel(controls []menu.Prompt, device string, foot canvas.Point) {
	if len(controls) == 0 {
		return
	}
	height := controlStep * float32(len(controls)+min(len(device), 1))
	box := rect(foot.X-127, foot.Y-height-6, 254, height)
	p.plate(box.Grown(7), 12, p.theme.Panel)
	p.Text(device, pt(foot.X, box.Y+controlStep/2), style{Size: small, Colour: p.theme.Accent, Align: canvas.Centre, Fit: box.W})
	p.drawControls(controls, box.Moved(0, height-controlStep*float32(len(controls))))
}

// drawPrompts lists the screen's controls along its foot.
func (p *Painter) drawPrompts(prompts []menu.Prompt) {
	const y, gap = logic.ScreenHeight - 16, 22
	total := float32(-gap)
	for _, prompt := range prompts {
		total += p.promptWidth(prompt) + gap
	}
	x := middle - total/2
	p.RoundFill(rect(x-14, y-16, total+28, 32), 16, p.theme.Inset)
	for _, prompt := range prompts {
		x += p.prompt(prompt, pt(x, y)) + gap
	}
}

func (p *Painter) drawNotices(notices []app.Notice) {
	const widest = 1100
	y := float32(12)
	for _, n := range notices {
		width := min(p.Width(n.Text, small)+1, widest)
		height := small*canvas.Leading*float32(min(p.Lines(n.Text, small, width), 5)) + 1
		shown := p.moving(easeOut(float32(min(n.Age+1, n.Ticks-n.Age))/10), 1)
		box := rect(middle-width/2, y+8-(1-shown)*(y+height+24), width, height)
		fill := p.theme.Button
		ink := p.theme.OnButton
		if n.Problem {
			fill = art.Danger
			ink = canvas.White
		}
		p.plate(rect(box.X-18, box.Y-8, box.W+36, box.H+16), 18, fill)
		p.Paragraph(n.Text, box, style{Size: small, Colour: ink, Align: canvas.Centre})
		y += box.H + 28
	}
}

// drawSpeech draws a bubble for a speaker who stands on its left, 0, or on its right, 1.
func (p *Painter) drawSpeech(who logic.Character, words string, bubble canvas.Rect, stands int, size float32) {
	side := float32(2*stands - 1)
	centre := bubble.Centre()
	p.plate(bubble, 24, canvas.White)
	p.Put(art.Tail.Stamp(int32(1-stands), 100), centre.Plus(side*(bubble.W/2+2), 20), canvas.White)
	p.ribbon(p.say(text.Characters[who]), pt(centre.X+side*150, bubble.Y-4), small, art.Cast[who].Colour, 1)
	p.Paragraph(words, rect(bubble.X+22, bubble.Y+20, bubble.W-40, bubble.H-30), style{Size: size, Colour: art.Ink})
}
