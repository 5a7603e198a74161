package kit

import (
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/logic"
)

// GiantMood is how a giant in a menu feels.
type GiantMood uint8

// The moods of a giant in a menu.
const (
	GiantIdle GiantMood = iota
	GiantEnraged
	GiantBeaten
	GiantGloating
)

// Giant says how a menu shows a giant.
type Giant struct {
	Who  logic.Character
	Mood GiantMood
	// Box holds the giant, who is seen from the waist up and rises from the middle of its lower edge.
	Box    canvas.Rect
	Bare   bool // the scenery behind the giant is left out
	Shadow bool // only the giant's dark silhouette shows
}

// Giant draws a giant in a menu.
func (k *Kit) Giant(g Giant) {
	pose := cast.Idle
	if g.Mood == GiantBeaten {
		pose = cast.Lose
	}
	feet := pt(g.Box.Centre().X, g.Box.Bottom())
	k.Character(Actor{Who: g.Who, Pose: pose, Side: Right, Feet: feet, Size: min(g.Box.W, g.Box.H) / 2.5, Age: Settled})
}
