package puyo

import "rensa/logic"

// This file has what a giant can do to a board in a boss fight. The team's burst is in burst.go.

// hurriedFallTicks is the most ticks in which a piece falls a row on a board that is hurried.
const hurriedFallTicks = 5

// SetHurried makes pieces fall quickly, or at their usual speed again.
func (b *Board) SetHurried(hurried bool) {
	if b.rules.Hurried != hurried {
		b.rules.Hurried = hurried
		b.SetFallTicks(b.rules.FallTicks)
	}
}

// SetCavingIn decides whether whole rows of garbage rise from the floor, instead of falling from above.
func (b *Board) SetCavingIn(cavingIn bool) { b.cavingIn = cavingIn }

// raiseGarbage pushes rows of garbage under the field. Puyos that are pushed out at the top are lost.
func (b *Board) raiseGarbage(rows int) {
	var raised Field
	raised.Fill(Rows(rows), Garbage)
	b.field.Filled().each(func(x, y int) { raised.Drop(x, b.field.At(x, y)) })
	b.field = raised
	b.falls = Falls{Risen: rows}
}

// Revive lets a board that has topped out play on with an empty field.
func (b *Board) Revive() {
	b.replaceField(Field{})
	b.chain = Chain{}
	b.status.Outcome = logic.Playing
	b.control.forgetButtons()
	b.enter(Waiting, b.rules.SpawnTicks)
}
