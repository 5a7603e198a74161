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

// VersusTerms makes and edits the terms of a versus match: its rules, its length and its stage.
// The versus set-up, an evening of turns and the online lobby share them.
type VersusTerms struct {
	Shell    *shell.Shell
	Seats    *seating.Seats
	Settings *settings.Settings
	Book     Rulebook
}

// Setup returns the set-up of a match between the sides, each playing its own game.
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

// ForKits returns the set-up for players with the given kits and games. It leaves open who those players are.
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

// AddTerms adds the items that apply to both seats: each game's rules, the rounds to win and the stage.
func (v *VersusTerms) AddTerms(m *shell.MenuScene, games [logic.MaxSeats]match.Game) {
	choice := &v.Settings.Versus
	for _, game := range slices.Compact(games[:]) {
		label := v.Shell.Say(text.RulesOf, v.Shell.GameName(game))
		v.Book.Choice(m, label, game, match.Versus, &choice.Rules[game])
	}

	lengths := append(menu.Span[int32](1, 10), 15, 20, 30, 50)
	m.Number(v.Shell.Say(text.FirstTo), &choice.FirstTo, lengths, text.None)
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
