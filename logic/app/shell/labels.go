package shell

import (
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// SeatLabel is "P1" for seat 0, and so on.
func SeatLabel(seat int) string { return "P" + strconv.Itoa(seat+1) }

// WordsOf returns the phrases that differ from game to game, for one game.
func WordsOf(game match.Game) text.GameWords { return text.Games[game.String()] }

// GameName is a game's name on the screen.
func (sh *Shell) GameName(game match.Game) string { return sh.Say(WordsOf(game).Name) }

// RulesLabel names a rule set, and says in a line what sets it apart.
func (sh *Shell) RulesLabel(rules *match.Rules) (name, note string) {
	phrases, isPreset := WordsOf(rules.Game).Presets[rules.Name]
	if !isPreset {
		return rules.Name, sh.Say(text.OwnRules)
	}
	return sh.Say(phrases[0]), sh.Say(phrases[1])
}

// playerKinds names the players that are not CPUs.
var playerKinds = [...]*text.Phrase{
	match.Human:    text.Person,
	match.Idle:     text.Idle,
	match.Random:   text.Random,
	match.Bot:      text.Bot,
	match.Remote:   text.Idle,
	match.Recorded: text.Idle,
}

// CPULevels are the levels that the menus offer for a CPU that has no character's style.
var CPULevels = []match.Who{match.CPU(1), match.CPU(2), match.CPU(3), match.CPU(4), match.CPU(5)}

// WhoName names a kind of player, such as a CPU with its level.
func (sh *Shell) WhoName(who match.Who) string {
	switch {
	case who.Style() != logic.AnyCharacter:
		return sh.Say(text.Characters[who.Style()]) + " " + who.Grade().String()
	case who.Level() > 0:
		return sh.Say(text.CPU, who.Grade().String())
	}
	return sh.Say(playerKinds[who])
}

// DeviceName names the device in a slot.
func (sh *Shell) DeviceName(slot int) string {
	if slot >= input.FirstPad {
		return sh.Say(text.Pad, strconv.Itoa(sh.padNumber(slot)))
	}
	keyboards := [...]*text.Phrase{text.KeysLeft, text.KeysRight, text.Keyboard}
	return sh.Say(keyboards[slot])
}

// TeamName is a team's name on the screen.
func (sh *Shell) TeamName(team match.Team) string { return sh.Say(text.Teams[team]) }

// WinnerName is the name under which a seat wins: that of its team if it plays in one, and otherwise its own.
func (sh *Shell) WinnerName(a *view.Arena, seat int) string {
	if team := a.Team(seat); team != match.NoTeam {
		return sh.TeamName(team)
	}
	return a.Names[seat]
}

// LabelArena fills in an arena's names for the seats and for the rules, and the words that announce a winner.
func (sh *Shell) LabelArena(a *view.Arena) {
	a.Caption = sh.rulesCaption(a.Setup)
	for seat := range a.Setup.Boards() {
		a.Names[seat] = sh.seatName(a.Setup, seat)
	}
	if !a.IsParty() {
		return
	}

	sh.tellNamesApart(a.Names[:a.Setup.Boards()])
	for seat := range a.Setup.Boards() {
		name := sh.WinnerName(a, seat)
		a.Headlines[seat] = view.Headlines{Round: sh.Say(text.TakesRound, name), Match: sh.Say(text.TakesMatch, name)}
	}
}

// rulesCaption names each rule set that is in play, once. The rule sets of Swap are named like those of Rensa, so the
// game's name comes before them.
func (sh *Shell) rulesCaption(setup *match.Setup) string {
	var names []string
	for _, seat := range setup.Playing() {
		name, _ := sh.RulesLabel(&seat.Rules)
		if seat.Rules.Game == match.Swap {
			name = sh.Say(text.Of, sh.GameName(match.Swap), name)
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " / ")
}

// tellNamesApart adds its seat to each name that several seats have, as CPUs of one level do.
func (sh *Shell) tellNamesApart(names []string) {
	plain := slices.Clone(names)
	for seat, name := range plain {
		if slices.Contains(plain[:seat], name) || slices.Contains(plain[seat+1:], name) {
			names[seat] = sh.Say(text.NameAtSeat, name, SeatLabel(seat))
		}
	}
}

// seatName is the name over a seat's board. Against a person, a character goes by its name alone, without its level.
func (sh *Shell) seatName(setup *match.Setup, seat int) string {
	name := setup.Seats[seat].Name
	who := setup.Seats[seat].Who
	isProgram := who.Level() > 0 || who == match.Bot
	switch {
	case name != "":
		return name
	case !isProgram:
		return SeatLabel(seat)
	case who.Style() != logic.AnyCharacter && setup.People() > 0:
		return sh.Say(text.Characters[who.Style()])
	}
	return sh.WhoName(who)
}

// DistinctName is a seat's name, with its side of the screen added if both seats of a duel have the same name.
// The names of three or four seats differ already.
func (sh *Shell) DistinctName(a *view.Arena, seat int) string {
	if a.IsParty() || a.Names[0] != a.Names[1] {
		return a.Names[seat]
	}
	return sh.Say(text.OnSide[seat], a.Names[seat])
}

// Labeller turns a phrase into the label of a menu item.
type Labeller func(*text.Phrase) string

// Plainly is the Labeller that adds nothing to a label.
func (sh *Shell) Plainly(p *text.Phrase) string { return sh.Say(p) }

// Whose returns a Labeller that puts a player's name before each label.
func (sh *Shell) Whose(name string) Labeller {
	return func(p *text.Phrase) string { return sh.Say(text.Of, name, sh.Say(p)) }
}

// SayTicks returns a function that labels a number of ticks. It labels 0 with the given phrase.
func (sh *Shell) SayTicks(zero *text.Phrase) func(int32) string {
	return func(n int32) string {
		if n == 0 {
			return sh.Say(zero)
		}
		return sh.Say(text.Ticks, text.Number(n))
	}
}

// UnnamedPlayer names a guest or a CPU in a list, with the number that tells several of them apart.
func (sh *Shell) UnnamedPlayer(p people.Player) string {
	switch {
	case p.Who == match.Human && p.Number > 0:
		return sh.Say(text.Guest) + " " + text.Number(p.Number)
	case p.Who == match.Human:
		return sh.Say(text.Guest)
	case p.Number > 1:
		return sh.WhoName(p.Who) + " (" + text.Number(p.Number) + ")"
	}
	return sh.WhoName(p.Who)
}
