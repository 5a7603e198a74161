package widgets

import (
	"cmp"
	"strings"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// This file has the menu items that change a kit, whichever screen shows them.

// Cast is the characters that a player can choose.
var Cast = menu.Span(logic.Mofu, logic.Gekka)

// colourCounts are the numbers of colours on offer, where 0 leaves the number to the rules.
var colourCounts = []int32{0, 3, 4, 5}

// AddKit adds the items for all of somebody's kit.
func AddKit(m *shell.MenuScene, seats *seating.Seats, who seating.Side, game match.Game) {
	kit := seats.Roster.Editable(m, who)
	addCharacter(m, m.Shell.Plainly, kit, 0)
	dial := addDial(m, m.Shell.Plainly, kit, new(game.DefaultRules(match.Versus)))
	dial.Note = dial.Detail
	if who.Person != people.Guest && kit.Dial.IsHarder() {
		dial.Note = m.Shell.Say(text.DialUnsettled)
	}
	addRestOfKit(m, seats, who, kit)
}

// AddKitAgainst is AddKit for somebody whose rivals and seat are known. Its dial is the one that they play those rivals with.
func AddKitAgainst(m *shell.MenuScene, seats *seating.Seats, who seating.Side, rivals []seating.Side, seat match.Seat) {
	kit := seats.Roster.Editable(m, who)
	character := addCharacter(m, m.Shell.Plainly, kit, 0)
	if build := BuildOf(m.Shell, seat); build != nil {
		character.Note = buildWords(m.Shell, build)
	}
	AddDialAgainst(m, seats, m.Shell.Plainly, who, rivals, &seat.Rules)
	addRestOfKit(m, seats, who, kit)
}

// addRestOfKit adds the items that come after a kit's character and dial.
func addRestOfKit(m *shell.MenuScene, seats *seating.Seats, who seating.Side, kit *loadout.Kit) {
	AddHandicap(m, m.Shell.Plainly, kit, new(match.Puyo.DefaultRules(match.Versus)))
	AddRepeat(m, m.Shell.Plainly, kit)
	m.Button(text.Handling, func() { OpenHandling(seats, who) })
}

// addCharacter adds the choice of character. A newly chosen one says hello from the seat.
func addCharacter(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, seat int) *menu.Item {
	name := func(c logic.Character) string { return m.Shell.Say(text.Characters[c]) }
	item := menu.Choice(&m.Menu, label(text.Character), &kit.Character, Cast, name)
	return item.Then(func() { m.Shell.Greet(seat, kit.Character) })
}

// addDial adds the handicap dial, which stops at either end.
func addDial(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, rules *match.Rules) *menu.Item {
	return m.Add(menu.Item{
		Label:   label(text.Handicap),
		Value:   DialName(m.Shell, kit.Dial),
		Detail:  dialWords(m.Shell, kit.Dial, rules),
		Picture: int32(kit.Dial),
		Change:  func(step int) { kit.Dial = kit.Dial.Turned(step) },
	})
}

// AddDialAgainst adds the dial with which somebody plays against some rivals. It stops at either end.
func AddDialAgainst(
	m *shell.MenuScene, seats *seating.Seats, label shell.Labeller, who seating.Side, rivals []seating.Side, rules *match.Rules,
) *menu.Item {
	dial := seats.Roster.Dial(who, rivals)
	return m.Add(menu.Item{
		Label:  label(text.Handicap),
		Value:  DialName(m.Shell, dial),
		Note:   dialWords(m.Shell, dial, rules),
		Change: func(step int) { seats.Roster.SetDial(who, rivals, dial.Turned(step)) },
	})
}

// DialName is the short name of a step of the dial, such as "Big help".
func DialName(sh *shell.Shell, step match.Dial) string {
	return sh.Say(text.DialSteps[cmp.Or(step, match.EvenDial)])
}

// dialWords says in one line what a step of the dial does under some rules.
func dialWords(sh *shell.Shell, step match.Dial, rules *match.Rules) string {
	help := match.DialStep(step)
	switch {
	case step.Help() == 0:
		return sh.Say(text.DialEven)
	case step == match.Little && rules.FeverMode() == puyo.GaugeFever:
		return sh.Say(text.LittleFever)
	case step == match.Little:
		return sh.Say(text.LittleHelp[rules.Game.String()])
	case rules.Game.Info().Races:
		return sh.Say(text.DialDistance, text.Number(help.Distance))
	}

	words := []string{sh.Say(text.DialAttack, text.Number(help.Attack))}
	if help.Rows > 0 && rules.TakesGarbageRows() {
		words = append(words, sh.Say(text.DialRows, text.Number(help.Rows)))
	}
	return strings.Join(words, " ")
}

// AddHandicap adds the items for rows of garbage and the number of colours.
func AddHandicap(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, rules *match.Rules) {
	rows := m.Number(label(text.GarbageRows), &kit.GarbageRows, menu.Span[int32](0, match.MaxGarbageRows), text.None)
	rows.Disabled = !rules.TakesGarbageRows()

	colours := m.Number(label(text.Colours), &kit.Colours, colourCounts, text.AsRules)
	colours.Disabled = rules.Traits().Colours == nil
}

// AddRepeat adds the items that set how soon and how fast a held button repeats.
func AddRepeat(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit) {
	add := func(name *text.Phrase, ticks *int32, most int32) {
		item := menu.Choice(&m.Menu, label(name), ticks, menu.Span(0, most), m.Shell.SayTicks(text.AsRules))
		item.Note = m.Shell.Say(text.RepeatNote)
	}
	add(text.RepeatDelay, &kit.Repeat.Delay, loadout.MaxRepeatDelay)
	add(text.RepeatEvery, &kit.Repeat.Every, loadout.MaxRepeatEvery)
}
