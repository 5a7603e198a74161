package learn

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
	"rensa/logic/training"
)

// manySolutions is the number of solutions at which the puzzle maker stops counting them.
const manySolutions = 1000

// The puzzle's values stand on the left of the maker's page, and its picture on the right.
var (
	valuesBox  = menu.Box{X: 30, Y: 30, W: 818, H: 536}
	previewBox = menu.Box{X: 870, Y: 30, W: 380, H: 536}
)

// puzzleMaker edits a puzzle, and solves it after each change.
type puzzleMaker struct {
	*shell.MenuScene
	seats *seating.Seats
	draft *puzzle.Puzzle
	shelf *editor.Shelf // keeps the draft after each change
	play  func(*puzzle.Puzzle)

	solver    *puzzle.Solver // nil once it has its answer
	solutions int
	verdict   func() string // what the page says of the puzzle, in the present language
}

func (pm *puzzleMaker) open(sh *shell.Shell) {
	pm.MenuScene = sh.NewMenu(text.MakePuzzle, pm.page)
	pm.Hook = func(in *input.Tick) bool {
		pm.think(in.Deadline)
		return false
	}
	pm.changed()
	sh.Push(pm.MenuScene)
}

// changed stores the puzzle after an edit, and begins to solve it anew.
func (pm *puzzleMaker) changed() {
	tidyGoal(&pm.draft.Goal)
	pm.shelf.KeepDraft(pm.draft)
	pm.Shell.Invalidate()

	pm.solver = puzzle.NewSolver(pm.draft, pm.draft.Start())
	pm.solutions = 0
	pm.verdict = func() string { return pm.Shell.Say(text.Checking) }
	if err := pm.draft.Check(); err != nil {
		pm.solver = nil
		pm.verdict = func() string { return pm.Shell.Say(text.Plainly, pm.Shell.Explain(err)) }
	}
}

// tidyGoal fills in what a goal's kind needs, and empties what it has no use for.
func tidyGoal(goal *puzzle.Goal) {
	goal.Of = cmp.Or(goal.Of, puzzle.AnyColour)
	if !goal.Kind.HasColour() {
		goal.Of = 0
	}
	goal.N = max(goal.N, 1)
	if goal.Kind == puzzle.Nothing {
		*goal = puzzle.Goal{Clear: cmp.Or(goal.Clear, puzzle.Everything)}
	}
}

// think counts the puzzle's solutions until the deadline, or until it is clear what to say of the puzzle.
func (pm *puzzleMaker) think(deadline logic.Deadline) {
	for pm.solver != nil {
		outcome := pm.solver.Think(deadline)
		switch {
		case outcome == puzzle.Exhausted && pm.solutions == 0:
			pm.conclude(text.NoSolution)
		case outcome == puzzle.Exhausted:
			pm.conclude(text.Solutions)
		case pm.solutions == manySolutions, pm.solutions > 0 && pm.solver.Tired():
			pm.conclude(text.ManySolutions)
		case pm.solver.Tired():
			pm.conclude(text.Unchecked)
		case outcome == puzzle.Found:
			pm.solutions++
			if logic.Late(deadline) {
				return
			}
		default:
			return
		}
	}
}

// conclude stops the solver, and shows what it has found out about the puzzle.
func (pm *puzzleMaker) conclude(verdict *text.Phrase) {
	pm.solver = nil
	pm.verdict = func() string { return pm.Shell.Say(verdict, text.Number(pm.solutions)) }
	pm.Shell.Invalidate()
}

func (pm *puzzleMaker) page(m *shell.MenuScene) {
	sh := m.Shell
	draft := pm.draft
	m.Shape = menu.Sheet
	m.Stage = logic.Classroom
	m.Note = pm.verdict()
	m.AfterChange = []func(){pm.changed}

	preview := menu.Panel{
		Box:     previewBox,
		Title:   sh.Say(text.OwnPuzzle),
		Body:    school.Describe(draft, sh.Language()),
		Diagram: diagramOf(&school.Lesson{Puzzle: draft}),
	}
	m.Panels = append(m.Panels, menu.Panel{Box: valuesBox, Title: m.Title}, preview)

	placeLine(m.Button(text.EditBoard, pm.editBoard), 82)
	pm.addPairCount(m)
	addGoal(m, &draft.Goal)
	pm.addPills(m)

	// The pairs come last because their number changes, which would shift the items under the cursor.
	editor.AddPairs(m, draft.Steps, 90, 190, pm.changed)
}

// placeLine makes an item a line of the maker's left panel.
func placeLine(item *menu.Item, y int32) { item.Place(menu.Line, 90, y, 696, shell.LineHeight) }

func (pm *puzzleMaker) editBoard() {
	seat := match.Seat{Rules: match.Puyo.DefaultRules(match.Training), Character: logic.Fuku}
	setup := match.Setup{Mode: match.Training, Stage: logic.Classroom, Seats: [logic.MaxSeats]match.Seat{seat}}
	arena := view.Arena{Setup: &setup, Round: match.NewRound(&setup, 1)}

	edited := &training.Editor{Field: pm.draft.Field}
	editor.OpenField(pm.Shell, arena, edited, func() {
		pm.draft.Field = edited.Field
		pm.draft.Field.Settle()
		pm.changed()
	})
}

// addPairCount adds the item that cuts pairs off the end of the puzzle, or adds default ones.
func (pm *puzzleMaker) addPairCount(m *shell.MenuScene) {
	count := int32(len(pm.draft.Steps))
	item := m.Number(m.Shell.Say(text.Pairs), &count, menu.Span[int32](1, editor.MostEditedPairs), nil)
	placeLine(item, 128)
	item.Then(func() {
		padding := slices.Repeat(editor.NewDraft().Steps[:1], editor.MostEditedPairs)
		pm.draft.Steps = append(pm.draft.Steps, padding...)[:count]
	})
}

// addGoal adds a line for each part of a goal, and locks those that its kind has no use for.
func addGoal(m *shell.MenuScene, goal *puzzle.Goal) {
	sh := m.Shell
	targetName := func(cells puzzle.Cells) string {
		if cells == 0 {
			return sh.Say(text.None)
		}
		return sh.Say(text.Targets[slices.Index(puzzle.Targets, cells)])
	}

	kind := menu.Named(&m.Menu, text.GoalKind, &goal.Kind, text.GoalKinds[:]...)
	placeLine(kind, 300)

	number := m.Number(sh.Say(text.GoalNumber), &goal.N, menu.Span[int32](1, puzzle.MaxN), text.None)
	placeLine(number, 346)
	number.Disabled = goal.Kind == puzzle.Nothing

	atLeast := m.Toggle(text.GoalAtLeast, &goal.AtLeast)
	placeLine(atLeast, 392)
	atLeast.Disabled = goal.Kind == puzzle.Nothing

	colour := menu.Choice(&m.Menu, sh.Say(text.GoalOf), &goal.Of, puzzle.Targets, targetName)
	placeLine(colour, 438)
	colour.Disabled = !goal.Kind.HasColour()

	targetsOrNone := append([]puzzle.Cells{0}, puzzle.Targets...)
	cleared := menu.Choice(&m.Menu, sh.Say(text.GoalGone), &goal.Clear, targetsOrNone, targetName)
	placeLine(cleared, 484)
}

// addPills adds the bottom row of buttons.
func (pm *puzzleMaker) addPills(m *shell.MenuScene) {
	invalid := pm.draft.Check() != nil
	try := m.Button(text.TryPuzzle, func() { pm.play(pm.draft) })
	try.Disabled = invalid
	copyLink := m.Button(text.CopyPuzzle, func() { editor.CopyLink(pm.seats, pm.draft.URL(nil)) })
	copyLink.Disabled = invalid

	m.Button(text.PastePuzzle, pm.paste)
	m.BackButton()
	m.PillRow(4, 240)
}

func (pm *puzzleMaker) paste() {
	pasted, found := editor.PastedPuzzle(pm.seats)
	if !found {
		return
	}
	pm.shelf.AskToReplaceDraft(pm.Shell, pasted, func() {
		*pm.draft = *pasted
		pm.changed()
	})
}
