package tetro

import "rensa/logic"

// This file has what a giant can do to a board in a boss fight. The team's burst is in burst.go.

// hurriedRowTime is the most microseconds in which a piece falls a row on a board that is hurried.
const hurriedRowTime = 50_000

// SetHurried makes pieces fall quickly, or at their usual speed again.
func (b *Board) SetHurried(hurried bool) { b.rules.Hurried = hurried }

// SetCavingIn decides whether each line of garbage has a hole of its own, whatever the rules say.
func (b *Board) SetCavingIn(cavingIn bool) { b.cavingIn = cavingIn }

// Revive lets a board that has topped out play on with an empty field.
func (b *Board) Revive() {
	b.setCells(&Cells{})
	b.streak = Streak{}
	b.holdUsed = false
	b.controls.forgetButtons(&b.rules)
	b.enter(Entering, b.rules.EntryDelay)
	b.status.Outcome = logic.Playing
	b.updateStatus()
}
