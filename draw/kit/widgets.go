package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/menu"
)

// The sizes of text. They are few, so that few letters have to be baked.
const (
	Small  = canvas.Readable
	Normal = 24
	Medium = 30
	Large  = 40
	Grand  = 64
	Huge   = 124
)

const EdgeWidth = 4

// Loud is text that reads on any picture.
func Loud(size float32, c canvas.Colour) style {
	return style{Size: size, Colour: c, Align: canvas.Centre, Outline: art.Ink, Drop: float32(int(size / 16))}
}

// Plate is a filled box in the theme's outline.
func (k *Kit) Plate(r canvas.Rect, radius float32, fill canvas.Colour) {
	k.RoundEdge(r.Grown(EdgeWidth), radius+EdgeWidth, EdgeWidth+1, k.Theme.Edge)
	k.RoundFill(r, radius, fill)
}

// Raised is a plate with a shade along its foot.
func (k *Kit) Raised(r canvas.Rect, radius float32, fill canvas.Colour) {
	const depth = 5
	k.RoundEdge(r.Grown(EdgeWidth), radius+EdgeWidth, EdgeWidth+1, k.Theme.Edge)
	lip := min(r.H, 2*radius+depth)
	k.RoundFill(rect(r.X, r.Bottom()-lip, r.W, lip), radius, fill.Mix(art.Ink, 0.22))
	k.RoundFill(rect(r.X, r.Y, r.W, r.H-depth), radius, fill)
}

// FocusRing goes round the plate that the cursor is on.
func (k *Kit) FocusRing(r canvas.Rect, radius float32) {
	const ring = 6
	k.RoundEdge(r.Grown(EdgeWidth+ring+3), radius+EdgeWidth+ring+3, 4, art.Ink)
	if k.Theme.Plain {
		k.RoundEdge(r.Grown(EdgeWidth+ring), radius+EdgeWidth+ring, ring+1, k.Theme.Accent)
	} else {
		k.RoundEdge(r.Grown(EdgeWidth+ring), radius+EdgeWidth+ring, ring+1, canvas.White)
	}
}

// Ribbon is words on a plate that is cut to them.
func (k *Kit) Ribbon(words string, at canvas.Point, size float32, fill canvas.Colour, zoom float32) {
	const widest = 250
	st := Loud(size, canvas.White)
	if size > Small {
		zoom = min(zoom, widest/k.Width(words, size))
	}
	st.Zoom = max(zoom, Small/size)
	st.Drop = 0
	w := k.Width(words, size)*st.Zoom + 32
	h := max(1.3*size*st.Zoom, 32)
	k.Plate(rect(at.X-w/2, at.Y-h/2, w, h), 12, fill)
	k.Text(words, at, st)
}

// keycap draws the names of keys on a plate, and returns its width.
func (k *Kit) keycap(keys string, at canvas.Point, align, fit float32) float32 {
	width := min(k.keycapWidth(keys), fit)
	plate := rect(at.X-align*width, at.Y-13, width, 26)
	k.RoundFill(plate, 8, k.Theme.Text)
	k.Text(keys, plate.Centre(), style{Size: Small, Colour: k.Theme.Panel, Align: canvas.Centre, Fit: width - 6})
	return width
}

func (k *Kit) keycapWidth(keys string) float32 { return max(k.Width(keys, Small)+12, 28) }

// Prompt draws keys and what they do, and returns the width.
func (k *Kit) Prompt(prompt menu.Prompt, at canvas.Point) float32 {
	width := k.keycap(prompt.Keys, at, canvas.Left, logic.ScreenWidth) + 7
	return width + k.Text(prompt.Label, at.Plus(width, 0), style{Size: Small, Colour: k.Theme.Text})
}

func (k *Kit) PromptWidth(prompt menu.Prompt) float32 {
	return k.keycapWidth(prompt.Keys) + 7 + k.Width(prompt.Label, Small)
}

// ControlStep is the height of a line of controls.
const ControlStep = 32

// Controls lists what buttons do, from the top of a box down.
func (k *Kit) Controls(controls []menu.Prompt, box canvas.Rect) {
	for i, control := range controls {
		y := box.Y + (float32(i)+0.5)*ControlStep
		keys := k.keycap(control.Keys, pt(box.Right(), y), canvas.Right, box.W-46)
		k.Text(control.Label, pt(box.X, y), style{Size: Small, Colour: k.Theme.Text, Fit: box.W - keys - 6})
	}
}

// ControlsPanel puts them on a plate that stands on a point, under the device's name if there is one.
func (k *Kit) ControlsPanel(controls []menu.Prompt, device string, foot canvas.Point) {
	if len(controls) == 0 {
		return
	}
	height := ControlStep * float32(len(controls)+min(len(device), 1))
	box := rect(foot.X-127, foot.Y-height-6, 254, height)
	k.Plate(box.Grown(7), 12, k.Theme.Panel)
	k.Text(device, pt(foot.X, box.Y+ControlStep/2), style{Size: Small, Colour: k.Theme.Accent, Align: canvas.Centre, Fit: box.W})
	k.Controls(controls, box.Moved(0, height-ControlStep*float32(len(controls))))
}

// PromptBar lists the screen's controls along its foot.
func (k *Kit) PromptBar(prompts []menu.Prompt) {
	const y, gap = logic.ScreenHeight - 16, 22
	total := float32(-gap)
	for _, prompt := range prompts {
		total += k.PromptWidth(prompt) + gap
	}
	x := Middle - total/2
	k.RoundFill(rect(x-14, y-16, total+28, 32), 16, k.Theme.Inset)
	for _, prompt := range prompts {
		x += k.Prompt(prompt, pt(x, y)) + gap
	}
}
