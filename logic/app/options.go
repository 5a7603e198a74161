package app

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func openOptions(sh *shell, seats *seats, s *settings.Settings) {
	test := func() { sh.blip(logic.EventTestSound) }
	sh.open(text.Options, func(m *menuScene) {
		m.Toggle(text.Sound, &s.Sound.On)
		m.Slider(text.Music, &s.Sound.Music, func() {})
		m.Slider(text.Effects, &s.Sound.Effects, test)
		m.Slider(text.Voices, &s.Sound.Voices, func() { sh.greet(0, seats.roster.seatKit(0).Character) })
		m.Slider(text.FX, &s.Sound.FX, func() {})
		m.Button(text.TestSound, test)
		menu.Named(&m.Menu, text.Theme, &s.Look.Theme, text.ThemeNames[:]...)
		m.Toggle(text.ColourBlind, &s.Look.ColourBlind)
		m.Toggle(text.ReduceMotion, &s.Look.ReduceMotion)
		m.Toggle(text.FullScreen, &s.FullScreen)
		menu.Named(&m.Menu, text.LanguageItem, &s.Language, text.Languages[:]...)
		m.Toggle(text.Rumble, &s.Rumble)
		menu.Named(&m.Menu, text.ConfirmButton, &s.Bindings.Confirm, text.ConfirmButtons[:]...)
		m.Button(text.PlayersMenu, func() { openPlayers(sh, seats) })
		m.backButton()
	})
}
