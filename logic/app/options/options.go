// Package options is the screens that change settings, players' names and controls. Start with Open.
package options

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Open shows the options. One of their items calls showPictures, to open the folder of clips and screenshots.
func Open(sh *shell.Shell, seats *seating.Seats, s *settings.Settings, showPictures func()) {
	testSound := func() { sh.Blip(logic.EventTestSound) }
	sh.OpenMenu(text.Options, func(m *shell.MenuScene) {
		m.Toggle(text.Sound, &s.Sound.On)
		m.Slider(text.Music, &s.Sound.Music, func() {})
		m.Slider(text.Effects, &s.Sound.Effects, testSound)
		m.Slider(text.Voices, &s.Sound.Voices, func() { sh.Greet(0, seats.Roster.SoloKit().Character) })
		m.Slider(text.FX, &s.Sound.FX, func() {})
		m.Button(text.TestSound, testSound)

		menu.Named(&m.Menu, text.Theme, &s.Look.Theme, text.ThemeNames[:]...)
		m.Toggle(text.ColourBlind, &s.Look.ColourBlind)
		m.Toggle(text.ReduceMotion, &s.Look.ReduceMotion)
		m.Toggle(text.FullScreen, &s.FullScreen)
		menu.Named(&m.Menu, text.LanguageItem, &s.Language, text.Languages[:]...)
		m.Button(text.PicturesFolder, showPictures).Note = sh.Say(text.PicturesNote)

		m.Toggle(text.Rumble, &s.Rumble)
		menu.Named(&m.Menu, text.ConfirmButton, &s.Bindings.Confirm, text.ConfirmButtons[:]...)
		m.Button(text.PlayersMenu, func() { OpenPlayers(sh, seats) })
		m.BackButton()
	})
}
