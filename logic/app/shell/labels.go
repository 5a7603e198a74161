package shell

import (
	"cmp"
	"strconv"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// SeatLabel is "P1" for seat 0, and so on.
func SeatLabel(seat int) string { return "P" + strconv.Itoa(seat+1) }

// WordsOf returns a game's own phrases.
func WordsOf(game match.Game) text.GameWords { return text.Games[game.String()] }

// GameName is a game's name on the screen.
func (sh *Shell) GameName(game match.Game) string { return sh.Say(WordsOf(game).Name) }

// RulesLabel names a rule set, and says in a line what sets it apart.
func (sh *Shell) RulesLabel(rules *match.Rules) (name, note string) {
	if phrases, preset := WordsOf(rules.Game).Presets[rules.Name]; preset {
		return sh.Say(phrases[0]), sh.Say(phrases[1])
	}
	return rules.Name, sh.Say(text.OwnRules)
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

// CpuLevels are the plain CPUs that the menus offer.
var CpuLevels = []match.Who{match.CPU(1), match.CPU(2), match.CPU(3), match.CPU(4), match.CPU(5)}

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
	names := [...]*text.Phrase{text.KeysLeft, text.KeysRight, text.Keyboard, input.FirstPad: text.Pad}
	return sh.Say(names[min(slot, input.FirstPad)], strconv.Itoa(slot-input.FirstPad+1))
}

// LabelArena names the seats and the rules.
func (sh *Shell) LabelArena(a *view.Arena) {
	a.Caption, _ = sh.RulesLabel(&a.Setup.Seats[0].Rules)
	for i, seat := range a.Setup.Playing() {
		a.Names[i] = cmp.Or(seat.Name, SeatLabel(i))
		if seat.Name == "" && (seat.Who.Level() > 0 || seat.Who == match.Bot) {
			a.Names[i] = sh.WhoName(seat.Who)
			if style := seat.Who.Style(); style != logic.AnyCharacter && a.Setup.People() > 0 {
				a.Names[i] = sh.Say(text.Characters[style])
			}
		}
		if rules, _ := sh.RulesLabel(&seat.Rules); rules != a.Caption {
			a.Caption += " / " + rules
		}
	}
}

// DistinctName is a seat's name for a list of both. If the two have the same, it adds the side.
func (sh *Shell) DistinctName(a *view.Arena, seat int) string {
	if a.Names[0] != a.Names[1] {
		return a.Names[seat]
	}
	return sh.Say(text.OnSide[seat], a.Names[seat])
}

// Labeller says what an item is called.
type Labeller func(*text.Phrase) string

// Plainly is the Labeller that adds nothing to a label.
func (sh *Shell) Plainly(p *text.Phrase) string { return sh.Say(p) }

// Whose returns a Labeller that puts a player's name before each label.
func (sh *Shell) Whose(name string) Labeller {
	return func(p *text.Phrase) string { return sh.Say(text.Of, name, sh.Say(p)) }
}

// SayTicks labels a number of ticks, with words of its own for none.
func (sh *Shell) SayTicks(zero *text.Phrase) func(int32) string {
	return func(n int32) string {
		if n == 0 {
			return sh.Say(zero)
		}
		return sh.Say(text.Ticks, text.Number(n))
	}
}

// UnnamedPlayer says who a guest or a CPU is, in a list.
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
