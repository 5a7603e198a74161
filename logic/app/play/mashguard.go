package play

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// These set how a podium is kept on the screen, in ticks.
const (
	// RevealTicks is how long a podium has no buttons, while its awards appear.
	RevealTicks = 2 * logic.TicksPerSecond
	// restTicks is how long a device must go without a move to show that nobody is mashing its buttons.
	restTicks = 2 * logic.TicksPerSecond / 3
	// guardTicks is the age of a podium from which even a device that has never rested is heard.
	guardTicks = 12 * logic.TicksPerSecond
)

// guardsPodium reports whether several people wait for the match's podium, so that no one of them may skip it.
// The results of a boss fight are guarded for a small child who plays alone, too.
func (m *Match) guardsPodium() bool {
	isChild := func(seat match.Seat) bool { return seat.Who == match.Human && seat.Dial == match.Little }
	if m.IsFight() && slices.ContainsFunc(m.Setup.Playing(), isChild) {
		return true
	}
	return m.givesAwards() && m.Setup.People() > 1
}

// A mashGuard keeps somebody who goes on mashing buttons from leaving a podium, while all others can use it.
type mashGuard struct {
	movedAt [input.SlotCount]int32 // the page's age when the device last pressed a button that moves a piece
	heard   [input.SlotCount]bool  // the device has rested since the buttons appeared
}

// filter returns the part of a tick's input that the page is to hear.
func (g *mashGuard) filter(page *shell.MenuScene, in *input.Tick) *input.Tick {
	page.Shell.InvalidateIf(page.Age == RevealTicks)
	revealed := page.Age >= RevealTicks

	filtered := *in
	if !revealed {
		filtered.Pointer = input.Pointer{}
	}
	for slot := range filtered.Slots {
		rested := page.Age-g.movedAt[slot] >= restTicks
		if revealed && rested || page.Age >= guardTicks {
			g.heard[slot] = true
		}
		if movesPiece(in, slot) {
			g.movedAt[slot] = page.Age
		}
		if !g.heard[slot] {
			filtered.Slots[slot].Pad = logic.Pad{}
		}
	}

	filtered.Sum()
	if !filtered.All.Active().Has(logic.Directions) {
		filtered.DX = 0
		filtered.DY = 0
	}
	return &filtered
}

// movesPiece reports whether the device in a slot presses a button that also plays. Enter and a pad's Start do not, so
// somebody who presses them early is not taken for a masher.
func movesPiece(in *input.Tick, slot int) bool {
	pressed := in.Slots[slot].Pad.Pressed
	if slot == input.SharedKeys && pressed != 0 {
		// A key such as Space confirms in this slot, and drops a piece in the slot of its half of the keyboard.
		pressed |= in.Slots[input.LeftKeys].Pad.Pressed | in.Slots[input.RightKeys].Pad.Pressed
	}
	return pressed.Has(logic.PlayButtons)
}

// holdButtonsBack hides the buttons of a podium and their prompts for as long as they would not answer.
func holdButtonsBack(page *shell.MenuScene) {
	if page.Age >= RevealTicks || view.RankingOf(&page.Menu) == nil {
		return
	}
	view.RankingOf(&page.Menu).WaitTicks = RevealTicks
	page.NoPrompts = true
	for i := range page.Items {
		page.Items[i].Look = menu.PageOwn
	}
}
