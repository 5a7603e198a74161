package kit

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/menu"
)

const (
	// ControlStep is the height of a line in a list of controls.
	ControlStep = 32
	// labelGap is the space between the keys of a prompt and the words that say what they do.
	labelGap = 7
)

// keycap draws the names of keys on a rounded box no wider than fit, and returns the box's width.
func (k *Kit) keycap(keys string, at canvas.Point, align, fit float32) float32 {
	width := min(k.keycapWidth(keys), fit)
	plate := rect(at.X-align*width, at.Y-13, width, 26)
	k.RoundFill(plate, 8, k.Theme.Text)
	k.Text(keys, plate.Centre(), Fitted(Centred(Small, k.Theme.Panel), width-6))
	return width
}

// Keycap draws the names of keys on a rounded box that ends at a point, and is no wider than fit.
func (k *Kit) Keycap(keys string, end canvas.Point, fit float32) {
	k.keycap(keys, end, canvas.Right, fit)
}

// CentredKeycap is like Keycap, but draws the box about a point.
func (k *Kit) CentredKeycap(keys string, at canvas.Point, fit float32) {
	k.keycap(keys, at, canvas.Centre, fit)
}

func (k *Kit) keycapWidth(keys string) float32 { return max(k.Width(keys, Small)+12, 28) }

// Prompt draws keys and then what they do, from a point rightwards, and returns the width.
func (k *Kit) Prompt(prompt menu.Prompt, at canvas.Point) float32 {
	keys := k.keycap(prompt.Keys, at, canvas.Left, logic.ScreenWidth) + labelGap
	label := k.Text(prompt.Label, at.Plus(keys, 0), style{Size: Small, Colour: k.Theme.Text})
	return keys + label
}

// PromptWidth is the width that Prompt would draw.
func (k *Kit) PromptWidth(prompt menu.Prompt) float32 {
	return k.keycapWidth(prompt.Keys) + labelGap + k.Width(prompt.Label, Small)
}

// Controls lists what buttons do, from the top of a box down.
func (k *Kit) Controls(controls []menu.Prompt, box canvas.Rect) {
	for i, control := range controls {
		y := box.Y + (float32(i)+0.5)*ControlStep
		keys := k.keycap(control.Keys, pt(box.Right(), y), canvas.Right, box.W-46)
		k.Text(control.Label, pt(box.X, y), style{Size: Small, Colour: k.Theme.Text, Fit: box.W - keys - 6})
	}
}

// ControlsPanel lists controls on a panel that stands on a point, under the device's name if there is one.
func (k *Kit) ControlsPanel(controls []menu.Prompt, device string, foot canvas.Point) {
	if len(controls) == 0 {
		return
	}
	var heading float32
	if device != "" {
		heading = ControlStep
	}
	height := heading + ControlStep*float32(len(controls))
	box := rect(foot.X-127, foot.Y-height-6, 254, height)

	k.Plate(box.Grown(7), 12, k.Theme.Panel)
	k.Text(device, pt(foot.X, box.Y+ControlStep/2), Fitted(Centred(Small, k.Theme.Accent), box.W))
	k.Controls(controls, box.Moved(0, heading))
}

// PromptBar lists a screen's controls along its foot, on both sides of a middle.
func (k *Kit) PromptBar(prompts []menu.Prompt, middle float32) {
	if len(prompts) == 0 {
		return
	}
	const y, gap = logic.ScreenHeight - 16, 22
	total := float32(-gap)
	for _, prompt := range prompts {
		total += k.PromptWidth(prompt) + gap
	}

	x := middle - total/2
	k.RoundFill(rect(x-14, y-16, total+28, 32), 16, k.Theme.Inset)
	for _, prompt := range prompts {
		x += k.Prompt(prompt, pt(x, y)) + gap
	}
}
