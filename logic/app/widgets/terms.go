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
	// Fever says that Rensa is played with fever, by rules that are remembered apart from the usual ones.
	Fever bool
	// Mode is Versus, or Boss for a team that fights a giant by the rules that it has chosen for versus.
	Mode match.Mode
}

// RulesOf returns the rules that have been chosen for a game.
func (v *VersusTerms) RulesOf(game match.Game) match.Rules {
	if v.Fever && game == match.Puyo {
		return v.Book.findFever(v.Settings.Party.FeverRules)
	}
	return v.Book.Find(game, v.Mode, v.Settings.Versus.Rules[game])
}

// SetupOf returns the set-up of a match with a seat for each side, who plays the game of the same index.
// Nobody has a team, so each side has the dial with which they play against all the others.
func (v *VersusTerms) SetupOf(sides []seating.Side, games []match.Game) match.Setup {
	setup := match.Setup{FirstTo: v.Settings.Versus.FirstTo}
	if len(sides) > match.MinVersusSeats {
		setup.Count = int32(len(sides))
	}
	for seat, side := range sides {
		setup.Seats[seat] = v.SeatFor(v.Seats.Roster.Kit(side), games[seat])
		setup.Seats[seat].Who = side.Who
	}

	var seated [logic.MaxSeats]seating.Side
	copy(seated[:], sides)
	v.Seats.Roster.FitDials(&setup, seated)
	return setup
}

// ForKits returns the set-up of a duel for players with the given kits and games. It leaves open who those players are.
func (v *VersusTerms) ForKits(kits [logic.MaxSeats]loadout.Kit, games [logic.MaxSeats]match.Game) match.Setup {
	setup := match.Setup{FirstTo: v.Settings.Versus.FirstTo}
	for seat := range setup.Boards() {
		setup.Seats[seat] = v.SeatFor(kits[seat], games[seat])
	}
	return setup
}

// SeatFor returns the rules and the handicaps with which somebody plays a game.
func (v *VersusTerms) SeatFor(kit loadout.Kit, game match.Game) match.Seat {
	choice := &v.Settings.Versus
	rules := v.RulesOf(game)
	if colours := rules.Traits().Colours; colours != nil {
		*colours = cmp.Or(kit.Colours, choice.Colours, *colours)
	}
	if drop := rules.Traits().HardDrop; drop != nil && choice.HardDrop != settings.AsRules {
		*drop = choice.HardDrop == settings.ForceOn
	}
	return match.Seat{Rules: rules, GarbageRows: kit.GarbageRows, Dial: kit.Dial}
}

// AddTermsOf adds the items that apply to every seat: the rules of each game that is played, the rounds to win and the stage.
func (v *VersusTerms) AddTermsOf(m *shell.MenuScene, games []match.Game) {
	v.AddRulesOf(m, games)
	lengths := append(menu.Span[int32](1, 10), 15, 20, 30, 50)
	m.Number(v.Shell.Say(text.FirstTo), &v.Settings.Versus.FirstTo, lengths, text.None)
	menu.Named(&m.Menu, text.StageChoice, &v.Settings.Stage, text.Stages[:]...)
}

// AddRulesOf adds the choice of rules for each game that is played.
func (v *VersusTerms) AddRulesOf(m *shell.MenuScene, games []match.Game) {
	choice := &v.Settings.Versus
	for seat, game := range games {
		if slices.Contains(games[:seat], game) {
			continue
		}
		label := v.Shell.Say(text.RulesOf, v.Shell.GameName(game))
		if v.Fever && game == match.Puyo {
			v.Book.feverChoice(m, label, &v.Settings.Party.FeverRules)
		} else {
			v.Book.Choice(m, label, game, v.Mode, &choice.Rules[game])
		}
	}
}

// AddOverrides adds the rules that can be changed without a rules file.
func (v *VersusTerms) AddOverrides(m *shell.MenuScene, setup *match.Setup) {
	choice := &v.Settings.Versus
	hasColours := func(seat match.Seat) bool { return seat.Rules.Traits().Colours != nil }
	if slices.ContainsFunc(setup.Playing(), hasColours) {
		m.Number(v.Shell.Say(text.Colours), &choice.Colours, colourCounts, text.AsRules)
	}
	hasHardDrop := func(seat match.Seat) bool { return seat.Rules.Traits().HardDrop != nil }
	if slices.ContainsFunc(setup.Playing(), hasHardDrop) {
		menu.Named(&m.Menu, text.HardDrop, &choice.HardDrop, text.AsRules, text.On, text.Off)
	}
}

// AddGameForAll adds the item that gives everybody the same game, by calling choose. It is given the game of each player,
// of whom there must be at least one.
func AddGameForAll(m *shell.MenuScene, played []match.Game, choose func(match.Game)) *menu.Item {
	game := played[0]
	item := m.GameChoice(m.Shell.Say(text.Game), &game, match.Versus)
	if slices.ContainsFunc(played, func(other match.Game) bool { return other != game }) {
		item.Value = m.Shell.Say(text.OwnGames)
	}
	return item.Then(func() { choose(game) })
}

// Clash returns a game that cannot face another, if the players' games have such a one and another too.
func Clash(games []match.Game) (game match.Game, found bool) {
	for _, game := range games {
		isOther := func(other match.Game) bool { return other != game }
		if !game.FacesOthers() && slices.ContainsFunc(games, isOther) {
			return game, true
		}
	}
	return 0, false
}
