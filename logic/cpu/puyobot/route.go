package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// mostFacings is the facings of a Big piece with every colour in play.
const mostFacings = puyo.MaxColours

// maxWaypoints counts every column, row and facing twice: with and without the first press of a
// flip, which is the half turn that two presses make where the pair has no room to turn.
const maxWaypoints = puyo.Height * puyo.Width * mostFacings * 2

// waypoint is the piece after some presses.
type waypoint struct {
	control puyo.Control
	press   logic.Buttons // the press that led here
	from    int16         // the index of the waypoint before this one
	locked  bool
}

// routePresses are what the router tries in one tick: a shift, a turn, or both.
var routePresses = [...]logic.Buttons{
	logic.Left, logic.Right, logic.Clockwise, logic.Anticlockwise,
	logic.Left | logic.Clockwise, logic.Left | logic.Anticlockwise,
	logic.Right | logic.Clockwise, logic.Right | logic.Anticlockwise,
}

// router finds the fewest presses to each move, by a breadth-first search. It tries them on
// the game's own steering, so kicks, flips, gravity and the lock timer are all as in play.
type router struct {
	waypoints [maxWaypoints]waypoint
	visited   [maxWaypoints]bool
	count     int16                 // the waypoints in use
	arrival   [puyo.MoveCount]int16 // for each reached move, the first waypoint that makes it
	reached   puyo.Moves
	noTurns   bool // a giant's trick has jammed the turn buttons
}

// explore returns the moves that can be made with a press every so many ticks.
func (r *router) explore(rules *puyo.Rules, f *puyo.Field, start puyo.Control, pressTicks int32) puyo.Moves {
	r.visited = [maxWaypoints]bool{}
	r.count = 0
	r.reached = 0
	r.visit(&waypoint{control: start}, false)

	all := new(puyo.Heights).MovesOf(start.Piece)
	for from := int16(0); from < r.count && r.reached != all; from++ {
		if r.waypoints[from].locked {
			continue
		}
		for _, press := range routePresses {
			if r.noTurns && press.Has(logic.Turns) {
				continue
			}
			next := waypoint{control: r.waypoints[from].control, press: press, from: from}
			facing := next.control.Piece.Facing
			next.locked = next.control.Step(rules, f, logic.Tap(press), nil)
			for tick := int32(1); tick < pressTicks && !next.locked; tick++ {
				next.locked = next.control.Step(rules, f, logic.Pad{}, nil)
			}
			flipBegun := press.Has(logic.Turns) && next.control.Piece.Facing == facing
			r.visit(&next, flipBegun)
		}
	}
	return r.reached
}

// visit adds a waypoint, unless the piece has been in the same place before.
func (r *router) visit(w *waypoint, flipBegun bool) {
	p := w.control.Piece
	key := 2 * ((int(p.Y)*puyo.Width+int(p.X))*mostFacings + int(p.Facing))
	if flipBegun {
		key++
	}
	if r.visited[key] {
		return
	}

	if m := p.Move(); !r.reached.Has(m) {
		r.reached |= 1 << m
		r.arrival[m] = r.count
	}
	r.visited[key] = true
	r.waypoints[r.count] = *w
	r.count++
}

// route appends the presses that make a reached move, the last one first.
func (r *router) route(m puyo.Move, presses []logic.Buttons) []logic.Buttons {
	for at := r.arrival[m]; at != 0; at = r.waypoints[at].from {
		presses = append(presses, r.waypoints[at].press)
	}
	return presses
}

// end is the piece after the last press of a reached move.
func (r *router) end(m puyo.Move) puyo.Piece { return r.waypoints[r.arrival[m]].control.Piece }
