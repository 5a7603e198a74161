package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// JoinButtons are the four directions, in the order of art.JoinDirections.
var JoinButtons = [...]logic.Buttons{logic.Up, logic.Right, logic.Down, logic.Left}

// RockColour is the colour of a kind of cell in Drill.
func (k *Kit) RockColour(kind drill.Kind) canvas.Colour {
	switch kind {
	case drill.XBlock:
		return canvas.RGB(0x9a6b48)
	case drill.Floor:
		return canvas.RGB(0x6f7890)
	case drill.Capsule, drill.Empty:
		return canvas.RGB(0x4fd8ff)
	default:
		return k.Theme.Puyos[puyo.Red+puyo.Cell(kind-drill.Red)]
	}
}

// RockStamp is the sprite of one rock in Drill.
func (k *Kit) RockStamp(kind drill.Kind, joined art.Joins, size float32) canvas.Stamp {
	return art.Rock.Stamp(art.RockCode(k.RockColour(kind), kind, joined), size)
}

// RockJoins says which neighbours a rock is drawn joined to.
func RockJoins(c drill.Cell) (joined art.Joins) {
	for i, direction := range JoinButtons {
		if c.Joins.Has(direction) {
			joined |= 1 << i
		}
	}
	return joined
}

// DiggerStamp is the digger's sprite. It looks to the left for -1, ahead for 0 and to the right for 1.
func DiggerStamp(pose, look int32, size float32) canvas.Stamp {
	return art.Digger.Stamp(pose|(look+1)<<4, size)
}
