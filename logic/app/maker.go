package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
	"rensa/logic/training"
)

// manySolutions is where the count of a new puzzle's solutions stops.
const manySolutions = 1000

// maker edits a puzzle, and solves it after each change.
type maker struct {
	*menuScene
	seats *seats
	draft *puzzle.Puzzle
	shelf *positionShelf // keeps the draft after each change
	play  func(*puzzle.Puzzle)

	solver    *puzzle.Solver // nil once it has its answer
	solutions int
	verdict   func() string
}

func newDraft() puzzle.Puzzle {
	red := puyo.Step{Pair: puyo.Colours{puyo.Red, puyo.Red}}
	blue := puyo.Step{Pair: puyo.Colours{puyo.Blue, puyo.Red}}
	return puzzle.Puzzle{Steps: []puyo.Step{blue, red}, Goal: puzzle.Goal{Kind: puzzle.Links, N: 2}}
}

func (k *maker) open(sh *shell) {
	k.menuScene = sh.newMenu(text.MakePuzzle, k.page)
	k.hook = func(in *input.Tick) bool {
		k.think(in.Deadline)
		return false
	}
	k.check()
	sh.push(k.menuScene)
}

// check tidies the goal after a change, stores the puzzle, and begins to solve it anew.
func (k *maker) check() {
	g := &k.draft.Goal
	g.Of = cmp.Or(g.Of, puzzle.AnyColour)
	if !g.Kind.HasColour() {
		g.Of = 0
	}
	g.N = max(g.N, 1)
	if g.Kind == puzzle.Nothing {
		*g = puzzle.Goal{Clear: cmp.Or(g.Clear, puzzle.Everything)}
	}
	k.shelf.keepDraft(k.draft)
	k.solver = puzzle.NewSolver(k.draft, k.draft.Start())
	k.solutions = 0
	k.sh.stale = true
	k.verdict = func() string { return k.sh.say(text.Checking) }
	if err := k.draft.Check(); err != nil {
		k.solver, k.verdict = nil, func() string { return k.sh.say(text.Plainly, k.sh.explain(err)) }
	}
}

func (k *maker) think(deadline logic.Deadline) {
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
			k.solver, k.sh.stale, k.verdict = nil, true, func() string { return k.sh.say(answer, text.Number(k.solutions)) }
		} else if logic.Late(deadline) {
			return
		}
	}
}

func (k *maker) page(m *menuScene) {
	sh, p := m.sh, k.draft
	m.Shape = menu.Sheet
	m.Stage = logic.Classroom
	m.commits = []func(){k.check}
	m.Panels = append(m.Panels,
		menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 818, H: 536}, Title: m.Title},
		menu.Panel{Box: previewBox, Title: sh.say(text.OwnPuzzle), Body: school.Describe(p, sh.Language()), Diagram: diagramOf(&school.Lesson{Puzzle: p})},
	)
	m.Note = k.verdict()
	line := func(item *menu.Item, y int32) *menu.Item { return item.Place(menu.Line, 90, y, 696, lineHeight) }
	line(m.Button(text.EditBoard, func() {
		setup := match.Setup{Mode: match.Training, Stage: logic.Classroom, Seats: [2]match.Seat{{Rules: match.Puyo.DefaultRules(match.Training), Character: logic.Fuku}}}
		edited := &training.Editor{Field: p.Field}
		openEditor(sh, Arena{Setup: &setup, Round: match.NewRound(&setup, 1)}, edited, func() {
			p.Field = edited.Field
			p.Field.Settle()
			k.check()
		})
	}), 82)
	count := int32(len(p.Steps))
	line(m.Number(sh.say(text.Pairs), &count, menu.Span[int32](1, mostEditedPairs), nil), 128).Then(func() {
		p.Steps = append(p.Steps, slices.Repeat(newDraft().Steps[:1], mostEditedPairs)...)[:count]
	})
	g := &p.Goal
	target := func(cells puzzle.Cells) string {
		if cells == 0 {
			return sh.say(text.None)
		}
		return sh.say(text.Targets[slices.Index(puzzle.Targets, cells)])
	}
	line(menu.Named(&m.Menu, text.GoalKind, &g.Kind, text.GoalKinds[:]...), 300)
	line(m.Number(sh.say(text.GoalNumber), &g.N, menu.Span[int32](1, puzzle.MaxN), text.None), 346).Disabled = g.Kind == puzzle.Nothing
	line(m.Toggle(text.GoalAtLeast, &g.AtLeast), 392).Disabled = g.Kind == puzzle.Nothing
	line(menu.Choice(&m.Menu, sh.say(text.GoalOf), &g.Of, puzzle.Targets, target), 438).Disabled = !g.Kind.HasColour()
	line(menu.Choice(&m.Menu, sh.say(text.GoalGone), &g.Clear, append([]puzzle.Cells{0}, puzzle.Targets...), target), 484)
	m.Button(text.TryPuzzle, func() { k.play(p) }).Disabled = p.Check() != nil
	m.Button(text.CopyPuzzle, func() { k.seats.copyLink(p.URL(nil)) }).Disabled = p.Check() != nil
	m.Button(text.PastePuzzle, func() {
		if other, found := k.seats.pastedPuzzle(); found {
			*p = *other
			k.check()
		}
	})
	m.backButton()
	m.pillRow(4, 240)
	m.addPairs(p.Steps, 90, 190, k.check) // last, as their number changes
}
