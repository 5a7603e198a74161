// Package giant makes the giant of a boss fight act.
package giant

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
)

// Actor is the giant of a fight. Its zero value is ready.
type Actor struct{}

// Tick follows one tick of a fight.
func (a *Actor) Tick(fight *boss.State, events []logic.Event) {}

// Draw draws the giant in a box, from whose lower edge it rises.
func (a *Actor) Draw(k *kit.Kit, fight *boss.State, box canvas.Rect) {
	k.Giant(kit.Giant{Who: fight.Giant, Box: box})
}

// Rehearse draws all that the giant may come to show in a box. The canvas must be rehearsing.
func (a *Actor) Rehearse(k *kit.Kit, fight *boss.State, box canvas.Rect) { a.Draw(k, fight, box) }

// Target is the point at which hits land on a giant in a box.
func Target(box canvas.Rect) canvas.Point { return box.Centre() }

// Source is the point from which the moves of a giant in a box set out.
func Source(box canvas.Rect) canvas.Point { return box.Centre() }
