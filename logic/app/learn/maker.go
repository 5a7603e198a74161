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

// manySolutions is where the count of a new puzzle's solutions stops.
const manySolutions = 1000

// puzzleMaker edits a puzzle, and solves it after each change.
type puzzleMaker struct {
	*shell.MenuScene
	seats *seating.Seats
	draft *puzzle.Puzzle
	shelf *editor.Shelf // keeps the draft after each change
	play  func(*puzzle.Puzzle)

	solver    *puzzle.Solver // nil once it has its answer
	solutions int
	verdict   func() string
}

func (k *puzzleMaker) open(sh *shell.Shell) {
	k.MenuScene = sh.NewMenu(text.MakePuzzle, k.page)
	k.Hook = func(in *input.Tick) bool {
		k.think(in.Deadline)
		return false
	}
	k.check()
	sh.Push(k.MenuScene)
}

// check tidies the goal after a change, stores the puzzle, and begins to solve it anew.
func (k *puzzleMaker) check() {
	g := &k.draft.Goal
	g.Of = cmp.Or(g.Of, puzzle.AnyColour)
	if !g.Kind.HasColour() {
		g.Of = 0
	}
	g.N = max(g.N, 1)
	if g.Kind == puzzle.Nothing {
		*g = puzzle.Goal{Clear: cmp.Or(g.Clear, puzzle.Everything)}
	}
	k.shelf.KeepDraft(k.draft)
	k.solver = puzzle.NewSolver(k.draft, k.draft.Start())
	k.solutions = 0
	k.Shell.Invalidate()
	k.verdict = func() string { return k.Shell.Say(text.Checking) }
	if err := k.draft.Check(); err != nil {
		k.solver, k.verdict = nil, func() string { return k.Shell.Say(text.Plainly, k.Shell.Explain(err)) }
	}
}

func (k *puzzleMaker) think(deadline logic.Deadline) {
	for k.solver != nil {
		var answer *text.Phrase
		switch verdict := k.solver.Think(deadline); {
		case verdict == puzzle.Exhausted && k.solutions == 0:
			answer = text.NoSolution
		case verdict == puzzle.Exhausted:
			answer = text.Solutions
		case k.solutions == manySolutions, k.solutions > 0 && k.solver.Tired():
			answer = text.ManySolutions
		case k.solver.Tired():
			answer = text.Unchecked
		case verdict == puzzle.Found:
			k.solutions++
		default:
			return
		}
		if answer != nil {
			k.solver = nil
			k.Shell.Invalidate()
			k.verdict = func() string { return k.Shell.Say(answer, text.Number(k.solutions)) }
		} else if logic.Late(deadline) {
			return
		}
	}
}

func (k *puzzleMaker) page(m *shell.MenuScene) {
	sh, p := m.Shell, k.draft
	m.Shape = menu.Sheet
	m.Stage = logic.Classroom
	m.AfterChange = []func(){k.check}
	m.Panels = append(m.Panels,
		menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 818, H: 536}, Title: m.Title},
		menu.Panel{Box: previewBox, Title: sh.Say(text.OwnPuzzle), Body: school.Describe(p, sh.Language()), Diagram: diagramOf(&school.Lesson{Puzzle: p})},
	)
	m.Note = k.verdict()
	line := func(item *menu.Item, y int32) *menu.Item { return item.Place(menu.Line, 90, y, 696, shell.LineHeight) }
	line(m.Button(text.EditBoard, func() {
		setup := match.Setup{Mode: match.Training, Stage: logic.Classroom, Seats: [logic.MaxSeats]match.Seat{{Rules: match.Puyo.DefaultRules(match.Training), Character: logic.Fuku}}}
		edited := &training.Editor{Field: p.Field}
		editor.OpenField(sh, view.Arena{Setup: &setup, Round: match.NewRound(&setup, 1)}, edited, func() {
			p.Field = edited.Field
			p.Field.Settle()
			k.check()
		})
	}), 82)
	count := int32(len(p.Steps))
	line(m.Number(sh.Say(text.Pairs), &count, menu.Span[int32](1, editor.MostEditedPairs), nil), 128).Then(func() {
		p.Steps = append(p.Steps, slices.Repeat(editor.NewDraft().Steps[:1], editor.MostEditedPairs)...)[:count]
	})
	g := &p.Goal
	target := func(cells puzzle.Cells) string {
		if cells == 0 {
			return sh.Say(text.None)
		}
		return sh.Say(text.Targets[slices.Index(puzzle.Targets, cells)])
	}
	line(menu.Named(&m.Menu, text.GoalKind, &g.Kind, text.GoalKinds[:]...), 300)
	line(m.Number(sh.Say(text.GoalNumber), &g.N, menu.Span[int32](1, puzzle.MaxN), text.None), 346).Disabled = g.Kind == puzzle.Nothing
	line(m.Toggle(text.GoalAtLeast, &g.AtLeast), 392).Disabled = g.Kind == puzzle.Nothing
	line(menu.Choice(&m.Menu, sh.Say(text.GoalOf), &g.Of, puzzle.Targets, target), 438).Disabled = !g.Kind.HasColour()
	line(menu.Choice(&m.Menu, sh.Say(text.GoalGone), &g.Clear, append([]puzzle.Cells{0}, puzzle.Targets...), target), 484)
	m.Button(text.TryPuzzle, func() { k.play(p) }).Disabled = p.Check() != nil
	m.Button(text.CopyPuzzle, func() { editor.CopyLink(k.seats, p.URL(nil)) }).Disabled = p.Check() != nil
	m.Button(text.PastePuzzle, func() {
		if other, found := editor.PastedPuzzle(k.seats); found {
			*p = *other
			k.check()
		}
	})
	m.BackButton()
	m.PillRow(4, 240)
	editor.AddPairs(m, p.Steps, 90, 190, k.check) // last, as their number changes
}
