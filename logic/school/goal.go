package school

import (
	"slices"

	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// Goal says what passes the lesson.
func (l *Lesson) Goal(language text.Language) string {
	task := l.describeTask(language)
	if l.Seconds > 0 {
		return text.GoalInTime.In(language, task, text.Number(l.Seconds))
	}
	return task
}

func (l *Lesson) describeTask(language text.Language) string {
	switch {
	case l.Keep > 0:
		return remark(text.GoalKeep, l.Incoming, l.Keep).In(language)
	case l.Stack != nil:
		return l.Stack.Aim.describe().In(language)
	case l.Fever != nil:
		return l.Fever.describe(language)
	}
	return Describe(l.Puzzle, language)
}

func (a *Aim) describe() Remark {
	switch {
	case a.Cancel > 0:
		return remark(text.AimCancel, a.Cancel)
	case a.Flat:
		return remark(text.AimFlat)
	case a.Combo > 0:
		return remark(text.AimCombo, a.Combo+1)
	case a.Spin:
		return remark(text.AimSpin, a.Lines)
	case a.AtOnce:
		return remark(text.AimAtOnce, a.Lines)
	case a.Lines < 2:
		return remark(text.AimLine)
	}
	return remark(text.AimLines, a.Lines)
}

// Describe says what solves a puzzle.
func Describe(p *puzzle.Puzzle, language text.Language) string {
	return describeGoal(&p.Goal, language)
}

func describeGoal(goal *puzzle.Goal, language text.Language) string {
	clearing := text.GoalClear[targetIndex(goal.Clear)].In(language)
	switch {
	case goal.Kind == puzzle.Nothing && goal.Clear == 0:
		return text.GoalForm.In(language)
	case goal.Kind == puzzle.Nothing:
		return clearing
	case *goal == chain(1):
		return text.GoalPop.In(language)
	}

	wordings := text.Goals[goal.Kind-puzzle.Links]
	phrase := wordings.Exactly
	if goal.AtLeast {
		phrase = wordings.AtLeast
	}
	counted := text.Counted[targetIndex(goal.Of)].In(language)
	counting := phrase.In(language, text.Number(goal.N), counted)
	if goal.Clear != 0 {
		return text.GoalBoth.In(language, counting, clearing)
	}
	return counting
}

// targetIndex finds a set of cells in puzzle.Targets, whose order the phrases follow. Any other set counts as the first.
func targetIndex(cells puzzle.Cells) int { return max(slices.Index(puzzle.Targets, cells), 0) }
