package chance

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Scout finds out how strong the players of a set-up are. A CPU has the grade that the set-up gives it. Anybody else is
// rated by how they have played so far, and never by who has won. A Scout is a plain value, so a copy is a snapshot.
type Scout struct {
	known Strengths // 0 for a seat that is not a CPU
	forms [logic.MaxSeats]form
}

// form is how one player has played each game.
type form struct {
	rensa, blocks, drill record
	rensaYardstick       *yardstick
	longestBuilt         int32 // the longest chain that one more puyo would have fired

	// These members are as they were in the tick before.
	pieces, depth int32
}

// NewScout returns a scout that has seen nothing yet.
func NewScout(setup *match.Setup) *Scout {
	s := new(Scout)
	for i, seat := range setup.Playing() {
		who := seat.Who
		if seat.Rules.Game == match.Tetro {
			who = who.Whole() // The CPU of Blocks has no grades between its levels.
		}
		s.known[i] = who.Grade()
		s.forms[i].rensaYardstick = yardstickFor(&seat.Rules.Puyo)
	}
	return s
}

// Watch must be called after each tick of a round. The scout may go on to watch the match's next round.
func (s *Scout) Watch(r *match.Round) {
	for seat := range r.Boards() {
		if s.known[seat] == 0 && !r.IsOut(seat) {
			s.forms[seat].watch(r, seat)
		}
	}
}

// Strengths rates the players by what has been watched so far.
func (s *Scout) Strengths() Strengths {
	strengths := s.known
	for seat := range strengths {
		if f := &s.forms[seat]; strengths[seat] == 0 && f.rensaYardstick != nil {
			strengths[seat] = f.grade()
		}
	}
	return strengths
}

func (f *form) watch(r *match.Round, seat int) {
	pieces := r.Status[seat].Pieces
	locked := pieces == f.pieces+1
	f.pieces = pieces
	if swapping, _ := r.SwapProgress(seat); swapping > 0 {
		return
	}

	switch board := r.Board[seat].(type) {
	case *puyo.Board:
		f.watchRensa(board, locked)
	case *tetro.Board:
		f.watchBlocks(board, locked)
	case *drill.Board:
		f.watchDrill(board)
	}
}

// watchRensa times each piece. The skill is the length of the chain in which the average puyo pops.
func (f *form) watchRensa(board *puyo.Board, locked bool) {
	s := board.Visible()
	if s.Fever.Active && s.Rules.Fever.Mode != puyo.EndlessFever {
		return // Everybody hurries in a fever.
	}
	f.rensa.time(s.Phase == puyo.Steering, locked)

	// A seed is not the player's own work.
	if locked && !s.Fever.Active {
		field, chain, _ := s.Outlook()
		standing, _ := field.Potential(&s.Rules.Scoring, 1)
		f.longestBuilt = max(f.longestBuilt, standing.Links)
		f.rensa.skill += int64(chain.Links * chain.Cleared)
		f.rensa.tries += int64(chain.Cleared)
	}
}

// watchBlocks times each piece. The skill is the lines that the average piece sends.
func (f *form) watchBlocks(board *tetro.Board, locked bool) {
	f.blocks.time(board.Phase() == tetro.Falling, locked)
	if locked {
		f.blocks.skill += int64(board.Status().Attack)
		f.blocks.tries++
	}
}

// watchDrill times each new row.
func (f *form) watchDrill(board *drill.Board) {
	phase, _ := board.Phase()
	f.drill.time(phase == drill.Digging || phase == drill.Dying, board.Depth() > f.depth)
	f.depth = board.Depth()
}

// grade is the mean of the player's ratings in each game and of unknownGrade, each weighted by the evidence for it.
func (f *form) grade() logic.Grade {
	ratings := [...]rating{
		{grade: unknownGrade, weight: unknownWeight},
		f.rensaYardstick.rate(&f.rensa),
		blocksYardstick.rate(&f.blocks),
		drillYardstick.rate(&f.drill),
	}

	var sum, weight int64
	for _, r := range ratings {
		sum += r.grade * r.weight
		weight += r.weight
	}
	return max(logic.Grade((sum+weight/2)/weight), builderGrade(f.longestBuilt))
}

// builderGrade is the least grade of somebody who has built a chain of so many links, however slowly, and even if it
// was never fired.
func builderGrade(links int32) logic.Grade {
	const luckyLinks, provingLinks, gradesPerLink = 4, 4, 5
	proof := min(max(links-luckyLinks, 0), provingLinks)
	return logic.LowestGrade + logic.Grade(gradesPerLink*proof)
}
