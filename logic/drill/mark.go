package drill

import "rensa/logic"

const (
	// markRows is how many rows above and below the digger the mark takes into account. All of them are on the screen.
	markRows = 4
	// markAir is the percent of air under which the mark turns aside for capsules.
	markAir = 50
)

// Mark is the digger's next step on a good way down, which is shown to a small child.
type Mark struct {
	Direction logic.Buttons // Down, Left or Right
	ForAir    bool          // the way leads to a capsule
	Capsule   Point         // that capsule's cell
}

// A trail is the shortest way from the digger to a cell.
type trail struct {
	end   Point
	first logic.Buttons // the direction in which it starts
}

// Mark returns the next step. It leads out from under loose blocks, to a capsule if air is short, and otherwise down and
// round the X blocks. There is no mark while the digger falls or play stands still.
func (b *Board) Mark() (mark Mark, found bool) {
	from := b.digger.at
	if b.phase != Digging || b.digger.action == Fall || b.dropsFrom(from) {
		return Mark{}, false
	}

	// Where X blocks close every way, the digger has to break the one below.
	mark = Mark{Direction: logic.Down}
	leadsDown := false
	wantsAir := b.Air().percent() < markAir
	lastRow := min(from.Y+markRows, b.shaft.floor)

	var room [(markRows + 1) * Columns]trail
	for _, way := range b.trails(from, lastRow, room[:0])[1:] {
		if wantsAir && b.shaft.at(way.end).kind == Capsule {
			return Mark{Direction: way.first, ForAir: true, Capsule: way.end}, true
		}
		if way.end.Y == lastRow && !leadsDown {
			mark.Direction = way.first
			leadsDown = true
		}
	}
	return mark, true
}

// trails appends a trail to each cell down to lastRow that the digger can safely reach, the shortest first. The first
// is the empty trail to its own cell.
func (b *Board) trails(from Point, lastRow int16, trails []trail) []trail {
	var seen region
	seen.set(from, true)
	trails = append(trails, trail{end: from})

	// A block falls faster than a child digs, so the only way to escape one is sideways.
	mustDodge := b.threatened(from) && (b.canGo(from, logic.Left) || b.canGo(from, logic.Right))
	seen.set(from.below(), mustDodge)

	for i := 0; i < len(trails); i++ {
		for _, direction := range [...]logic.Buttons{logic.Down, logic.Left, logic.Right} {
			way := trails[i]
			next := way.end.Toward(direction)
			if next.Y > lastRow || !b.canGo(way.end, direction) || seen.has(next) {
				continue
			}
			if i == 0 {
				way.first = direction
			}
			seen.set(next, true)
			trails = append(trails, trail{end: next, first: way.first})
		}
	}
	return trails
}

// canGo reports whether a digger at p could go a cell down or sideways, without breaking an X block or stepping under a
// loose one.
func (b *Board) canGo(p Point, direction logic.Buttons) bool {
	next := p.Toward(direction)
	if !b.shaft.inside(next) || b.shaft.at(next).kind == XBlock {
		return false
	}
	return direction == logic.Down || !b.dropsFrom(p) && !b.threatened(next)
}

// dropsFrom reports whether a digger at p would fall.
func (b *Board) dropsFrom(p Point) bool { return b.rules.Gravity && b.shaft.open(p.below()) }

// threatened reports whether the nearest block in sight above p wobbles or falls.
func (b *Board) threatened(p Point) bool {
	highest := max(b.digger.at.Y-markRows, 1)
	for over := p.above(); over.Y >= highest; over = over.above() {
		if !b.shaft.open(over) {
			return b.shaft.loose.has(over)
		}
	}
	return false
}
