package widgets

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// VersusTerms makes and edits the terms of a versus match. The versus set-up, an evening and a lobby share them.
type VersusTerms struct {
	Shell    *shell.Shell
	Seats    *seating.Seats
	Settings *settings.Settings
	Book     Rulebook
}

// Setup is that of a match between two sides, each with its game.
func (v *VersusTerms) Setup(sides [logic.MaxSeats]seating.Side, games [logic.MaxSeats]match.Game) match.Setup {
	var kits [logic.MaxSeats]loadout.Kit
	for seat, side := range sides {
		kits[seat] = v.Seats.Roster.Kit(side)
	}
	setup := v.ForKits(kits, games)
	for seat := range setup.Boards() {
		setup.Seats[seat].Who = sides[seat].Who
	}
	return setup
}

// ForKits is a set-up but for its players.
func (v *VersusTerms) ForKits(kits [logic.MaxSeats]loadout.Kit, games [logic.MaxSeats]match.Game) match.Setup {
	choice := &v.Settings.Versus
	setup := match.Setup{FirstTo: choice.FirstTo}
	for seat, game := range games[:setup.Boards()] {
		kit := kits[seat]
		rules := v.Book.Find(game, match.Versus, choice.Rules[game])
		if colours := rules.Traits().Colours; colours != nil {
			*colours = cmp.Or(kit.Colours, choice.Colours, *colours)
		}
		if drop := rules.Traits().HardDrop; drop != nil && choice.HardDrop != settings.AsRules {
			*drop = choice.HardDrop == settings.ForceOn
		}
		setup.Seats[seat] = match.Seat{Rules: rules, GarbageRows: kit.GarbageRows, Dial: kit.Dial}
	}
	return setup
}

// AddTerms adds what holds for both seats.
func (v *VersusTerms) AddTerms(m *shell.MenuScene, games [logic.MaxSeats]match.Game) {
	choice := &v.Settings.Versus
	for _, game := range slices.Compact(games[:]) {
		v.Book.Choice(m, v.Shell.Say(text.RulesOf, v.Shell.GameName(game)), game, match.Versus, &choice.Rules[game])
	}
	m.Number(v.Shell.Say(text.FirstTo), &choice.FirstTo, append(menu.Span[int32](1, 10), 15, 20, 30, 50), text.None)
	menu.Named(&m.Menu, text.StageChoice, &v.Settings.Stage, text.Stages[:]...)
}

// AddOverrides adds the rules that can be changed without a rules file.
func (v *VersusTerms) AddOverrides(m *shell.MenuScene, setup *match.Setup) {
	choice := &v.Settings.Versus
	one := setup.Seats[0].Rules.Traits()
	two := setup.Seats[1].Rules.Traits()
	if one.Colours != nil || two.Colours != nil {
		m.Number(v.Shell.Say(text.Colours), &choice.Colours, colourCounts, text.AsRules)
	}
	if one.HardDrop != nil || two.HardDrop != nil {
		menu.Named(&m.Menu, text.HardDrop, &choice.HardDrop, text.AsRules, text.On, text.Off)
	}
}
