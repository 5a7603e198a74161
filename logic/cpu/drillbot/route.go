package drillbot

import (
	"cmp"
	"math"
	"rensa/logic"
	"rensa/logic/drill"
)

// Costs are in ticks.
const (
	threatCost = 100 // for each step under a loose block
	crushCost  = 3000
	noRoute    = math.MaxInt32
	never      = noRoute / 2
)

// raceAir is the percent of air from which a racer turns aside for capsules.
const raceAir = 55

// route is the cheapest known way to a cell.
type route struct {
	first  logic.Buttons // the direction in which it starts
	cost   int32
	ticks  int32 // until the digger arrives
	impact int32 // until a loose block does
}

// choose finds routes a row at a time, as they never lead upward, and starts on the best.
func (c *bot) choose(b *drill.Board, from drill.Point) logic.Buttons {
	var row [drill.Columns]route
	for x := range row {
		row[x].cost = noRoute
	}
	row[from.X] = route{impact: c.impact(from)}
	last := min(from.Y+sightRows, int16(c.rules.StageRows)+1)
	for y := from.Y; y < last; y++ {
		for x := range int16(drill.Columns - 1) {
			c.extend(row[x], drill.Point{X: x, Y: y}, logic.Right, &row[x+1])
		}
		for x := int16(drill.Columns - 1); x > 0; x-- {
			c.extend(row[x], drill.Point{X: x, Y: y}, logic.Left, &row[x-1])
		}
		for x, way := range row {
			if p := (drill.Point{X: int16(x), Y: y}); c.look(p).Kind == drill.Capsule && way.cost < c.capsuleWorth(b) {
				return way.first
			}
		}
		for x, way := range row {
			row[x].cost = noRoute
			c.extend(way, drill.Point{X: int16(x), Y: y}, logic.Down, &row[x])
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

// capsuleWorth is the air that a capsule would add now, in ticks. A racer goes by until it needs some.
func (c *bot) capsuleWorth(b *drill.Board) int32 {
	air := 100 * b.Air().Done / b.Air().Total
	if b.Goal() > 0 && air > raceAir {
		return 0
	}
	return min(c.rules.CapsuleAir, 100-air) * c.rules.AirTicks / 100
}

// extend makes best the route that goes on from p in the direction, if that is cheaper.
func (c *bot) extend(way route, p drill.Point, direction logic.Buttons, best *route) {
	if way.cost == noRoute {
		return
	}
	next := p.Toward(direction)
	target := c.look(next)
	sideways := direction != logic.Down
	if sideways && c.rules.Gravity && passable(c.look(p.Toward(logic.Down))) {
		return
	}
	drilling, air := c.effort(target)
	way.ticks += drilling
	way.cost += drilling + air
	if way.ticks+c.skill.pause > way.impact {
		way.cost += crushCost // caught before it can leave
	}
	way.ticks += c.rules.WalkTicks + c.skill.pause
	way.cost += c.rules.WalkTicks + c.skill.pause
	way.impact += c.rules.FallTicks
	if sideways {
		way.impact = c.impact(next)
		if undermines(target, c.look(next.Toward(logic.Up))) {
			way.impact = min(way.impact, way.ticks+c.rules.WobbleTicks-c.rules.WalkTicks-c.skill.pause)
		}
	}
	if way.ticks+c.skill.pause > way.impact {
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
func (c *bot) effort(target *drill.Cell) (ticks, air int32) {
	switch {
	case target.Kind == drill.XBlock:
		hitsLeft := target.Hits.Total - target.Hits.Done
		return hitsLeft * (c.rules.XHitTicks + c.skill.pause), c.rules.XAir * c.rules.AirTicks / 100
	case passable(target) || c.rules.DrillByMoving:
		return 0, 0
	default:
		return c.rules.DrillTicks + c.skill.pause, 0
	}
}

// undermines reports whether taking a cell may bring down what is over it.
func undermines(target, over *drill.Cell) bool {
	return target.Kind != drill.Empty && over.Kind != drill.Empty
}

// impact is how soon the first block in sight above p could reach it.
func (c *bot) impact(p drill.Point) int32 {
	for rows := range int32(sightRows) {
		p = p.Toward(logic.Up)
		switch over := c.look(p); {
		case passable(over):
		case over.State == drill.Falling:
			return rows * c.rules.FallTicks
		case over.State == drill.Wobbling:
			return over.Progress.Total - over.Progress.Done + rows*c.rules.FallTicks
		default:
			return never
		}
	}
	return never
}

func (c *bot) survey(b *drill.Board, row int16) {
	c.top = row - sightRows
	for y := range c.seen {
		for x := range drill.Columns {
			c.seen[y][x] = b.Cell(x, int(c.top)+y)
		}
	}
}

func (c *bot) look(p drill.Point) *drill.Cell { return &c.seen[p.Y-c.top][p.X] }

func passable(c *drill.Cell) bool { return c.Kind == drill.Empty || c.Kind == drill.Capsule }
