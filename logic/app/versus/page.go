package versus

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// page fills the set-up, in the order of items that package view lays down, from view.StartItem on.
func (s *Screen) page(m *shell.MenuScene) {
	s.followPads()
	s.followPlayers()
	if cursors := s.cursorSeats(); !cursors.Has(m.Hand) {
		first, _ := cursors.First()
		m.Switch(first)
	}
	for seat := range s.hands {
		own := &s.hands[seat]
		own.ready = own.ready && !s.choosing(seat)
	}

	setup := s.setup()
	m.Shape = menu.Seating
	m.Wallpaper = appearance.VioletWallpaper
	m.Stage = cmp.Or(s.Settings.Stage, *s.links.NextStage)
	m.Content = &view.Lineup{Count: len(s.cards), Stage: m.Stage}
	m.Body = s.tallyText()

	s.addHeader(&setup)
	s.addCast(&setup)
	for index := range logic.MaxSeats {
		if index < len(s.cards) {
			s.addCard(index, &setup)
		} else {
			s.addEmptyCard(index)
		}
	}
	s.addAdvice(&setup)
	if s.toldTicks > 0 {
		s.sayEverywhere(s.told)
	}
	s.addActions()
}

// lineup returns what the page shows besides its items.
func (s *Screen) lineup() *view.Lineup { return view.LineupOf(&s.menu.Menu) }

// addHeader adds Start, Back, and the button that sums the rules up and opens them.
func (s *Screen) addHeader(setup *match.Setup) {
	m := s.menu
	start := m.Button(text.Start, s.pressStart)
	if s.mode.together {
		start.Label = s.Shell.Say(text.ToTheGiants)
	}
	start.Starts = true
	start.Place(menu.MainPill, 268, 22, 236, 52)
	if s.people().Count() > 1 && s.stillChoosing() != 0 {
		start.Label = s.Shell.Say(text.AskReady)
		start.Look = menu.Pill
	}

	m.BackButton().Place(menu.PageOwn, 26, 26, 44, 44)

	rules := m.Button(text.More, s.OpenRules)
	rules.Place(menu.PageOwn, 680, 24, 576, 48)
	rules.Note = s.Shell.Say(text.RulesNote)
	s.lineup().TermsKey = s.Seats.Prompt(rulesAction).Keys
	s.lineup().Terms = []string{s.rulesName(setup), s.Shell.Say(text.FirstToCount, text.Number(setup.FirstTo))}
	if s.mode.together {
		rules.Note = s.Shell.Say(text.TeamRulesNote)
		s.lineup().Terms[1] = s.Shell.Say(text.OneBigTeam)
		s.lineup().Stage = logic.AnyStage
	}
}

// rulesName names the rule set that everybody plays by, or says that there are several.
func (s *Screen) rulesName(setup *match.Setup) string {
	var names []string
	for i := range s.cards {
		name, _ := s.Shell.RulesLabel(&setup.Seats[i].Rules)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 1 {
		return s.Shell.Say(text.NamedRules, names[0])
	}
	return names[0] + " / " + names[1]
}

// addCast adds a tile for each character. The rows are staggered, because the tiles lean.
func (s *Screen) addCast(setup *match.Setup) {
	const columns, left, top, width, height, stagger = 4, 98, 98, 253, 102, 25
	const across, down = 286, 124
	changesPlay := slices.ContainsFunc(setup.Playing(), func(seat match.Seat) bool { return seat.Rules.Puyo.ByCharacter })
	for i, character := range widgets.Cast {
		column := int32(i % columns)
		row := int32(i / columns)
		tile := s.menu.Button(text.Characters[character], func() { s.chooseCharacter(character) })
		tile.Place(menu.PageOwn, left+column*across-row*stagger, top+row*down, width, height)
		if changesPlay {
			tile.Note = s.Shell.Say(text.CastNote)
		}
	}
}

// chooseCharacter gives a character to the person whose cursor is the menu's, and moves that cursor on to Start.
func (s *Screen) chooseCharacter(character logic.Character) {
	m := s.menu
	s.setCharacter(s.cardAt(m.Hand), character)
	s.Shell.Greet(s.cardAt(m.Hand), character)
	m.MoveCursor(m.Hand, view.StartItem)
}

// These are the shortcuts of the set-up.
var (
	rulesAction      = shell.Action{Label: text.Rules, Buttons: logic.Extra}
	addCPUAction     = shell.Action{Label: text.AddCPU, Buttons: logic.Next}
	cpuInsteadAction = shell.Action{Label: text.CPUInstead, Buttons: logic.Next}
)

// addActions adds the prompts for the shortcuts. Each of the others is shown beside what it works.
func (s *Screen) addActions() {
	m := s.menu
	if s.Seats.OnPad() && m.Items[view.StartItem].Starts {
		m.Actions = append(m.Actions, shell.Action{Label: text.Start, Buttons: logic.Pause})
	}
	if s.Seats.OnPad() && s.backEffect() == sitsOut {
		m.Actions = append(m.Actions, shell.Action{Label: text.SitOut, Buttons: logic.Back})
	}
	if s.plays(m.Hand) {
		m.Actions = append(m.Actions, shell.Action{Label: text.Wardrobe, Buttons: logic.Previous})
	}

	if unclaimed := s.unclaimedCard(); unclaimed >= 0 {
		s.lineup().Cards[unclaimed].Shortcut = s.Seats.Prompt(cpuInsteadAction)
	} else if len(s.cards) < logic.MaxSeats {
		s.lineup().Cards[len(s.cards)].Shortcut = s.Seats.Prompt(addCPUAction)
	}
}
