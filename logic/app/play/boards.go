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

// Boards is what every game has: an arena, the seats, and a way to pause.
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

// Pause stops the game under a menu that Pause and Back close again.
func (b *Boards) Pause(m *shell.MenuScene) {
	// In the count, the last pause has not ended yet.
	if b.Resuming == 0 {
		b.Shell.Blip(logic.EventPause)
	}
	b.pauseSilently(m)
}

func (b *Boards) pauseSilently(m *shell.MenuScene) {
	b.Moved = false
	b.Resuming = 0
	m.PausesMusic = true
	m.OnBack = b.Shell.TopGame().Resume
	own := m.Hook
	asker := b.Seats.PausingPad()
	m.Hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Pause) {
			m.OnBack()
			return true
		}
		// Only the pad that asked for the menu knows that it is there.
		late := m.Age < shell.LateTicks && (in.Confirm || in.Back) && in.Playing() && b.Seats.LastUsed() != asker
		return late || own != nil && own(in)
	}
	b.Shell.Push(m)
}

// PausePage starts a pause menu, with the reason if a pad is gone.
func (b *Boards) PausePage(m *shell.MenuScene) {
	m.Body = b.Seats.LostPadMessage()
	m.Button(text.Resume, m.GoBack)
	m.Actions = []shell.Action{{Label: text.Resume, Buttons: logic.Pause}}
}

// WantsPause reports whether the game should stop. One that no person plays needs
// neither the pads nor the focus.
func (b *Boards) WantsPause(in *input.Tick) bool {
	return in.Pressed(logic.Pause) || in.Pointer.Clicked || in.Hidden || (b.Seats.JustLostPad() || in.Interrupted) && b.Setup.People() > 0
}

// NewBoards returns the boards of a set-up, with no round on them yet.
func NewBoards(seats *seating.Seats, setup match.Setup) Boards {
	return Boards{Arena: view.Arena{Setup: &setup}, Shell: seats.Shell, Seats: seats}
}
