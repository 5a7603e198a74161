package reviews

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/clip"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// These are the page's first items. Those of the drawer follow them while it is open.
const (
	graphItem = iota
	tryItem
	practiseItem
	clipItem
	moreItem
	backItem
	firstDrawerItem
)

// trainedPieces is how many of the round's own pieces training deals, before it goes on with others.
const trainedPieces = 14

// addItems adds the graph, the row of buttons and the drawer, and says what the controls do.
func (r *reviewer) addItems(m *shell.MenuScene) {
	m.Add(menu.Item{Label: m.Shell.Say(text.Review), Look: menu.PageOwn, Box: view.ReviewGraph, Choose: r.try})

	try := m.Button(text.TryMoment, r.try).Place(menu.MainPill, 44, shell.PillTop, 220, shell.PillHeight)
	try.Disabled = !r.canTry()
	m.Home = tryItem
	r.addPractise(m).Place(menu.Pill, 292, shell.PillTop, 250, shell.PillHeight)
	r.links.Clips.Button(m, r.recorded, r.clipChoice()).Place(menu.Pill, 570, shell.PillTop, 220, shell.PillHeight)
	m.Button(text.MoreActions, r.toggleDrawer).Place(menu.Pill, 914, shell.PillTop, 148, shell.PillHeight)
	m.Button(text.Back, m.Shell.Pop).Place(menu.Pill, 1088, shell.PillTop, 148, shell.PillHeight)

	if r.page.DrawerOpen {
		r.addDrawer(m)
	}
	r.addPrompts(m)
}

func (r *reviewer) addPrompts(m *shell.MenuScene) {
	prompt := func(label *text.Phrase, buttons logic.Buttons) {
		m.Actions = append(m.Actions, shell.Action{Label: label, Buttons: buttons})
	}
	if m.Cursor == graphItem && r.canTry() {
		prompt(text.TryMoment, logic.Confirm)
	} else if m.Cursor == graphItem {
		prompt(nil, logic.Confirm)
	}
	if !r.ready {
		return
	}

	if m.Cursor == graphItem && r.timeline.shown.FrontGame(r.seat).Info().Pieces {
		prompt(text.StepPiece, logic.Sideways)
	} else if m.Cursor == graphItem {
		prompt(text.StepSecond, logic.Sideways)
	}
	if len(r.points) > 0 {
		prompt(text.TurningPoints, logic.Previous|logic.Next)
	}
	if r.recorded.Setup.Boards() > 1 {
		prompt(text.WhoseReview, logic.Extra)
	}
}

// clipChoice is the move at the cursor if Fuku praises it, and otherwise the best moment of the round.
func (r *reviewer) clipChoice() clip.Choice {
	if !r.ready {
		return clip.BestOf(r.round)
	}
	moment := r.moment()
	if moment == nil || !moment.Kind.Good() {
		return clip.BestOf(r.round)
	}
	nextMove, found := neighbour(r.timeline.stops[r.seat], moment.Tick, 1)
	if !found {
		nextMove = r.timeline.end()
	}
	return clip.Around(r.recorded, r.round, moment.Tick, nextMove)
}

// canTry reports whether a person can play on from the cursor. A boss fight cannot be taken over.
func (r *reviewer) canTry() bool {
	round := r.timeline.shown
	return r.ready && !round.Over && !round.IsOut(r.seat) && round.Fight() == nil
}

// try lets the player play on from the cursor, with the better move shown if there is one.
func (r *reviewer) try() {
	if !r.canTry() {
		return
	}
	advice := r.moment()
	if advice == nil {
		advice = &finding.Moment{}
	}
	r.links.Retry(r.arena(), r.recording(), r.seat, advice)
}

// back closes the drawer, or else the review.
func (r *reviewer) back() {
	if r.page.DrawerOpen {
		r.toggleDrawer()
		return
	}
	r.Shell.Pop()
}

func (r *reviewer) toggleDrawer() {
	r.page.DrawerOpen = !r.page.DrawerOpen
	r.Cursor = moreItem
	if r.page.DrawerOpen {
		r.Cursor = firstDrawerItem
	}
}

// addDrawer adds what can be done with the position at the cursor, and the choices of seat and round.
func (r *reviewer) addDrawer(m *shell.MenuScene) {
	const margin, pillHeight, pillStep = 22, 44, 66
	box := view.ReviewDrawer
	x := box.X + margin
	y := box.Y + margin
	width := box.W - 2*margin

	r.addPositionButtons(m)
	for i := firstDrawerItem; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Pill, x, y, width, pillHeight)
		y += pillStep
	}

	var seats []int
	for seat := range r.recorded.Setup.Boards() {
		seats = append(seats, seat)
	}
	name := func(seat int) string { return r.page.Names[seat] }
	whose := menu.Choice(&m.Menu, m.Shell.Say(text.WhoseReview), &r.seat, seats, name)
	whose.Then(func() { r.chooseSeat(r.seat) }).Place(menu.Picker, x, y-8, width, shell.PickerHeight)
	whose.Disabled = len(seats) == 1

	rounds := len(r.recorded.Rounds)
	pager := m.Pager(text.Round, r.round, rounds, r.turnTo)
	pager.Place(menu.Picker, x, y-8+shell.PickerHeight, width, shell.PickerHeight)
	pager.Disabled = rounds == 1
}

// addPositionButtons adds the three buttons that take the position at the cursor elsewhere. Each is locked if the
// seat's game has no such place.
func (r *reviewer) addPositionButtons(m *shell.MenuScene) {
	var train, makePuzzle, copyLink func()
	copyLabel := text.CopyLink
	round := r.timeline.shown
	usable := r.ready && !round.IsOut(r.seat)

	switch board := round.Board[r.seat].(type) {
	case *puyo.Board:
		train = func() { r.trainPuyo(board) }
		copyLink = func() { editor.CopyLink(r.seats, notation.URL(puyoPosition(board, editor.PairsInSight))) }
		if board.Visible().Rules.DropSet.OnlyPairs() {
			makePuzzle = func() { r.makePuzzle(board) }
		}
	case *tetro.Board:
		copyLabel = text.CopyFumen
		if rules := board.Rules(); !rules.Pieces.Custom() {
			train = func() { r.trainTetro(board) }
			copyLink = func() { editor.CopyFumen(r.seats, tetro.Page{Position: board.Position(1 + len(board.Previews()))}) }
		}
	}

	add := func(label *text.Phrase, press func()) {
		item := m.Add(menu.Item{Label: m.Shell.Say(label), Choose: func() { press() }})
		item.Disabled = !usable || press == nil
	}
	add(text.SendToTraining, train)
	add(text.PuzzleOfThis, makePuzzle)
	add(copyLabel, copyLink)
}

// puyoPosition returns a board's field as it is once any chain has ended, with so many of the pairs that were dealt on
// it. Where larger pieces are dealt, it is the field alone.
func puyoPosition(board *puyo.Board, count int) puyo.Position {
	state := board.Visible()
	field, _, _ := state.Outlook()
	position := puyo.Position{Field: field}
	if !state.Rules.DropSet.OnlyPairs() {
		return position
	}

	pairs := make([]puyo.Colours, count+1)
	board.Peek(pairs)
	if state.Phase != puyo.Steering {
		pairs = slices.Delete(pairs, 0, 1) // That pair has been placed.
	}
	for _, pair := range pairs[:count] {
		position.Steps = append(position.Steps, puyo.Step{Pair: pair})
	}
	return position
}

// makePuzzle begins a puzzle from a board. If the better move there fires a chain, that chain is its goal.
func (r *reviewer) makePuzzle(board *puyo.Board) {
	draft := editor.DraftFrom(puyoPosition(board, editor.PairsInSight))
	if moment := r.moment(); moment != nil && moment.Puyo != nil && moment.Puyo.Better.Links > 1 {
		draft.Goal.N = moment.Puyo.Better.Links
	}
	r.links.MakePuzzle(draft)
}

// trainingSetup returns training in a game by the seat's own rules, if they are for that game alone and have no fever.
func (r *reviewer) trainingSetup(game match.Game) match.Setup {
	rules := r.recorded.Setup.Seats[r.seat].Rules
	if rules.Game != game || game == match.Puyo && !rules.PlainPairs() {
		rules = game.DefaultRules(match.Training)
	}
	setup := match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0].Rules = rules
	return setup
}

func (r *reviewer) trainPuyo(board *puyo.Board) {
	setup := r.trainingSetup(match.Puyo)
	setup.StartFrom(puyoPosition(board, trainedPieces))
	r.links.Train(setup)
}

func (r *reviewer) trainTetro(board *tetro.Board) {
	setup := r.trainingSetup(match.Tetro)
	setup.StartFromPages([]tetro.Page{{Position: board.Position(trainedPieces)}})
	r.links.Train(setup)
}
