package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/text"
)

// lateTicks is how long hands go on playing after a menu has come up unasked.
const lateTicks = logic.TicksPerSecond / 2

// game is a scene with boards.
type game interface {
	scene
	arena() *Arena
	resume() // closes its pause menu
	leave()  // is called as it closes
}

// boards is what every game has: an arena, the seats, and a way to pause.
type boards struct {
	Arena
	sh    *shell
	seats *seats
}

func (b *boards) arena() *Arena { return &b.Arena }
func (b *boards) leave()        {}

func (b *boards) resume() {
	b.seats.playOn()
	b.sh.popTo(b.sh.game)
	b.sh.blip(logic.EventResume)
}

// pause stops the game under a menu that Pause and Back close again.
func (b *boards) pause(m *menuScene) {
	// In the count, the last pause has not ended yet.
	if b.Resuming == 0 {
		b.sh.blip(logic.EventPause)
	}
	b.pauseSilently(m)
}

func (b *boards) pauseSilently(m *menuScene) {
	b.Moved = false
	b.Resuming = 0
	m.pausesMusic = true
	m.back = b.sh.game.resume
	own := m.hook
	asker := -1
	if b.seats.onPad() && b.seats.in.Slots[b.seats.device].Pad.Pressed != 0 {
		asker = b.seats.device
	}
	m.hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Pause) {
			m.back()
			return true
		}
		// Only the pad that asked for the menu knows that it is there.
		late := m.age < lateTicks && (in.Confirm || in.Back) && in.Playing() && b.seats.device != asker
		return late || own != nil && own(in)
	}
	b.sh.push(m)
}

// pausePage starts a pause menu, with the reason if a pad is gone.
func (b *boards) pausePage(m *menuScene) {
	if b.seats.missed == [2]bool{true, true} {
		m.Body = b.sh.say(text.PadsLost)
	} else if seat := b.seats.unplugged(); seat >= 0 {
		m.Body = b.sh.say(text.PadLost, b.seats.name(seat))
	}
	m.Button(text.Resume, m.goBack)
	m.actions = []action{{text.Resume, logic.Pause}}
}

// wantsPause reports whether the game should stop. One that no person plays needs
// neither the pads nor the focus.
func (b *boards) wantsPause(in *input.Tick) bool {
	return in.Pressed(logic.Pause) || in.Pointer.Clicked || in.Hidden || (b.seats.padLost || in.Interrupted) && b.Setup.People() > 0
}
