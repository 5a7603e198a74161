package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
)

// SecondsOf is the number that a timer shows. It reads 0 only when the time is up.
func SecondsOf(ticks int32) int32 { return (ticks + logic.TicksPerSecond - 1) / logic.TicksPerSecond }

// TimeRing fills a share of a timer's ring, clockwise from the top. Half a ring is turned to end there. Then the
// half in which it begins is painted over, as full or as empty.
func (k *Kit) TimeRing(at canvas.Point, size, zoom, share float32) {
	k.Turn(art.HalfRing.Stamp(1, size), at, zoom, zoom, 360*canvas.Unit(share)-180, art.Gold)
	if share > 0.5 {
		k.Stretch(art.HalfRing.Stamp(1, size), at, zoom, zoom, art.Gold)
	} else {
		k.Stretch(art.HalfRing.Stamp(-1, size), at, zoom, zoom, art.Danger)
	}
}
