package app

import (
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// coach is what training has in either game.
type coach struct {
	boards
	choice  *settings.TrainingChoice
	newSeed func() uint64
	options func()
	garbage int32 // that its menu offers
	device  int   // that the prompts are for
}

// history is what the menu needs of either game's training.
type history interface {
	Undo() bool
	Redo() bool
	CanRedo() bool
	Moments() int
	TakeGarbage(int32)
}

// personalise comes before the board is made, which takes its handling from the set-up.
func (c *coach) personalise() {
	*c.Setup = c.seats.roster.personalised(*c.Setup, c.seats.roster.sides(c.Setup))
	c.Aids = c.choice
	c.seats.playOn()
}

func (c *coach) describe() {
	c.label(c.sh)
	c.device, c.Controls[0] = c.seats.device, c.seats.gamePrompts(c.seats.slotIn(c.Setup, 0), &c.Setup.Seats[0].Rules)
}

// beginMenu adds the items that stand before a game's own.
func (c *coach) beginMenu(m *menuScene, h history) {
	c.pausePage(m)
	m.Button(text.Undo, m.closing(func() { c.sh.travel(h.Undo) }))
	m.Button(text.Redo, m.closing(func() { c.sh.travel(h.Redo) })).Disabled = !h.CanRedo()
}

func (c *coach) addGarbage(m *menuScene, h history, amounts []int32) {
	menu.Choice(&m.Menu, c.sh.say(text.SendGarbage), &c.garbage, amounts, text.Number).Choose = m.closing(func() { h.TakeGarbage(c.garbage) })
}

func (c *coach) endMenu(m *menuScene, h history) {
	m.Button(text.Options, c.options)
	if quit := m.Button(text.QuitToTitle, c.sh.toTitle); h.Moments() > 1 {
		quit.Choose = func() { c.sh.ask(text.QuitQuestion, text.QuitToTitle, c.sh.toTitle) }
	}
}
