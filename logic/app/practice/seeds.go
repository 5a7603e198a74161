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
	"rensa/logic/puyo/notation"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// This file has the menus of Fever training, in which the player fires one seed after another.
// A seed is a ready-made chain that lacks its trigger.

// OpenSeedSetup shows the set-up of Fever training.
func OpenSeedSetup(seats *seating.Seats, book widgets.Rulebook, choice *settings.TrainingChoice, start func(match.Setup)) {
	setup := match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0].Rules = book.Find(match.Puyo, match.Training, "fever")
	setup.Seats[0].Rules.Puyo.Fever.Mode = puyo.EndlessFever

	seats.Shell.OpenMenu(text.FeverTraining, func(m *shell.MenuScene) {
		m.Note = m.Shell.Say(text.FeverTrainingNote)
		begin := m.Button(text.StartSeeds, func() { start(setup) })
		begin.Starts = true
		addSeedChoices(m, choice)
		addCharacter(m, seats)
		addSeedAids(m, choice)
		m.BackButton()
	})
}

// addSeedChoices adds the items that say which seeds are dealt, and how they are shown.
func addSeedChoices(m *shell.MenuScene, choice *settings.TrainingChoice) {
	lengths := menu.Span[int32](puyo.MinSeedLinks, puyo.MaxSeedLinks)
	m.Number(m.Shell.Say(text.LinksInSeed), &choice.SeedLinks, lengths, nil)

	grow := m.Toggle(text.SeedsGrow, &choice.SeedsGrow)
	grow.Note = m.Shell.Say(text.SeedsGrowNote)
	mark := m.Toggle(text.MarkSeed, &choice.SeedMark)
	mark.Note = m.Shell.Say(text.MarkSeedNote)
}

// addSeedAids adds those aids of ordinary training that also help with a seed.
func addSeedAids(m *shell.MenuScene, choice *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &choice.Gravity)
	m.Toggle(text.StepChains, &choice.StepChains)
	m.Toggle(text.Hint, &choice.Hint)
}

// seedPrompts lists the controls at the foot of the screen while a seed is played.
func (t *chainTraining) seedPrompts() []shell.Action {
	prompts := []shell.Action{
		{Label: text.Undo, Buttons: logic.Previous},
		{Label: text.Redo, Buttons: logic.Next},
	}
	if !t.Seats.OnPad() { // A pad has no button for Restart.
		prompts = append(prompts, shell.Action{Label: text.SameSeed, Buttons: logic.Restart})
	}
	return append(prompts,
		shell.Action{Label: text.NewSeed, Buttons: logic.Extra},
		shell.Action{Label: text.Menu, Buttons: logic.Pause},
	)
}

func (t *chainTraining) seedMenu(m *shell.MenuScene) {
	s := t.session
	t.beginMenu(m, s)
	m.Button(text.SameSeed, m.Closing(func() { t.Shell.TryStep(s.SameSeed) }))
	m.Button(text.NewSeed, m.Closing(t.dealSeed))
	addSeedChoices(m, t.choice)
	addSeedAids(m, t.choice)
	m.Button(text.CopyLink, m.Closing(func() { editor.CopyLink(t.Seats, notation.FieldURL(s.Field())) }))
	t.endMenu(m, s)
}

// dealSeed deals another seed, with a sound.
func (t *chainTraining) dealSeed() {
	t.session.NewSeed()
	t.Shell.Blip(logic.EventAccept)
}
