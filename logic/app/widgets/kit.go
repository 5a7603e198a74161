package widgets

import (
	"strings"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// This file has the items that change a kit, wherever they stand.

var (
	Cast         = menu.Span(logic.Mofu, logic.Gekka)
	colourCounts = []int32{0, 3, 4, 5}
)

// AddKit adds the items for all of somebody's kit.
func AddKit(m *shell.MenuScene, seats *seating.Seats, who seating.Side, game match.Game) {
	kit := seats.Roster.Editable(m, who)
	addCharacter(m, m.Shell.Plainly, kit, 0)
	dial := addDial(m, m.Shell.Plainly, kit, game)
	dial.Note = dial.Detail
	AddHandicap(m, m.Shell.Plainly, kit, match.Puyo)
	AddRepeat(m, m.Shell.Plainly, kit)
	m.Button(text.Handling, func() { OpenHandling(seats, who) })
}

func addCharacter(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, seat int) *menu.Item {
	name := func(c logic.Character) string { return m.Shell.Say(text.Characters[c]) }
	return menu.Choice(&m.Menu, label(text.Character), &kit.Character, Cast, name).Then(func() { m.Shell.Greet(seat, kit.Character) })
}

func addDial(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, game match.Game) *menu.Item {
	return m.Add(menu.Item{
		Label: label(text.Handicap), Value: m.Shell.Say(text.DialSteps[kit.Dial]), Detail: dialWords(m.Shell, kit.Dial, game), Picture: kit.Dial,
		Change: func(step int) { kit.Dial = min(max(kit.Dial+int32(step), match.MostHelp), match.LeastHelp) },
	})
}

// dialWords says what a step of the dial does in a game.
func dialWords(sh *shell.Shell, step int32, game match.Game) string {
	help := match.DialStep(step)
	if step == match.EvenDial {
		return sh.Say(text.DialEven)
	} else if game.Info().Races {
		return sh.Say(text.DialDistance, text.Number(help.Distance))
	}
	words := []string{sh.Say(text.DialAttack, text.Number(help.Attack))}
	if help.Rows > 0 {
		words = append(words, sh.Say(text.DialRows, text.Number(help.Rows)))
	}
	return strings.Join(words, " ")
}

// AddHandicap adds the items for rows of garbage and the number of colours.
func AddHandicap(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit, game match.Game) {
	rules := game.DefaultRules(match.Versus)
	m.Number(label(text.GarbageRows), &kit.GarbageRows, menu.Span[int32](0, match.MaxGarbageRows), text.None).Disabled = game.Info().Races
	m.Number(label(text.Colours), &kit.Colours, colourCounts, text.AsRules).Disabled = rules.Traits().Colours == nil
}

// AddRepeat adds the items for auto-repeat.
func AddRepeat(m *shell.MenuScene, label shell.Labeller, kit *loadout.Kit) {
	frames := m.Shell.SayTicks(text.AsRules)
	menu.Choice(&m.Menu, label(text.RepeatDelay), &kit.Repeat.Delay, menu.Span[int32](0, loadout.MaxRepeatDelay), frames).Note = m.Shell.Say(text.RepeatNote)
	menu.Choice(&m.Menu, label(text.RepeatEvery), &kit.Repeat.Every, menu.Span[int32](0, loadout.MaxRepeatEvery), frames).Note = m.Shell.Say(text.RepeatNote)
}
