package drill

import (
	"cmp"
	"math"

	"rensa/logic"
)

// bot chooses a tick's buttons. The bots know only what a drawer does: they read the
// board's exported accessors, and never play ahead on a snapshot.
type bot interface{ buttons(*Board) logic.Pad }

// straightDigger holds down and the drill, whatever is in the way.
type straightDigger struct{}

func (straightDigger) buttons(*Board) logic.Pad { return logic.Pad{Held: logic.Down | logic.Clockwise} }

// masher presses random buttons, and keeps each choice for a moment.
type masher struct {
	random logic.Rand
	held   logic.Buttons
}

func newMasher(seed uint64) *masher { return &masher{random: logic.NewRand(seed, logic.PlayerStream)} }

func (m *masher) buttons(*Board) logic.Pad {
	if !m.random.Chance(10) {
		return logic.Pad{Held: m.held}
	}
	var pressed logic.Buttons
	for button := logic.Left; button.Has(logic.GameButtons); button <<= 1 {
		if m.random.Chance(25) {
			pressed |= button
		}
	}
	if m.held = pressed; m.random.Chance(25) {
		m.held = 0 // only a tap
	}
	return logic.Pad{Held: m.held, Pressed: pressed}
}

const (
	sightRows  = 8   // how far above and below the digger the careful bot sees
	pauseTicks = 8   // it stands this long before every tap, as hands would
	threatCost = 100 // for each step under a loose block; costs are in ticks
	crushCost  = 3000
	noRoute    = math.MaxInt32
	never      = noRoute / 2
)

// carefulBot takes the cheapest way down, goes round X blocks, turns aside for
// capsules, keeps out from under loose blocks, and waits for them to pass. It never
// climbs, flies, drills upward or sets out to undermine a cage.
type carefulBot struct {
	rules  Rules
	paused int
	top    int16 // the first row in sight
	seen   [2*sightRows + 1][Columns]Cell
}

func (c *carefulBot) buttons(b *Board) logic.Pad {
	d := b.Digger()
	if d.Action != Stand {
		return logic.Pad{}
	}
	if c.paused++; c.paused < pauseTicks {
		return logic.Pad{}
	}
	c.paused = 0
	c.survey(b, d.At.Y)
	direction := c.choose(b, d.At)
	next := d.At.toward(direction)
	switch {
	case direction != logic.Down && c.impact(d.At) == never && c.impact(next) < never:
		return logic.Pad{} // it is safe here, so let the blocks go by
	case passable(c.look(next)):
		return logic.Tap(direction)
	default:
		return logic.Tap(direction | logic.Clockwise)
	}
}

// route is the cheapest known way to a cell.
type route struct {
	first  logic.Buttons // the direction in which it starts
	cost   int32
	ticks  int32 // until the digger arrives
	impact int32 // until a loose block does
}

// choose finds routes a row at a time, as they never lead upward, and starts on the best.
func (c *carefulBot) choose(b *Board, from Point) logic.Buttons {
	var row [Columns]route
	for x := range row {
		row[x].cost = noRoute
	}
	row[from.X] = route{impact: c.impact(from)}
	last := min(from.Y+sightRows, b.shaft.floor)
	for y := from.Y; y < last; y++ {
		for x := range int16(Columns - 1) {
			c.extend(row[x], Point{x, y}, logic.Right, &row[x+1])
		}
		for x := int16(Columns - 1); x > 0; x-- {
			c.extend(row[x], Point{x, y}, logic.Left, &row[x-1])
		}
		for x, way := range row {
			if p := (Point{int16(x), y}); c.look(p).Kind == Capsule && way.cost < c.capsuleWorth(b) {
				return way.first
			}
		}
		for x, way := range row {
			row[x].cost = noRoute
			c.extend(way, Point{int16(x), y}, logic.Down, &row[x])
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

// capsuleWorth is the air that a capsule would add now, in ticks.
func (c *carefulBot) capsuleWorth(b *Board) int32 {
	return min(c.rules.CapsuleAir, 100-b.Air().percent()) * c.rules.AirTicks / 100
}

// extend makes best the route that goes on from p in the direction, if that is cheaper.
func (c *carefulBot) extend(way route, p Point, direction logic.Buttons, best *route) {
	if way.cost == noRoute {
		return
	}
	next := p.toward(direction)
	target, sideways := c.look(next), direction != logic.Down
	if sideways && c.rules.Gravity && passable(c.look(p.below())) {
		return
	}
	drilling, air := c.effort(target)
	way.ticks += drilling
	way.cost += drilling + air
	if way.ticks+pauseTicks > way.impact {
		way.cost += crushCost // caught before it can leave
	}
	way.ticks += c.rules.WalkTicks + pauseTicks
	way.cost += c.rules.WalkTicks + pauseTicks
	way.impact += c.rules.FallTicks
	if sideways {
		way.impact = c.impact(next)
		if undermines(target, c.look(next.above())) {
			way.impact = min(way.impact, way.ticks+c.rules.WobbleTicks-c.rules.WalkTicks-pauseTicks)
		}
	}
	if way.ticks+pauseTicks > way.impact {
		way.cost += crushCost
	}
	if way.impact < never {
		way.cost += threatCost
	}
	if way.first = cmp.Or(way.first, direction); way.cost < best.cost {
		*best = way
	}
}

// effort is the time and the air, both in ticks, that it takes to drill a cell.
func (c *carefulBot) effort(target *Cell) (ticks, air int32) {
	switch {
	case target.Kind == XBlock:
		hitsLeft := target.Hits.Total - target.Hits.Done
		return hitsLeft * (c.rules.XHitTicks + pauseTicks), c.rules.XAir * c.rules.AirTicks / 100
	case passable(target) || c.rules.DrillByMoving:
		return 0, 0
	default:
		return c.rules.DrillTicks + pauseTicks, 0
	}
}

// undermines reports whether taking a cell may bring down what is over it.
func undermines(target, over *Cell) bool { return target.Kind != Empty && over.Kind != Empty }

// impact is how soon the first block in sight above p could reach it.
func (c *carefulBot) impact(p Point) int32 {
	for rows := range int32(sightRows) {
		p = p.above()
		switch over := c.look(p); {
		case passable(over):
		case over.State == Falling:
			return rows * c.rules.FallTicks
		case over.State == Wobbling:
			return over.Progress.Total - over.Progress.Done + rows*c.rules.FallTicks
		default:
			return never
		}
	}
	return never
}

func (c *carefulBot) survey(b *Board, row int16) {
	c.top = row - sightRows
	for y := range c.seen {
		for x := range Columns {
			c.seen[y][x] = b.Cell(x, int(c.top)+y)
		}
	}
}

func (c *carefulBot) look(p Point) *Cell { return &c.seen[p.Y-c.top][p.X] }

func passable(c *Cell) bool { return c.Kind == Empty || c.Kind == Capsule }
