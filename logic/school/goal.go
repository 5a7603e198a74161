package school

import (
	"slices"

	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// Goal says what passes the lesson.
func (l *Lesson) Goal(language text.Language) string {
	if l.Stack == nil {
		return Describe(l.Puzzle, language)
	}
	aim := &l.Stack.Aim
	goal := remark(text.AimLines, aim.Lines)
	switch {
	case aim.Flat:
		goal = remark(text.AimFlat)
	case aim.Combo > 0:
		goal = remark(text.AimCombo, aim.Combo+1)
	case aim.Spin:
		goal.Phrase = text.AimSpin
	case aim.AtOnce:
		goal.Phrase = text.AimAtOnce
	case aim.Lines < 2:
		goal.Phrase = text.AimLine
	}
	return goal.In(language)
}

// Describe says a puzzle's goal.
func Describe(p *puzzle.Puzzle, language text.Language) string {
	g := &p.Goal
	name := func(cells puzzle.Cells) int { return max(slices.Index(puzzle.Targets, cells), 0) }
	clearing := text.GoalClear[name(g.Clear)].In(language)
	switch {
	case g.Kind == puzzle.Nothing && g.Clear == 0:
		return text.GoalForm.In(language)
	case g.Kind == puzzle.Nothing:
		return clearing
	case *g == chain(1):
		return text.GoalPop.In(language)
	}
	phrase := text.Goals[g.Kind-puzzle.Links][0]
	if g.AtLeast {
		phrase = text.Goals[g.Kind-puzzle.Links][1]
	}
	words := phrase.In(language, text.Number(g.N), text.Counted[name(g.Of)].In(language))
	if g.Clear != 0 {
		return text.GoalBoth.In(language, words, clearing)
	}
	return words
}
