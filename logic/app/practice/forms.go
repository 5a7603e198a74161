package practice

import (
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// This file chooses the form that training shows as ghosts, and makes a field into the player's own.

// addFormChoice adds the items that choose the ghosts. The player's own form is offered once there is one.
func addFormChoice(m *shell.MenuScene, choice *settings.TrainingChoice) {
	last := settings.OwnForm
	if !hasOwnForm(choice) && choice.Form != settings.OwnForm {
		last--
	}
	formName := func(form uint8) string { return m.Shell.Say(school.Forms[form].Name) }
	menu.Choice(&m.Menu, m.Shell.Say(text.ShowForm), &choice.Form, menu.Span(0, last), formName)
	m.Toggle(text.MirrorForm, &choice.Mirrored)
}

func hasOwnForm(choice *settings.TrainingChoice) bool { return choice.OwnPicture.Filled().Any() }

// chosenPicture returns the picture of the form that has been chosen, the way round that it has been chosen.
func chosenPicture(choice *settings.TrainingChoice) puyo.Field {
	picture := school.Forms[choice.Form].Picture
	if choice.Form == settings.OwnForm {
		picture = choice.OwnPicture
	}
	if choice.Mirrored {
		return picture.Mirrored()
	}
	return picture
}

// showForm hands the chosen form to the session. A seed has its own shape, so there are no ghosts on one.
func (t *chainTraining) showForm() {
	if !t.session.DealsSeeds() {
		t.session.ShowForm(chosenPicture(t.choice))
	}
}

// keepAsForm makes the field into the player's own ghosts, and clears the board so that they can be built. It asks
// before it replaces other ones.
func (t *chainTraining) keepAsForm(pause *shell.MenuScene) {
	picture, err := puyo.FormPicture(t.session.Field())
	if t.Shell.Failed(text.FormNotKept, err) {
		return
	}

	keep := pause.Closing(func() {
		t.choice.OwnPicture = picture
		t.choice.Form = settings.OwnForm
		t.choice.Mirrored = false
		t.Shell.SettingsChanged()
		t.session.SetField(puyo.Field{})
		t.Shell.Notify(text.FormKept)
	})
	if !hasOwnForm(t.choice) || t.choice.OwnPicture == picture {
		keep()
		return
	}
	t.Shell.Ask(text.ReplaceForm, text.Replace, func() {
		t.Shell.PopTo(pause)
		keep()
	})
}
