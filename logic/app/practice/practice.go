// Package practice is the screens of training, for Rensa and for Blocks. Start with Open.
package practice

import (
	"rensa/logic/app/editor"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puzzle"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// trainingScene is what training has in either game.
type trainingScene struct {
	play.Boards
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
func (c *trainingScene) personalise() {
	*c.Setup = c.Seats.Roster.Personalised(*c.Setup, c.Seats.Roster.Sides(c.Setup))
	c.Seats.PlayOn()
}

func (c *trainingScene) describe() {
	c.Shell.LabelArena(&c.Arena)
	c.device, c.Controls[0] = c.Seats.LastUsed(), c.Seats.GamePrompts(c.Seats.SlotIn(c.Setup, 0), &c.Setup.Seats[0].Rules)
}

// beginMenu adds the items that stand before a game's own.
func (c *trainingScene) beginMenu(m *shell.MenuScene, h history) {
	c.PausePage(m)
	m.Button(text.Undo, m.Closing(func() { c.Shell.TryStep(h.Undo) }))
	m.Button(text.Redo, m.Closing(func() { c.Shell.TryStep(h.Redo) })).Disabled = !h.CanRedo()
}

func (c *trainingScene) addGarbage(m *shell.MenuScene, h history, amounts []int32) {
	menu.Choice(&m.Menu, c.Shell.Say(text.SendGarbage), &c.garbage, amounts, text.Number).Choose = m.Closing(func() { h.TakeGarbage(c.garbage) })
}

func (c *trainingScene) endMenu(m *shell.MenuScene, h history) {
	m.Button(text.Options, c.options)
	if quit := m.Button(text.QuitToTitle, c.Shell.ToTitle); h.Moments() > 1 {
		quit.Choose = func() { c.Shell.Ask(text.QuitQuestion, text.QuitToTitle, c.Shell.ToTitle) }
	}
}

// Links lead from training to the rest of the game.
type Links struct {
	Shelf      *editor.Shelf
	NewSeed    func() uint64
	Options    func()
	MakePuzzle func(*puzzle.Puzzle)
}

// Open begins training in the set-up's game.
func Open(seats *seating.Seats, setup match.Setup, seed uint64, links Links) {
	base := trainingScene{Boards: play.NewBoards(seats, setup), choice: &seats.Settings.Training, newSeed: links.NewSeed, options: links.Options}
	if setup.Seats[0].Rules.Game == match.Tetro {
		blocks := &blocksTraining{trainingScene: base}
		blocks.open(seed)
		return
	}
	chains := &chainTraining{trainingScene: base, makePuzzle: links.MakePuzzle, shelf: links.Shelf}
	chains.open(seed)
}
