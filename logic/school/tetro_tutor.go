package school

import (
	"math"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// Aim is what passes a lesson of Blocks.
type Aim struct {
	Lines        int32
	AtOnce, Spin bool  // the lines go with one piece, or with a T-spin
	Combo        int32 // clearing pieces in a row, less one
	Flat         bool  // all pieces are placed, and no cell is covered
}

// Stack is the task of a lesson of Blocks.
type Stack struct {
	Aim    Aim
	Pieces []tetro.Cell // one more than the plan has moves, if hold is needed
	Plan   []Placement
	rows   []string // from the floor up
}

// Placement is one move of an answer.
type Placement struct {
	Before tetro.Grid
	Marks  []Mark
}

// newStack reads a field in which # is filled, and a digit is a cell of the piece that is placed in that turn.
func newStack(picture, pieces string, aim Aim) *Stack {
	s := &Stack{Aim: aim, rows: strings.Fields(picture)}
	slices.Reverse(s.rows)
	for _, letter := range pieces {
		s.Pieces = append(s.Pieces, tetro.CellOf(byte(letter)))
	}
	rows := slices.Clone(s.rows)
	for turn := '1'; strings.ContainsRune(picture, turn); turn++ {
		var p Placement
		for y, row := range rows {
			for x, letter := range row {
				switch letter {
				case '#':
					p.Before.Fill(y, 1<<x)
				case turn:
					p.Marks = append(p.Marks, Mark{X: x, Y: y})
				}
			}
			rows[y] = strings.ReplaceAll(row, string(turn), "#")
		}
		s.Plan = append(s.Plan, p)
		rows = slices.DeleteFunc(rows, func(row string) bool { return strings.Count(row, "#") == tetro.Width })
	}
	for i, p := range s.Plan {
		for j := range p.Marks {
			p.Marks[j].Colour = uint8(s.Pieces[len(s.Pieces)-len(s.Plan)+i])
		}
	}
	return s
}

func (s *Stack) picture() (rows []string) {
	for _, row := range slices.Backward(s.rows) {
		rows = append(rows, strings.NewReplacer("1", ".", "2", ".", "3", ".").Replace(row))
	}
	return rows
}

// rules leave time to think, and to turn a piece that has landed.
func (s *Stack) rules() match.Rules {
	rules := match.Tetro.DefaultRules(match.Versus)
	r := &rules.Tetro
	r.Gravity[0], r.LinesPerLevel, r.LockDelay, r.LockResets = math.MaxInt32, 0, 2*logic.TicksPerSecond, 100
	r.Hold, r.EntryDelay = len(s.Pieces) > len(s.Plan), 12
	return rules
}

// stacker follows a Blocks board.
type stacker struct {
	*Stack
	board *tetro.Board
}

func newStacker(s *Stack, round *match.Round) *stacker {
	board, _ := round.Board[0].(*tetro.Board)
	for y, row := range s.rows {
		for x, letter := range row {
			if letter == '#' {
				board.Put(x, y, tetro.Garbage)
			}
		}
	}
	board.SetNext(s.Pieces)
	return &stacker{s, board}
}

func (s *stacker) resting() bool { return s.board.Phase() == tetro.Entering }
func (*stacker) spawned()        {}
func (*stacker) rewind(int)      {}

func (s *stacker) dealt() int {
	seen := s.board.Visible()
	dealt := int(seen.Pieces) + min(int(seen.Held), 1)
	if seen.Phase == tetro.Falling {
		dealt++
	}
	return dealt
}

func (s *stacker) judge(logic.Deadline, *logic.Events) (Verdict, Remark, bool) {
	seen, last, aim := s.board.Visible(), s.board.LastClear(), &s.Aim
	lines, spun, over := s.board.Lines(), last.Spin == tetro.FullSpin, int(seen.Pieces) == len(s.Plan)
	if aim.AtOnce || aim.Spin {
		lines = last.Lines
	}
	var reason Remark
	switch {
	case aim.Flat && seen.Grid.Holes() > 0:
		reason = remark(text.SlipHole)
	case aim.Combo > 0 && seen.Streak.Clears == 0:
		reason = remark(text.SlipCombo)
	case lines >= aim.Lines && (spun || !aim.Spin) && last.Combo >= aim.Combo && (over || !aim.Flat):
		return Passed, reason, false
	case !over:
		return Working, reason, true
	case aim.Spin && !spun:
		reason = remark(text.SlipNoSpin)
	default:
		reason = remark(text.SlipLines, lines, aim.Lines)
	}
	return Slipped, reason, false
}

func (s *stacker) advise(logic.Deadline) ([]Mark, Remark) {
	if seen := s.board.Visible(); seen.Grid == s.Plan[seen.Pieces].Before {
		return s.Plan[seen.Pieces].Marks, Remark{}
	}
	return nil, remark(text.OtherWay)
}
