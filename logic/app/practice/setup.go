package practice

import (
	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// setupScreen is where the game, the rules and the first position of training are chosen.
type setupScreen struct {
	seats  *seating.Seats
	book   widgets.Rulebook
	choice *settings.TrainingChoice
	shelf  *editor.Shelf
	start  func(match.Setup)
}

// OpenSetup shows the set-up of training.
func OpenSetup(
	seats *seating.Seats, book widgets.Rulebook, choice *settings.TrainingChoice,
	shelf *editor.Shelf, start func(match.Setup),
) {
	s := &setupScreen{seats: seats, book: book, choice: choice, shelf: shelf, start: start}
	seats.Shell.OpenMenu(text.Training, s.page)
}

func (s *setupScreen) page(m *shell.MenuScene) {
	game := s.choice.Game
	rulesName := &s.choice.Rules
	if game == match.Tetro {
		rulesName = &s.choice.BlocksRules
	}
	setup := match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0].Rules = s.book.Find(game, match.Training, *rulesName)

	s.addStarts(m, setup)
	m.GameChoice(m.Shell.Say(text.Game), &s.choice.Game, match.Training)
	s.book.Choice(m, m.Shell.Say(text.Rules), game, match.Training, rulesName)
	if game == match.Puyo && setup.Seats[0].Rules.Puyo.ByCharacter {
		addCharacter(m, s.seats)
	}

	if game == match.Tetro {
		addBlocksAids(m, s.choice)
	} else {
		addChainAids(m, s.choice)
	}
	m.BackButton()
}

// addStarts adds the buttons that begin training. An endless fever begins on a seed, so it can take no other field.
func (s *setupScreen) addStarts(m *shell.MenuScene, setup match.Setup) {
	rules := &setup.Seats[0].Rules
	dealsSeeds := rules.FeverMode() == puyo.EndlessFever

	label := text.StartEmpty
	if dealsSeeds {
		label = text.StartSeeds
	}
	first := m.Button(label, func() { s.start(setup) })
	first.Starts = true

	pasted := m.Button(text.FromClipboard, func() { s.startFromClipboard(setup) })
	pasted.Disabled = dealsSeeds
	saved := m.Button(text.Positions, func() { s.startFromSaved(m, setup) })
	saved.Disabled = rules.Game != match.Puyo || dealsSeeds

	fever := m.Button(text.FeverTraining, func() { OpenSeedSetup(s.seats, s.book, s.choice, s.start) })
	fever.Note = m.Shell.Say(text.FeverTrainingNote)
}

// addCharacter adds the choice of the player's character, for rules under which that decides the pieces.
func addCharacter(m *shell.MenuScene, seats *seating.Seats) {
	sh := m.Shell
	kit := seats.Roster.Editable(m, seats.Roster.Alone(match.Human))
	name := func(c logic.Character) string { return sh.Say(text.Characters[c]) }
	item := menu.Choice(&m.Menu, sh.Say(text.Character), &kit.Character, widgets.Cast, name)
	item.Note = sh.Say(text.OwnPiecesNote)
}

// startFromClipboard starts from a pasted position, or says why it cannot.
func (s *setupScreen) startFromClipboard(setup match.Setup) {
	if s.choice.Game == match.Tetro {
		if pages, found := editor.PastedFumen(s.seats, &setup.Seats[0].Rules); found {
			setup.StartFromPages(pages)
			s.start(setup)
		}
		return
	}

	position, err := editor.Pasted(s.seats.Desktop)
	if !s.seats.Shell.Failed(text.BadClipboard, err) {
		setup.StartFrom(position)
		s.start(setup)
	}
}

// startFromSaved lists the saved positions, and starts from the one that is picked.
func (s *setupScreen) startFromSaved(m *shell.MenuScene, setup match.Setup) {
	editor.OpenPositions(s.seats, s.shelf, nil, func(position puyo.Position) {
		m.Shell.PopTo(m)
		setup.StartFrom(position)
		s.start(setup)
	})
}

// addChainAids adds the items that switch the aids of training with Rensa.
func addChainAids(m *shell.MenuScene, choice *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &choice.Gravity)
	m.Toggle(text.StepChains, &choice.StepChains)
	m.Toggle(text.Hint, &choice.Hint)
	m.Toggle(text.ShowTrigger, &choice.Trigger)
	addFormChoice(m, choice)

	previews := menu.Span[int32](settings.LeastPreviews, settings.MostPreviews)
	m.Number(m.Shell.Say(text.Previews), &choice.Previews, previews, nil)
}

// addBlocksAids adds the items that switch the aids of training with Blocks.
func addBlocksAids(m *shell.MenuScene, choice *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &choice.Gravity)
	m.Toggle(text.Hint, &choice.Hint)
	menu.Named(&m.Menu, text.ShowOpener, &choice.Opener, text.Openers[:]...)
}
