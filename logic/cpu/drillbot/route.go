package drillbot

import (
	"cmp"
	"math"
	"rensa/logic"
	"rensa/logic/drill"
)

// The cost of a route is in ticks.
const (
	threatCost = 100           // for each step under a loose block
	crushCost  = 3000          // for each step on which a block would land on the digger
	noRoute    = math.MaxInt32 // the cost of a cell that cannot be reached
)

// never stands for the time until a block lands, when no loose block is overhead. It is small enough that ticks can be
// added to it.
const never = noRoute / 2

// raceAir is the percent of air at or below which the bot turns aside for capsules in a race.
const raceAir = 55

// route is the cheapest known way to a cell.
type route struct {
	first  logic.Buttons // the direction in which it starts
	cost   int32
	ticks  int32 // the time until the digger arrives
	impact int32 // the time until a loose block lands in the cell
}

// choose returns the first step of the best route. Routes never lead upward, so it finds them a row at a time:
// first sideways along the row, and then down into the next. The best route leads to the
// first capsule that is worth its cost, or else is the cheapest to the last row in sight.
func (b *bot) choose(board *drill.Board, from drill.Point) logic.Buttons {
	var row [drill.Columns]route
	for x := range row {
		row[x].cost = noRoute
	}
	row[from.X] = route{impact: b.impact(from)}

	last := min(from.Y+sightRows, int16(b.rules.StageRows)+1)
	for y := from.Y; y < last; y++ {
		for x := range int16(drill.Columns - 1) {
			b.extend(row[x], drill.Point{X: x, Y: y}, logic.Right, &row[x+1])
		}
		for x := int16(drill.Columns - 1); x > 0; x-- {
			b.extend(row[x], drill.Point{X: x, Y: y}, logic.Left, &row[x-1])
		}

		for x, way := range row {
			cell := b.look(drill.Point{X: int16(x), Y: y})
			if cell.Kind == drill.Capsule && way.cost < b.capsuleWorth(board) {
				return way.first
			}
		}

		for x, way := range row {
			row[x].cost = noRoute
			b.extend(way, drill.Point{X: int16(x), Y: y}, logic.Down, &row[x])
		}
	}

	best := route{cost: noRoute}
	for _, way := range row {
		if way.cost < best.cost {
			best = way
		}
	}
	return best.first
}

// capsuleWorth is the air that a capsule would add now, in ticks. In a race it is worth nothing until air runs low.
func (b *bot) capsuleWorth(board *drill.Board) int32 {
	air := 100 * board.Air().Done / board.Air().Total
	if board.Goal() > 0 && air > raceAir {
		return 0
	}
	return min(b.rules.CapsuleAir, 100-air) * b.rules.AirTicks / 100
}

// extend adds a step in the given direction to a route that ends at p. The result replaces best if it is cheaper.
func (b *bot) extend(way route, p drill.Point, direction logic.Buttons, best *route) {
	if way.cost == noRoute {
		return
	}
	next := p.Toward(direction)
	target := b.look(next)
	sideways := direction != logic.Down
	if sideways && b.rules.Gravity && passable(b.look(p.Toward(logic.Down))) {
		return // The digger would fall before it could step aside.
	}

	// The digger first drills the next cell from where it stands.
	drilling, air := b.effort(target)
	way.ticks += drilling
	way.cost += drilling + air
	if way.ticks+b.skill.pause > way.impact {
		way.cost += crushCost // A block lands before the digger can leave.
	}

	// The digger moves into the drilled cell. A block that follows it down has one more row to fall.
	way.ticks += b.rules.WalkTicks + b.skill.pause
	way.cost += b.rules.WalkTicks + b.skill.pause
	way.impact += b.rules.FallTicks
	if sideways {
		way.impact = b.impact(next)
		if undermines(target, b.look(next.Toward(logic.Up))) {
			drilledAt := way.ticks - b.rules.WalkTicks - b.skill.pause
			way.impact = min(way.impact, drilledAt+b.rules.WobbleTicks)
		}
	}
	if way.ticks+b.skill.pause > way.impact {
		way.cost += crushCost
	}
	if way.impact < never {
		way.cost += threatCost
	}

	way.first = cmp.Or(way.first, direction)
	if way.cost < best.cost {
		*best = way
	}
}

// effort is the time and the air, both in ticks, that it takes to drill a cell.
func (b *bot) effort(target *drill.Cell) (ticks, air int32) {
	switch {
	case target.Kind == drill.XBlock:
		hitsLeft := target.Hits.Total - target.Hits.Done
		return hitsLeft * (b.rules.XHitTicks + b.skill.pause), b.rules.XAir * b.rules.AirTicks / 100
	case passable(target) || b.rules.DrillByMoving:
		return 0, 0
	default:
		return b.rules.DrillTicks + b.skill.pause, 0
	}
}

// undermines reports whether taking a cell may bring down what is over it.
func undermines(target, over *drill.Cell) bool {
	return target.Kind != drill.Empty && over.Kind != drill.Empty
}

// impact is how soon the first block in sight above p could reach it.
func (b *bot) impact(p drill.Point) int32 {
	for rows := range int32(sightRows) {
		p = p.Toward(logic.Up)
		over := b.look(p)
		switch {
		case passable(over):
			continue
		case over.State == drill.Falling:
			return rows * b.rules.FallTicks
		case over.State == drill.Wobbling:
			return over.Progress.Total - over.Progress.Done + rows*b.rules.FallTicks
		default:
			return never
		}
	}
	return never
}

// survey copies the cells that are in sight from the given row.
func (b *bot) survey(board *drill.Board, row int16) {
	b.top = row - sightRows
	for y := range b.seen {
		for x := range drill.Columns {
			b.seen[y][x] = board.Cell(x, int(b.top)+y)
		}
	}
}

// look returns a cell that is in sight.
func (b *bot) look(p drill.Point) *drill.Cell { return &b.seen[p.Y-b.top][p.X] }

func passable(c *drill.Cell) bool { return c.Kind == drill.Empty || c.Kind == drill.Capsule }
