package school

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// Aim is what passes a tetro lesson.
type Aim struct {
	Lines  int32
	AtOnce bool  // one piece must clear all the lines
	Spin   bool  // a T-spin must clear all the lines
	Combo  int32 // how many pieces in a row must clear a line, less one
	Flat   bool  // all the pieces must be placed, with no empty cell covered
	Cancel int32 // the lines of waiting garbage that must be cancelled
}

// Stack is the task of a tetro lesson.
type Stack struct {
	Aim    Aim
	Pieces []tetro.Cell // one more than Plan has moves, if the lesson needs the hold
	Plan   []Placement  // the teacher's own answer
	rows   []string     // the picture, from the floor up
}

// Placement is one move of an answer.
type Placement struct {
	Before tetro.Grid // the field on which the move is made
	Marks  []Mark
}

// newStack reads the rows of a field, top first. A # is a filled cell, and a digit is a cell of the piece
// that is placed in that move. The pieces are letters, such as "JT".
func newStack(picture, pieces string, aim Aim) *Stack {
	s := &Stack{Aim: aim, rows: strings.Fields(picture)}
	slices.Reverse(s.rows)
	for _, letter := range pieces {
		s.Pieces = append(s.Pieces, tetro.CellOf(byte(letter)))
	}

	rows := slices.Clone(s.rows)
	for digit := '1'; strings.ContainsRune(picture, digit); digit++ {
		s.Plan = append(s.Plan, placementOf(rows, digit))
		rows = afterPlacing(rows, digit)
	}

	// If there is a piece too many, the first is held and never placed.
	placed := s.Pieces[len(s.Pieces)-len(s.Plan):]
	for i, placement := range s.Plan {
		for j := range placement.Marks {
			placement.Marks[j].Colour = uint8(placed[i])
		}
	}
	return s
}

// placementOf reads the move that a digit marks.
func placementOf(rows []string, digit rune) Placement {
	var placement Placement
	for y, row := range rows {
		for x, letter := range row {
			switch letter {
			case '#':
				placement.Before.Fill(y, 1<<x)
			case digit:
				placement.Marks = append(placement.Marks, Mark{X: x, Y: y})
			}
		}
	}
	return placement
}

// afterPlacing fills the cells that a digit marks, and clears the rows that are then full.
func afterPlacing(rows []string, digit rune) []string {
	var kept []string
	for _, row := range rows {
		row = strings.ReplaceAll(row, string(digit), "#")
		if strings.Count(row, "#") != tetro.Width {
			kept = append(kept, row)
		}
	}
	return kept
}

// picture returns the rows of the field at the start, top first, without the answer.
func (s *Stack) picture() []string {
	hideAnswer := func(letter rune) rune {
		if unicode.IsDigit(letter) {
			return '.'
		}
		return letter
	}
	var rows []string
	for _, row := range slices.Backward(s.rows) {
		rows = append(rows, strings.Map(hideAnswer, row))
	}
	return rows
}

// rules leave the player time to think, and to turn a piece that has landed.
func (s *Stack) rules() match.Rules {
	rules := match.Tetro.DefaultRules(match.Versus)
	r := &rules.Tetro
	r.Gravity[0] = math.MaxInt32
	r.LinesPerLevel = 0
	r.LockDelay = 2 * logic.TicksPerSecond
	r.LockResets = 100
	r.Hold = len(s.Pieces) > len(s.Plan)
	r.EntryDelay = 12
	return rules
}
