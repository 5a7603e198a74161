package school

import (
	"slices"

	"rensa/logic"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// This file judges the task of a tetro lesson without a board, and so can search for a way to pass it.

// A pile is how the task of a tetro lesson stands after some of its pieces.
type pile struct {
	grid      tetro.Grid
	streak    tetro.Streak
	last      tetro.Clear // the latest clear or spin
	lines     int32       // cleared so far
	cancelled int32       // the lines of waiting garbage that have been cancelled
	placed    int
}

// judge says how a pile stands by the aim alone. It does not look ahead.
func (s *Stack) judge(p *pile) (Verdict, Remark) {
	aim := &s.Aim
	if aim.Flat && p.grid.Holes() > 0 {
		return Slipped, remark(text.SlipHole)
	}
	if aim.Combo > 0 && p.streak.Clears == 0 {
		return Slipped, remark(text.SlipCombo)
	}

	lines := p.lines
	if aim.AtOnce || aim.Spin {
		lines = p.last.Lines
	}
	spinMissing := aim.Spin && p.last.Spin != tetro.FullSpin
	met := lines >= aim.Lines && p.last.Combo >= aim.Combo && p.cancelled >= aim.Cancel && !spinMissing
	allPlaced := p.placed == len(s.Plan)

	switch {
	case met && (allPlaced || !aim.Flat):
		return Passed, Remark{}
	case !allPlaced:
		return Working, Remark{}
	case spinMissing:
		return Slipped, remark(text.SlipNoSpin)
	case aim.Cancel > 0:
		return Slipped, remark(text.SlipUncancelled, p.cancelled, aim.Cancel)
	}
	return Slipped, remark(text.SlipLines, lines, aim.Lines)
}

// solve returns a place for the next piece from which the task can be passed, or nil if there is none. It prefers the
// teacher's own answer, and then low places.
func (s *Stack) solve(rules *tetro.Rules, p *pile) []Mark {
	if planned := &s.Plan[p.placed]; p.grid == planned.Before {
		return planned.Marks
	}

	// Only a lesson of one move has the hold, so the pieces of any other come in their order.
	motion := rules.Motion(&p.grid, 1)
	fall, fits := motion.Spawn(s.Pieces[p.placed])
	if !fits {
		return nil
	}
	places := slices.DeleteFunc(landingsOf(motion, fall), func(l landing) bool { return l.outOfSight() })
	slices.SortStableFunc(places, func(a, b landing) int { return a.height() - b.height() })

	for _, place := range places {
		next := p.after(rules, &place)
		verdict, _ := s.judge(&next)
		if verdict == Passed || verdict == Working && s.solve(rules, &next) != nil {
			return place.marks()
		}
	}
	return nil
}

// after returns the pile once a piece has locked.
func (p pile) after(rules *tetro.Rules, place *landing) pile {
	full := p.grid.Place(place.shape(), int(place.X), int(place.Y))
	p.grid.Remove(full)
	p.placed++

	lock := tetro.Clear{Lines: int32(full.Count()), Spin: place.spin, Perfect: p.grid.Top() == 0}
	lock = rules.Scoring.Judge(lock, &p.streak, 1)
	p.lines += lock.Lines
	p.cancelled += lock.Attack
	if lock.Lines > 0 || lock.Spin != tetro.NoSpin {
		p.last = lock
	}
	return p
}

// A landing is a place in which a piece can lock.
type landing struct {
	tetro.Piece
	spin    tetro.Spin
	presses []logic.Buttons // the fewest that lead there before a hard drop; Down is held until the piece rests
}

func (l *landing) shape() *tetro.Shape { return tetro.StandardShape(l.Kind, l.State) }

func (l *landing) marks() (marks []Mark) {
	for x, y := range l.shape().Cells(l.Piece) {
		marks = append(marks, Mark{x, y, uint8(l.Kind)})
	}
	return marks
}

// outOfSight reports whether the whole piece lies above the visible rows, which loses the game.
func (l *landing) outOfSight() bool { return l.Y+l.shape().Bottom >= tetro.VisibleRows }

// height adds up the rows of the piece's cells.
func (l *landing) height() (sum int) {
	for _, y := range l.shape().Cells(l.Piece) {
		sum += y
	}
	return sum
}

// steering has the buttons that move a piece without locking it, and what each does.
var steering = [...]struct {
	button logic.Buttons
	move   tetro.Move
}{
	{logic.Clockwise, tetro.Move{Turn: 1}},
	{logic.Anticlockwise, tetro.Move{Turn: -1}},
	{logic.Left, tetro.Move{Shift: -1}},
	{logic.Right, tetro.Move{Shift: 1}},
	{logic.Down, tetro.Move{HardDrop: true}}, // This lands the piece as a long soft drop does, and the lock is ignored.
}

// landingsOf lists every place to which a piece can be steered, the nearest first.
func landingsOf(motion tetro.Motion, start tetro.Fall) (places []landing) {
	type way struct {
		fall    tetro.Fall
		presses []logic.Buttons
	}
	type pose struct {
		piece tetro.Piece
		spin  tetro.Spin
	}
	poseOf := func(fall *tetro.Fall) pose { return pose{fall.Piece, motion.Spin(fall)} }

	reached := map[pose]bool{poseOf(&start): true}
	listed := map[pose]bool{}
	for ways := []way{{fall: start}}; len(ways) > 0; ways = ways[1:] {
		dropped := ways[0].fall
		motion.Step(&dropped, tetro.Move{HardDrop: true}, nil)
		if end := poseOf(&dropped); !listed[end] {
			listed[end] = true
			places = append(places, landing{end.piece, end.spin, ways[0].presses})
		}

		for _, step := range steering {
			next := ways[0].fall
			motion.Step(&next, step.move, nil)
			if now := poseOf(&next); !reached[now] {
				reached[now] = true
				ways = append(ways, way{next, append(slices.Clone(ways[0].presses), step.button)})
			}
		}
	}
	return places
}
