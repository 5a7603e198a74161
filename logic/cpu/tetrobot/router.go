package tetrobot

import "rensa/logic/tetro"

// Bounds on the search for routes, and so on the work of the tick that does it.
const (
	maxStops     = 400 // for each of the two pieces that could be played
	maxPresses   = 14
	maxSinkTicks = 120
	maxTargets   = 160
)

// Room for every row of a turning box, which may overhang the field.
const (
	boxRows = tetro.Height + tetro.MaxBox
	openAir = boxRows // one more row, which stands for all those well above the stack
)

// waypoint is a place on a route: the piece as it will be after some actions.
type waypoint struct {
	fall    tetro.Fall
	from    int16 // the stop before; a route's first stop has none
	action  action
	presses uint8
	ticks   int32 // since the route began
	locked  bool
	swapped bool
}

const noStop = -1

// target is a place where the piece can lock, with the quickest route to it.
type target struct {
	piece tetro.Piece
	spin  tetro.Spin
	stop  int16
}

// routes finds where a piece can go at a given speed of hand. It rehearses every
// tick with the game's own code, so gravity, kicks and lock delay all count.
type routes struct {
	rules    *tetro.Rules
	grid     *tetro.Grid
	motion   tetro.Motion
	interval int  // ticks from one press to the next
	tucks    bool // routes may go on after the piece has landed

	stops   []waypoint
	targets []target
	seen    [tetro.FullSpin + 1][tetro.States][boxRows + 1]uint16 // a bit for each column
}

func newRoutes() routes {
	return routes{stops: make([]waypoint, 0, 2*maxStops), targets: make([]target, 0, maxTargets)}
}

// explore adds all that can be reached from a first stop, fewest presses first.
func (r *routes) explore(first waypoint) {
	clear(r.seen[:])
	begin := len(r.stops)
	r.visit(first)
	for i := begin; i < len(r.stops); i++ {
		for a := clockwise; a <= sink && len(r.stops) < begin+maxStops; a++ {
			if r.worthTrying(&r.stops[i], a) {
				r.visit(r.follow(i, a))
			}
		}
	}
}

func (r *routes) worthTrying(s *waypoint, a action) bool {
	switch {
	case s.locked || s.presses >= maxPresses:
		return false
	case a == stepDown:
		return r.underCeiling(s.fall.Piece) && s.action != left && s.action != right
	case a == sink:
		return r.tucks && !r.motion.Grounded(s.fall.Piece)
	default:
		return true
	}
}

// hasOverhang reports whether any covered cell can be entered from the side.
func hasOverhang(g *tetro.Grid) bool {
	var roof uint16
	for y := g.Top() - 1; y >= 0; y-- {
		row := g.Row(y)
		roof |= row
		if open := tetro.FullRow &^ roof; roof&^row&(open<<1|open>>1) != 0 {
			return true
		}
	}
	return false
}

// underCeiling reports whether the ceiling may be in the way of a turn.
func (r *routes) underCeiling(p tetro.Piece) bool {
	for state := range tetro.State(tetro.States) {
		if s := r.rules.Pieces.Shape(p.Kind, state); int(p.Y+s.Bottom+s.Height) > r.rules.Ceiling() {
			return true
		}
	}
	return false
}

func (r *routes) follow(from int, a action) waypoint {
	s := r.stops[from]
	ticks := r.interval
	if a == sink {
		ticks = maxSinkTicks
	}
	ticks, s.locked = a.rehearse(r.motion, &s.fall, ticks)
	s.from = int16(from)
	s.action = a
	s.presses++
	s.ticks += int32(ticks)
	return s
}

func (r *routes) visit(s waypoint) {
	p := s.fall.Piece
	spin := r.motion.Spin(&s.fall)
	row := int(p.Y) + tetro.MaxBox
	if int(p.Y) > r.grid.Top() && !r.underCeiling(p) {
		row = openAir
	}
	seen := &r.seen[spin][p.State][row]
	column := uint16(1) << (p.X + tetro.MaxBox)
	if *seen&column != 0 {
		return
	}
	*seen |= column
	r.stops = append(r.stops, s)

	landing := r.motion.Landing(p)
	if landing != p {
		spin = tetro.NoSpin
	}
	r.aim(target{landing, spin, int16(len(r.stops) - 1)})
}

// aim records a target, unless one with the same effect is reached as soon.
func (r *routes) aim(t target) {
	for i, known := range r.targets {
		if known.spin == t.spin && r.rules.Pieces.SameCells(known.piece, t.piece) {
			if r.stops[t.stop].ticks < r.stops[known.stop].ticks {
				r.targets[i] = t
			}
			return
		}
	}
	if len(r.targets) < maxTargets {
		r.targets = append(r.targets, t)
	}
}
