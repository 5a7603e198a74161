package boards

import (
	"rensa/draw/kit"
	"rensa/logic/menu"
)

// partyControlStep is the height of a line in the list of controls on a board of a party.
const partyControlStep = 28

// drawPartyControls names a person's device and lists its controls, on a panel as wide as the board.
func (s *seatView) drawPartyControls(p *Painter) {
	controls := s.arena.Controls[s.index]
	if len(controls) == 0 {
		return
	}
	well := s.layout.well
	lines := 1
	for _, control := range controls {
		lines += p.controlLines(control, well.W)
	}
	height := partyControlStep * float32(lines)
	box := rect(well.X, well.Bottom()-height-2, well.W, height)
	p.Plate(box.Grown(4), 12, p.Theme.Panel)

	y := box.Y + partyControlStep/2
	p.Text(s.arena.Devices[s.index], pt(box.Centre().X, y), kit.Fitted(kit.Centred(kit.Small, p.Theme.Accent), box.W))
	for _, control := range controls {
		p.Text(control.Label, pt(box.X, y+partyControlStep), style{Size: kit.Small, Colour: p.Theme.Text, Fit: box.W})
		y += partyControlStep * float32(p.controlLines(control, box.W))
		p.Keycap(control.Keys, pt(box.Right(), y), box.W)
	}
}

// controlLines is 1 if a control's label and keys fit side by side in a width, and 2 if the keys need a line of their
// own.
func (p *Painter) controlLines(control menu.Prompt, width float32) int {
	if p.PromptWidth(control) > width+4 {
		return 2
	}
	return 1
}
