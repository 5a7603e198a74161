package tetrobot

import "rensa/logic/tetro"

// These limits on the search for routes bound the work of the tick that does it.
const (
	maxWaypoints     = 400 // for each of the two pieces that could be played
	maxPresses       = 14
	maxSoftDropTicks = 120
	maxTargets       = 160
)

// These constants size and index the rows of router.seen, which marks the places that a piece has reached.
const (
	boxRows = tetro.Height + tetro.MaxBox // the box in which a piece turns may reach below the field
	openAir = boxRows                     // one more row, which stands for all those well above the stack
)

// waypoint is a place on a route: the piece as it will be after some actions.
type waypoint struct {
	fall    tetro.Fall
	from    int16  // the index of the waypoint before, or noWaypoint at the start of a route
	action  action // the action that led here
	presses uint8
	ticks   int32 // the time since the route began
	locked  bool
	swapped bool // the route began with the hold
}

const noWaypoint = -1

// target is a place where the piece can lock, with the quickest route to it.
type target struct {
	piece    tetro.Piece
	spin     tetro.Spin
	waypoint int16 // the index of the waypoint from which the piece is dropped
}

// router finds where a piece can go at a given pace, by a breadth-first search over actions. It simulates
// every tick with the game's own code, so gravity, kicks and lock delay all count.
type router struct {
	rules      *tetro.Rules
	grid       *tetro.Grid
	motion     tetro.Motion
	pressTicks int  // ticks from one press to the next
	tucks      bool // routes may slide or turn the piece after it has landed
	noTurns    bool // a giant's trick has jammed the turn buttons

	waypoints []waypoint
	targets   []target
	seen      [tetro.FullSpin + 1][tetro.States][boxRows + 1]uint16 // a bit for each column
}

func newRouter() router {
	return router{waypoints: make([]waypoint, 0, 2*maxWaypoints), targets: make([]target, 0, maxTargets)}
}

// explore adds all that can be reached from a first waypoint, fewest presses first.
func (r *router) explore(first waypoint) {
	clear(r.seen[:])
	begin := len(r.waypoints)
	r.visit(first)
	for i := begin; i < len(r.waypoints); i++ {
		for a := clockwise; a <= softDrop && len(r.waypoints) < begin+maxWaypoints; a++ {
			if r.worthTrying(&r.waypoints[i], a) {
				r.visit(r.follow(i, a))
			}
		}
	}
}

// worthTrying reports whether an action after a waypoint could lead anywhere new.
func (r *router) worthTrying(w *waypoint, a action) bool {
	switch {
	case w.locked || w.presses >= maxPresses:
		return false
	case a == clockwise || a == anticlockwise:
		return !r.noTurns
	case a == stepDown:
		return r.underCeiling(w.fall.Piece) && w.action != left && w.action != right
	case a == softDrop:
		return r.tucks && !r.motion.Grounded(w.fall.Piece)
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
		covered := roof &^ row
		open := tetro.FullRow &^ roof
		if covered&(open<<1|open>>1) != 0 {
			return true
		}
	}
	return false
}

// underCeiling reports whether the ceiling may be in the way of a turn.
func (r *router) underCeiling(p tetro.Piece) bool {
	for state := range tetro.State(tetro.States) {
		shape := r.rules.Pieces.Shape(p.Kind, state)
		if int(p.Y+shape.Bottom+shape.Height) > r.rules.Ceiling() {
			return true
		}
	}
	return false
}

// follow returns the waypoint that an action leads to from the one with the given index.
func (r *router) follow(from int, a action) waypoint {
	w := r.waypoints[from]
	ticks := r.pressTicks
	if a == softDrop {
		ticks = maxSoftDropTicks
	}
	ticks, w.locked = a.simulate(r.motion, &w.fall, ticks)
	w.from = int16(from)
	w.action = a
	w.presses++
	w.ticks += int32(ticks)
	return w
}

// visit adds a waypoint, and the target to which a drop from it leads, unless the piece has been there before.
func (r *router) visit(w waypoint) {
	p := w.fall.Piece
	spin := r.motion.Spin(&w.fall)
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
	r.waypoints = append(r.waypoints, w)

	landing := r.motion.Landing(p)
	if landing != p {
		spin = tetro.NoSpin
	}
	r.addTarget(target{landing, spin, int16(len(r.waypoints) - 1)})
}

// addTarget records a target, unless one with the same effect is reached as soon.
func (r *router) addTarget(t target) {
	for i, known := range r.targets {
		if known.spin == t.spin && r.rules.Pieces.SameCells(known.piece, t.piece) {
			if r.waypoints[t.waypoint].ticks < r.waypoints[known.waypoint].ticks {
				r.targets[i] = t
			}
			return
		}
	}
	if len(r.targets) < maxTargets {
		r.targets = append(r.targets, t)
	}
}
