// Package practice is the screens of training, for Rensa and for Blocks. Start with Open.
package practice

import (
	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puzzle"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// trainingScene is the part of the scene that training with Rensa and with Blocks have in common.
type trainingScene struct {
	play.Boards
	choice     *settings.TrainingChoice
	newSeed    func() uint64
	options    func()
	garbage    int32 // how much garbage the pause menu offers to send
	fromReview bool  // the pause menu leads back to a review
	device     int   // the slot of the device whose controls the prompts name
}

// Links lead from training to the rest of the game.
type Links struct {
	Shelf      *editor.Shelf
	NewSeed    func() uint64
	Options    func()
	MakePuzzle func(*puzzle.Puzzle)
	FromReview bool // training opens above a review
}

// Open begins training in the set-up's game.
func Open(seats *seating.Seats, setup match.Setup, seed uint64, links Links) {
	base := trainingScene{
		Boards:     play.NewBoards(seats, setup),
		choice:     &seats.Settings.Training,
		newSeed:    links.NewSeed,
		options:    links.Options,
		fromReview: links.FromReview,
	}
	if setup.Seats[0].Rules.Game == match.Tetro {
		blocks := &blocksTraining{trainingScene: base}
		blocks.open(seed)
		return
	}
	chains := &chainTraining{trainingScene: base, makePuzzle: links.MakePuzzle, shelf: links.Shelf}
	chains.open(seed)
}

// history is what the pause menu needs of either game's training. A moment is a position that Undo can go back to.
type history interface {
	Undo() bool
	Redo() bool
	CanRedo() bool
	Moments() int
	TakeGarbage(int32)
}

// personalise puts the player's kit into the set-up. It must be called before the board is made, because the board
// takes its handling from the set-up.
func (t *trainingScene) personalise() {
	*t.Setup = t.Seats.Roster.Personalised(*t.Setup, t.Seats.Roster.Sides(t.Setup))
	t.Seats.PlayOn()
}

// describe renews the labels and the list of controls beside the board.
func (t *trainingScene) describe() {
	t.Shell.LabelArena(&t.Arena)
	t.device = t.Seats.LastUsed()
	t.Controls[0] = t.Seats.GamePrompts(t.Seats.SlotIn(t.Setup, 0), &t.Setup.Seats[0].Rules)
}

// deviceChanged reports whether the prompts are for another device than the one that was used last.
func (t *trainingScene) deviceChanged() bool { return t.device != t.Seats.LastUsed() }

// pressedButtons returns a tick's presses, without the shortcuts, such as undo, if one of the given moves is among
// them. A shortcut's key may have been bound to a move, and then it counts only as the move.
func pressedButtons(in *input.Tick, moves logic.Buttons) logic.Buttons {
	pressed := in.All.Pressed
	if pressed.Has(moves) {
		return pressed &^ input.Shortcuts
	}
	return pressed
}

// beginMenu adds the first items of the pause menu, which are the same for both games.
func (t *trainingScene) beginMenu(m *shell.MenuScene, h history) {
	t.PausePage(m)
	m.Button(text.Undo, m.Closing(func() { t.Shell.TryStep(h.Undo) }))
	redo := m.Button(text.Redo, m.Closing(func() { t.Shell.TryStep(h.Redo) }))
	redo.Disabled = !h.CanRedo()
}

// addGarbage adds the item that picks an amount of garbage, and sends it to the board when it is chosen.
func (t *trainingScene) addGarbage(m *shell.MenuScene, h history, amounts []int32) {
	item := menu.Choice(&m.Menu, t.Shell.Say(text.SendGarbage), &t.garbage, amounts, text.Number)
	item.Choose = m.Closing(func() { h.TakeGarbage(t.garbage) })
}

// endMenu adds the last items of the pause menu. Quitting asks first if any move would be lost.
func (t *trainingScene) endMenu(m *shell.MenuScene, h history) {
	m.Button(text.Options, t.options)
	if t.fromReview {
		m.Button(text.BackToReview, func() { t.Shell.Dismiss(t.Shell.TopGame()) })
	}
	quit := m.Button(text.QuitToTitle, t.Shell.ToTitle)
	if h.Moments() > 1 {
		quit.Choose = func() { t.Shell.Ask(text.QuitQuestion, text.QuitToTitle, t.Shell.ToTitle) }
	}
}
