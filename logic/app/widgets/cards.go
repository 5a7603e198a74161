// Package widgets is the parts that several families of screens put on their pages: players' cards,
// kits, rules, the terms of a match and plots. Start with AddCard.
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
	"rensa/logic/people"
	"rensa/logic/text"
)

// AddCard adds a seat's card, with the choice of who has it and of their character. It returns their kit.
// With a nil who it is for a person who is alone here, and so the first seat's wherever they play.
func AddCard(m *shell.MenuScene, s *seating.Seats, card menu.Card, x int32, who *[logic.MaxSeats]match.Who) *loadout.Kit {
	sh := m.Shell
	r := s.Roster
	seat := card.Seat
	if who == nil {
		seat = 0
	}
	kinds := cmp.Or(who, &[logic.MaxSeats]match.Who{match.Human, match.Idle})
	now := r.Seated(seat, kinds[seat])
	kit := r.Editable(m, now)
	if style := now.Who.Style(); style != logic.AnyCharacter {
		kit.Character = style
	}
	placeCard(m, card, x, kit.Character)

	free := func(name string) bool {
		other := match.OtherSeat(seat)
		return kinds[other] != match.Human || name != s.Settings.Profiles[other].Name
	}
	options := []people.Player{{}}
	for i := range r.People {
		if free(r.People[i].Name) {
			options = append(options, people.Player{Person: r.People[i].ID})
		}
	}
	for _, style := range [...]logic.Character{logic.AnyCharacter, kit.Character} {
		for level := 1; who != nil && level <= match.CPULevels; level++ {
			options = append(options, people.Player{Who: match.Rival(style, logic.GradeOf(level))})
		}
	}
	chosen := people.Player{Person: now.Person, Who: now.Who}
	take := func(p people.Player) {
		kinds[seat] = p.Who
		if p.Who == match.Human {
			r.Sit(seat, p.Person)
		}
		sh.SettingsChanged()
	}
	tag := menu.Choice(&m.Menu, shell.SeatLabel(card.Seat), &chosen, options, r.PlayerName).Then(func() { take(chosen) })
	tag.Note = sh.Say(text.NameTagNote)
	tag.Choose = func() {
		ChoosePlayer(s, PlayerChoice{Title: text.WhoPlays, CPUs: who != nil, kit: newcomersKit(now, kit)}, take)
	}
	tag.Place(menu.NameTag, x, shell.CardTop, shell.CardWidth, shell.CardHeading)
	portrait := addCharacter(m, sh.Whose(shell.SeatLabel(card.Seat)), kit, card.Seat).Place(menu.Portrait, x, shell.CardTop+shell.CardHeading, shell.CardWidth, shell.PortraitHeight)
	if now.Who.Style() != logic.AnyCharacter {
		portrait.Then(func() { kinds[seat] = match.Rival(kit.Character, now.Who.Grade()) }).Note = sh.Say(text.Styles[kit.Character])
		m.Items[len(m.Items)-2].Note = portrait.Note
	}
	return kit
}

// newcomersKit is what a new person starts with who is added from a card: all that a guest has
// set on it, or else just the character that it shows.
func newcomersKit(shown seating.Side, kit *loadout.Kit) *loadout.Kit {
	if shown.Who == match.Human && shown.Person == people.Guest {
		return kit
	}
	return new(loadout.NewKit(kit.Character))
}

// AddFixedCard adds the card of somebody who is not chosen here.
func AddFixedCard(m *shell.MenuScene, card menu.Card, x int32, name string, character logic.Character) {
	placeCard(m, card, x, character)
	m.Add(menu.Item{Label: shell.SeatLabel(card.Seat), Value: name}).Place(menu.NameTag, x, shell.CardTop, shell.CardWidth, shell.CardHeading)
	m.Add(menu.Item{Value: m.Shell.Say(text.Characters[character])}).Place(menu.Portrait, x, shell.CardTop+shell.CardHeading, shell.CardWidth, shell.PortraitHeight)
}

func placeCard(m *shell.MenuScene, card menu.Card, x int32, character logic.Character) {
	card.Box = menu.Box{X: x, Y: shell.CardTop, W: shell.CardWidth, H: shell.CardHeight}
	card.Character = character
	card.Title = ""
	m.Cards = append(m.Cards, card)
}

// AddGameAndDial adds the two lines of the last card, and returns the place of the first.
func AddGameAndDial(m *shell.MenuScene, game *match.Game, kit *loadout.Kit) (gameLine int) {
	sh := m.Shell
	seat := m.Cards[len(m.Cards)-1].Seat
	rules := game.DefaultRules(match.Versus)
	onCard(m, m.GameChoice(sh.Say(text.GameOf, shell.SeatLabel(seat)), game, match.Versus), 0)
	dial := onCard(m, addDial(m, sh.Whose(shell.SeatLabel(seat)), kit, *game), 1)
	dial.Look = menu.Dial
	dial.Box.H = 112
	if !game.Info().Races && (kit.GarbageRows > 0 || kit.Colours > 0 && rules.Traits().Colours != nil) {
		dial.Value += " +"
		dial.Note = sh.Say(text.AlsoHandicap)
	}
	return len(m.Items) - 2
}

// StartButton adds the last card's. The first that can be pressed becomes the page's home.
func StartButton(m *shell.MenuScene, label *text.Phrase, press func()) *menu.Item {
	if press != nil && !m.Items[m.Home].Starts {
		m.Home = len(m.Items)
	}
	card := m.Cards[len(m.Cards)-1].Box
	item := m.Button(label, press)
	item.Starts = true
	return item.Place(menu.MainPill, card.X+70, 504, shell.CardWidth-140, shell.PillHeight+4)
}

// PickerColumn stands the items from the first on between the cards, and numbers them from the bottom.
func PickerColumn(m *shell.MenuScene, first int) {
	slices.Reverse(m.Items[first:])
	for i := first; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Picker, 512, 396-int32(i-first)*(shell.PickerHeight+2), 256, shell.PickerHeight)
	}
}

// onCard makes an item one of the lines under the last card's portrait.
func onCard(m *shell.MenuScene, item *menu.Item, line int32) *menu.Item {
	card := m.Cards[len(m.Cards)-1].Box
	return item.Place(menu.Line, card.X+16, card.Y+shell.CardHeading+shell.PortraitHeight+10+line*shell.LineHeight, card.W-32, shell.LineHeight)
}
