package play

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/text"
)

// Boards is what every scene with boards has: the arena that is drawn, the seats, and a way to pause.
type Boards struct {
	view.Arena
	Shell *shell.Shell
	Seats *seating.Seats
}

// Shown implements shell.Game.
func (b *Boards) Shown() *view.Arena { return &b.Arena }

// Leave implements shell.Game.
func (b *Boards) Leave() {}

// Resume implements shell.Game.
func (b *Boards) Resume() {
	b.Seats.PlayOn()
	b.Shell.PopTo(b.Shell.TopGame())
	b.Shell.Blip(logic.EventResume)
}

// Pause stops the game under a menu. The Pause and Back buttons close the menu again.
func (b *Boards) Pause(page *shell.MenuScene) {
	// If the countdown after an earlier pause is still running, that pause has not ended, so its sound is not repeated.
	if b.Resuming == 0 {
		b.Shell.Blip(logic.EventPause)
	}
	b.pauseSilently(page)
}

// pauseSilently is Pause without the sound.
func (b *Boards) pauseSilently(page *shell.MenuScene) {
	b.Moved = false
	b.Resuming = 0
	page.PausesMusic = true
	page.OnBack = b.Shell.TopGame().Resume

	ownHook := page.Hook
	pausedBy := b.Seats.PausingPad()
	page.Hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Pause) {
			page.OnBack()
			return true
		}

		// The other player goes on playing for a moment, and those presses must not work the menu.
		justOpened := page.Age < shell.LateTicks
		meantAsMove := (in.Confirm || in.Back) && in.Playing()
		if justOpened && meantAsMove && b.Seats.LastUsed() != pausedBy {
			return true
		}
		return ownHook != nil && ownHook(in)
	}
	b.Shell.Push(page)
}

// PausePage adds what every pause menu begins with: whose pad is unplugged, if any is, and the Resume button.
func (b *Boards) PausePage(page *shell.MenuScene) {
	page.Body = b.Seats.LostPadMessage()
	page.Button(text.Resume, page.GoBack)
	page.Actions = []shell.Action{{Label: text.Resume, Buttons: logic.Pause}}
}

// WantsPause reports whether the game should pause. A game that no person plays goes on when a pad
// is unplugged or the window loses the focus.
func (b *Boards) WantsPause(in *input.Tick) bool {
	if in.Pressed(logic.Pause) || in.Pointer.Clicked || in.Hidden {
		return true
	}
	lostControl := b.Seats.JustLostPad() || in.Interrupted
	return lostControl && b.Setup.People() > 0
}

// NewBoards returns the boards of a set-up, with no round on them yet.
func NewBoards(seats *seating.Seats, setup match.Setup) Boards {
	return Boards{Arena: view.Arena{Setup: &setup}, Shell: seats.Shell, Seats: seats}
}
