package reviews

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
)

// noPoint stands for the index of a turning point while the cursor is on none.
const noPoint = -1

// reviewer is the screen of a review. This file moves its cursor, page.go fills its page, and actions.go has its buttons.
type reviewer struct {
	*shell.MenuScene
	*Screens
	recorded *replay.Replay
	round    int
	seat     int // whose review it is

	study    *study
	timeline *timeline
	ready    bool // the study is done and the timeline is wound, so that the fields below are set

	points []point // the seat's turning points, in the order of their ticks
	point  int     // the one that is shown, or noPoint
	stops  []int32 // the ticks that the cursor can stand on, in order

	page     view.Review
	dragging bool // the mouse button went down on the graph
}

// point is a turning point: a moment that mattered, or the cause of the loss.
type point struct {
	tick   int32
	moment *finding.Moment // nil for the cause
}

func (r *reviewer) recording() *replay.Recording { return r.recorded.Rounds[r.round] }

func (r *reviewer) side() *review.Side { return &r.study.sides[r.seat] }

// tick is that of the moment that is shown.
func (r *reviewer) tick() int32 { return r.timeline.shown.Tick }

// turnTo begins the review of another round of the replay.
func (r *reviewer) turnTo(round int) {
	r.round = round
	r.study = r.desk.studyOf(&r.recorded.Setup, r.recording())
	r.timeline = newTimeline(&r.recorded.Setup, r.recording())
	r.ready = false
}

// work goes on with the review until the deadline. Without one there is no frame to keep, so it does all that is left.
func (r *reviewer) work(deadline logic.Deadline) {
	for !r.ready {
		switch {
		case !r.timeline.wound:
			r.timeline.wind()
		case !r.study.done():
			r.desk.step(r.study)
		default:
			r.ready = true
			r.listPoints()
			r.showPoint(r.openingPoint())
			r.Shell.Invalidate()
		}
		if logic.Late(deadline) {
			return
		}
	}
}

// listPoints finds the seat's turning points and stops. The cause comes before a moment of the same tick, and takes its
// place if the two have the same words.
func (r *reviewer) listPoints() {
	side := r.side()
	r.points = nil
	if side.Cause != nil {
		r.points = append(r.points, point{tick: r.causeTick()})
	}
	for i := range side.Moments {
		moment := &side.Moments[i]
		if side.Cause == nil || side.Cause.Tick != moment.Tick || side.Cause.Phrase != moment.Phrase {
			r.points = append(r.points, point{tick: min(moment.Tick, r.timeline.end()), moment: moment})
		}
	}
	slices.SortStableFunc(r.points, func(a, b point) int { return cmp.Compare(a.tick, b.tick) })

	r.stops = slices.Clone(r.timeline.stops[r.seat])
	for _, p := range r.points {
		r.stops = append(r.stops, p.tick)
	}
	slices.Sort(r.stops)
	r.stops = slices.Compact(r.stops)
}

// causeTick is where the cause is shown: at its moment if it has one, and otherwise as the move of its tick began, so
// that the player can play on from there.
func (r *reviewer) causeTick() int32 {
	side := r.side()
	tick := side.Cause.Tick
	if slices.ContainsFunc(side.Moments, func(m finding.Moment) bool { return m.Tick == tick }) {
		return min(tick, r.timeline.end())
	}
	return r.timeline.moveStart(r.seat, min(tick, r.timeline.lastMove[r.seat]))
}

// openingPoint is the turning point that a review begins with: the cause of the loss, or else a winner's best move, or
// else the costliest fault.
func (r *reviewer) openingPoint() int {
	side := r.side()
	var wanted *finding.Moment
	if side.Cause == nil && len(side.Moments) > 0 {
		praised := slices.IndexFunc(side.Moments, func(m finding.Moment) bool { return m.Kind.Good() })
		if praised < 0 || r.lost() {
			praised = 0
		}
		wanted = &side.Moments[praised]
	}
	return slices.IndexFunc(r.points, func(p point) bool { return p.moment == wanted })
}

// lost reports whether another side than the seat's won the round.
func (r *reviewer) lost() bool {
	winner, _, _ := r.recording().Result()
	return winner != 0 && !r.recorded.Setup.Mates(winner-1).Has(r.seat)
}

// showPoint moves the cursor to a turning point. Given noPoint, it goes to the seat's last move.
func (r *reviewer) showPoint(index int) {
	r.point = index
	if index == noPoint {
		r.timeline.seek(r.timeline.moveStart(r.seat, r.timeline.lastMove[r.seat]))
		return
	}
	r.timeline.seek(r.points[index].tick)
}

// showTick moves the cursor to a stop.
func (r *reviewer) showTick(tick int32) {
	r.point = slices.IndexFunc(r.points, func(p point) bool { return p.tick == tick })
	r.timeline.seek(tick)
}

// chooseSeat shows the review of a seat, from its opening point.
func (r *reviewer) chooseSeat(seat int) {
	r.seat = seat
	if r.ready {
		r.listPoints()
		r.showPoint(r.openingPoint())
	}
}

// stepPiece moves the cursor to the next stop, or for -1 to the one before, and reports whether there was one.
func (r *reviewer) stepPiece(step int) bool {
	tick, found := neighbour(r.stops, r.tick(), step)
	if found {
		r.showTick(tick)
	}
	return found
}

// stepPoint moves the cursor to the next turning point, or for -1 to the one before, and reports whether there is any.
// After the last comes the first.
func (r *reviewer) stepPoint(step int) bool {
	if len(r.points) == 0 {
		return false
	}
	index := r.point + step
	if r.point == noPoint {
		later, _ := slices.BinarySearchFunc(r.points, r.tick(), func(p point, tick int32) int { return cmp.Compare(p.tick, tick) })
		index = later + min(step, 0)
	}
	r.showPoint(logic.Wrap(index, len(r.points)))
	return true
}

// handle is the menu's hook. It takes the input that moves through the round, and leaves the buttons to the menu.
func (r *reviewer) handle(in *input.Tick) bool {
	if !r.ready {
		r.work(in.Deadline)
	}
	if r.ready && (r.handleMouse(&in.Pointer) || r.handleSteps(in)) {
		if !r.page.DrawerOpen {
			r.Cursor = graphItem
		}
		return true
	}

	// Down leads from the graph to the first button, and not to the one in the middle of the row.
	if r.Cursor == graphItem && in.DY > 0 && !r.page.DrawerOpen && r.Items[tryItem].Selectable() {
		r.Cursor = tryItem
		r.Shell.Blip(logic.EventCursor)
		return true
	}
	return false
}

// handleSteps handles the buttons that move the cursor, and reports whether one was pressed.
func (r *reviewer) handleSteps(in *input.Tick) bool {
	byPoint := int(in.All.Pressed.Axis(logic.Previous, logic.Next))
	switch {
	case byPoint != 0:
		r.Shell.TryStep(func() bool { return r.stepPoint(byPoint) })
	case in.Pressed(logic.Extra) && r.recorded.Setup.Boards() > 1:
		r.chooseSeat(logic.Wrap(r.seat+1, r.recorded.Setup.Boards()))
		r.Shell.Blip(logic.EventCursor)
	case in.DX != 0 && r.Cursor == graphItem:
		if r.stepPiece(int(in.DX)) {
			r.Shell.Blip(logic.EventCursor)
		}
	default:
		return false
	}
	return true
}

// handleMouse handles a drag along the graph, the wheel over it, and a click on a board.
// It reports whether there was any of those.
func (r *reviewer) handleMouse(pointer *input.Pointer) bool {
	grabbed := pointer.Clicked && view.ReviewGraph.Under(*pointer)
	r.dragging = grabbed || r.dragging && pointer.Held
	switch {
	case grabbed:
		r.showTick(r.grabbedTick(pointer.X))
	case r.dragging && pointer.Moved:
		r.showTick(nearest(r.stops, r.page.Graph.TickAt(pointer.X)))
	case pointer.Wheel != 0 && view.ReviewGraph.Under(*pointer):
		r.stepPiece(-int(pointer.Wheel))
	case pointer.Clicked:
		return r.clickBoard(pointer)
	default:
		return false
	}
	return true
}

// grabbedTick is the stop that a click at an x of the graph means. A turning point's whole mark leads to it.
func (r *reviewer) grabbedTick(x int32) int32 {
	const markRadius = 16
	graph := &r.page.Graph
	var marked []int32
	for _, p := range r.points {
		if p.tick >= graph.TickAt(x-markRadius) && p.tick <= graph.TickAt(x+markRadius) {
			marked = append(marked, p.tick)
		}
	}
	if len(marked) > 0 {
		return nearest(marked, graph.TickAt(x))
	}
	return nearest(r.stops, graph.TickAt(x))
}

// clickBoard turns to the review of the seat whose board is under the pointer, and reports whether there is one.
func (r *reviewer) clickBoard(pointer *input.Pointer) bool {
	for seat := range r.recorded.Setup.Boards() {
		if seat != r.seat && r.page.SeatBox(seat).Under(*pointer) {
			r.chooseSeat(seat)
			r.Shell.Blip(logic.EventCursor)
			return true
		}
	}
	return false
}
