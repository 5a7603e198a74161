package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

const entrantCardRadius = 20

// drawEntrantCard draws an entrant's name, their character with their game and handicap, and their device.
func (p *Painter) drawEntrantCard(card *view.EntrantCard) {
	const heading, foot = 42, 54
	box := kit.Box(card.Box)
	fill, ink := p.entrantColours(&card.Entrant)
	footFill, footInk := p.buttonColours(card.Urgent)
	p.Plate(box, entrantCardRadius, footFill)
	p.RoundFill(rect(box.X, box.Y, box.W, 2*heading), entrantCardRadius, fill)
	p.Text(card.Name, pt(box.Centre().X, box.Y+heading/2-1), kit.Fitted(kit.Centred(kit.Medium, ink), box.W-20))

	picture := rect(box.X, box.Y+heading+2, box.W, box.H-heading-foot-2)
	if card.Seat == 0 {
		fill = cast.Characters[card.Character].Backdrop
	}
	p.drawSpotlight(picture, fill)
	p.drawEntrantPicture(card, picture)
	p.drawEntrantDevice(card, rect(box.X, picture.Bottom()+kit.EdgeWidth, box.W, foot-kit.EdgeWidth), footInk)
}

// drawEntrantPicture draws a face beside the chips for the entrant's game and handicap. A tall card has the whole
// character, above the chips. A build takes the place of the game's chip.
func (p *Painter) drawEntrantPicture(card *view.EntrantCard, picture canvas.Rect) {
	game := rect(picture.Right()-160, picture.Y+14, 152, 42)
	build := rect(picture.Right()-170, picture.Y+4, 166, 74)
	if picture.H > picture.W {
		game = rect(picture.X+48, picture.Bottom()-110, picture.W-96, 42)
		build = rect(picture.X+24, picture.Bottom()-146, picture.W-48, 92)
	}
	dial := game.Moved(0, 54)
	above := game.Y - 16
	if card.Build != nil {
		dial = rect(game.X, build.Bottom()+7, game.W, 36)
		above = build.Y - 8
	}

	if picture.H > picture.W {
		actor := kit.Actor{Who: card.Character, Outfit: card.Outfit, Pose: cast.Idle, Size: 90, Age: kit.Settled}
		actor.Side = kit.SideOf(max(card.Seat-1, 0))
		actor.Feet = pt(picture.Centre().X, above)
		p.Character(actor)
	} else {
		p.drawEntrantFace(&card.Entrant, cast.Idle, pt(picture.X+62, picture.Centre().Y), 100)
	}

	if card.Build != nil {
		p.drawBuild(card.Build, build)
	} else {
		p.GameIcon(card.Game, p.drawEntrantChip(card.GameName, game), 34)
	}
	p.DialIcon(card.Dial, p.drawEntrantChip(card.DialName, dial), 34)
	if card.Tag != "" {
		p.Ribbon(card.Tag, pt(picture.X+64, picture.Bottom()-20), kit.Small, art.Pink, 1)
	}
}

// drawEntrantChip draws words on a small plate, and returns the place of the icon that goes with them.
func (p *Painter) drawEntrantChip(words string, chip canvas.Rect) (icon canvas.Point) {
	const iconRoom = 42
	fill, ink := p.buttonColours(false)
	p.RoundFill(chip.Grown(2), 14, p.Theme.Edge)
	p.RoundFill(chip, 12, fill)
	middle := chip.Centre().Y
	room := chip.W - iconRoom - 4
	p.Text(words, pt(chip.X+iconRoom+room/2, middle), kit.Fitted(kit.Centred(kit.Small, ink), room))
	return pt(chip.X+iconRoom/2+1, middle)
}

// deviceIcons holds the picture of each view.Device.
var deviceIcons = [...]*canvas.Art{
	view.PadDevice:  art.PadIcon,
	view.KeysDevice: art.KeysIcon,
	view.CPUDevice:  art.CPUIcon,
}

// drawEntrantDevice names what an entrant plays on. A long name takes two lines, and leaves no room for the icon.
func (p *Painter) drawEntrantDevice(card *view.EntrantCard, foot canvas.Rect, ink canvas.Colour) {
	const iconRoom = 50
	width := p.Width(card.DeviceName, kit.Normal) + iconRoom
	if width > foot.W-16 {
		p.Paragraph(card.DeviceName, rect(foot.X+6, foot.Y-3, foot.W-12, foot.H+4), kit.Centred(kit.Small, ink))
		return
	}
	left := pt(foot.Centre().X-width/2, foot.Centre().Y-1)
	p.Put(deviceIcons[card.Device].Stamp(0, 40), left.Plus(20, 0), canvas.White)
	p.Text(card.DeviceName, left.Plus(iconRoom, 0), style{Size: kit.Normal, Colour: ink})
}

// drawVacancy draws the empty card that asks for more entrants.
func (p *Painter) drawVacancy(vacancy *view.Vacancy) {
	box := kit.Box(vacancy.Box)
	scale := box.H / view.EntrantCardHeight
	p.Plate(box, entrantCardRadius, p.Theme.Panel)
	p.RoundEdge(box.Grown(-8), entrantCardRadius-6, 3, p.Theme.Dim.Fade(0.6))

	bob := 4 * p.Throb(90)
	p.Put(art.PadIcon.Stamp(0, float32(int(96*scale))), pt(box.Centre().X, box.Y+0.27*box.H-bob), canvas.White)

	words := rect(box.X+0.06*box.W, box.Y+0.47*box.H, 0.88*box.W, 0.2*box.H)
	hint := rect(words.X, words.Bottom(), words.W, 0.28*box.H)
	size := float32(kit.Medium)
	if box.W > view.EntrantCardWidth {
		size = kit.Large
	}
	p.Paragraph(vacancy.Words, words, kit.Centred(size, p.Theme.Accent))
	p.Paragraph(vacancy.Hint, hint, kit.Centred(kit.Normal, p.Theme.Text))
}
