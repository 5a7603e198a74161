package app

import (
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// This file has the items that change a kit, wherever they stand.

var (
	cast         = menu.Span(logic.Mofu, logic.Gekka)
	colourCounts = []int32{0, 3, 4, 5}
)

// labeller says what an item is called.
type labeller func(*text.Phrase) string

func (sh *shell) plainly(p *text.Phrase) string { return sh.say(p) }

func (sh *shell) whose(name string) labeller {
	return func(p *text.Phrase) string { return sh.say(text.Of, name, sh.say(p)) }
}

func addKit(m *menuScene, seats *seats, who side, game match.Game) {
	kit := seats.roster.editable(m, who)
	addCharacter(m, m.sh.plainly, kit, 0)
	dial := addDial(m, m.sh.plainly, kit, game)
	dial.Note = dial.Detail
	addHandicap(m, m.sh.plainly, kit, match.Puyo)
	addRepeat(m, m.sh.plainly, kit)
	m.Button(text.Handling, func() { openHandling(seats, who) })
}

func addCharacter(m *menuScene, label labeller, kit *people.Kit, seat int) *menu.Item {
	name := func(c logic.Character) string { return m.sh.say(text.Characters[c]) }
	return menu.Choice(&m.Menu, label(text.Character), &kit.Character, cast, name).Then(func() { m.sh.greet(seat, kit.Character) })
}

func addDial(m *menuScene, label labeller, kit *people.Kit, game match.Game) *menu.Item {
	return m.Add(menu.Item{
		Label: label(text.Handicap), Value: m.sh.say(text.DialSteps[kit.Dial]), Detail: m.sh.dialWords(kit.Dial, game), Picture: kit.Dial,
		Change: func(step int) { kit.Dial = min(max(kit.Dial+int32(step), match.MostHelp), match.LeastHelp) },
	})
}

// dialWords says what a step of the dial does in a game.
func (sh *shell) dialWords(step int32, game match.Game) string {
	help := match.DialStep(step)
	if step == match.EvenDial {
		return sh.say(text.DialEven)
	} else if game.Info().Races {
		return sh.say(text.DialDistance, text.Number(help.Distance))
	}
	words := []string{sh.say(text.DialAttack, text.Number(help.Attack))}
	if help.Rows > 0 {
		words = append(words, sh.say(text.DialRows, text.Number(help.Rows)))
	}
	return strings.Join(words, " ")
}

func addHandicap(m *menuScene, label labeller, kit *people.Kit, game match.Game) {
	rules := game.DefaultRules(match.Versus)
	m.Number(label(text.GarbageRows), &kit.GarbageRows, menu.Span[int32](0, match.MaxGarbageRows), text.None).Disabled = game.Info().Races
	m.Number(label(text.Colours), &kit.Colours, colourCounts, text.AsRules).Disabled = rules.Traits().Colours == nil
}

func addRepeat(m *menuScene, label labeller, kit *people.Kit) {
	frames := m.sh.sayTicks(text.AsRules)
	menu.Choice(&m.Menu, label(text.RepeatDelay), &kit.Repeat.Delay, menu.Span[int32](0, people.MaxRepeatDelay), frames).Note = m.sh.say(text.RepeatNote)
	menu.Choice(&m.Menu, label(text.RepeatEvery), &kit.Repeat.Every, menu.Span[int32](0, people.MaxRepeatEvery), frames).Note = m.sh.say(text.RepeatNote)
}

// sayTicks labels a number of ticks, with words of its own for none.
func (sh *shell) sayTicks(zero *text.Phrase) func(int32) string {
	return func(n int32) string {
		if n == 0 {
			return sh.say(zero)
		}
		return sh.say(text.Ticks, text.Number(n))
	}
}
