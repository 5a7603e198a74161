package view

import (
	"rensa/logic"
	"rensa/logic/dojo"
	"rensa/logic/menu"
)

// This file has what the Dojo's screens show. The code calls one of its drills a kata.

// KataHall is the page on which a kata is chosen.
type KataHall struct {
	Tiles []KataTile // in the order of the menu's first items
	Pupil string     // the pupil's name and belt

	// The rest is about the chosen kata.
	Summary                       dojo.Summary
	Title, Goal, Standing, Lesson string
}

// KataTile is a kata's button in the hall.
type KataTile struct {
	Kata     *dojo.Kata
	Passes   int
	Mastered bool
	Today    bool
}

// KataRoom is the mode of a try at a kata, with the words of the signboard and of Fuku, the teacher.
type KataRoom struct {
	*dojo.Try
	Summary                       dojo.Summary
	Title, Goal, Progress, Speech string
	// GoesOn says that a board has been passed, and that the try has another.
	GoesOn bool
	// Honour announces that the try has mastered the kata. Otherwise it is empty.
	Honour string
	// RivalOrder says how the rival's chain runs. Until there is a verdict, only its first link may be shown.
	RivalOrder dojo.PopOrder
}

// SamePairs is the page that shows the pupil's moves beside the CPU's, one pair at a time.
type SamePairs struct {
	Sides       [2]SameSide
	Turn, Turns int // Turn counts from 0
}

// SameSide is the pupil's or the CPU's half of SamePairs.
type SameSide struct {
	Name, Note string
	Who        logic.Character
	Outfit     logic.Outfit
	Play       *dojo.Play
	Turn       *dojo.Turn    // the turn on show, which is the last one once the play has ended
	Order      dojo.PopOrder // of that turn
	Ended      bool          // the play ended before the page's turn
}

// IsContent implements menu.Content.
func (*KataHall) IsContent() {}

// IsContent implements menu.Content.
func (*SamePairs) IsContent() {}

func (*KataRoom) isMode() {}

// CountChip returns the box of an answer in the kata of counting.
func CountChip(count int32) menu.Box {
	const left, top, size, pitch = 660, 600, 48, 55
	return menu.Box{X: left + pitch*(count-dojo.LeastCount), Y: top, W: size, H: size + 10}
}
