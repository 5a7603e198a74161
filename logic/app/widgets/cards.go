// Package widgets is the parts that several families of screens put on their pages: players' cards,
// kits, rules, the terms of a match and plots. Start with AddOwnCard.
//
// A card is the tall panel that shows one seat's player while a match is set up. A kit is what a player
// brings to a match: character, handicap and handling. The dial is the handicap as one choice of steps.
package widgets

import (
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

// AddOwnCard adds at x the card of the only person at this computer, with the choice of who that is and of their
// character. It returns their kit.
func AddOwnCard(m *shell.MenuScene, s *seating.Seats, card menu.Card, x int32) *loadout.Kit {
	side := s.Roster.Alone(match.Human)
	kit := s.Roster.Editable(m, side)
	placeCard(m, card, x, kit.Character)

	label := shell.SeatLabel(card.Seat)
	tag := addNameTag(m, s, label, side, kit)
	placeNameTag(tag, x)

	portrait := addCharacter(m, m.Shell.Whose(label), kit, card.Seat)
	placePortrait(portrait, x)
	return kit
}

// addNameTag adds the item that steps through a guest and the saved people, and opens a list of them when it is chosen.
func addNameTag(m *shell.MenuScene, s *seating.Seats, label string, side seating.Side, kit *loadout.Kit) *menu.Item {
	guest := people.Player{}
	players := []people.Player{guest}
	for i := range s.Roster.People {
		players = append(players, people.Player{Person: s.Roster.People[i].ID})
	}
	playAs := func(p people.Player) { s.Roster.PlayAloneAs(p.Person) }

	chosen := people.Player{Person: side.Person}
	tag := menu.Choice(&m.Menu, label, &chosen, players, s.Roster.PlayerName)
	tag.Then(func() { playAs(chosen) })
	tag.Note = m.Shell.Say(text.NameTagNote)
	tag.Choose = func() { ChoosePlayer(s, PlayerChoice{Title: text.WhoPlays, kit: newcomersKit(side, kit)}, playAs) }
	return tag
}

// newcomersKit returns the kit for a new person who is added from a card. If the card shows a guest,
// that is the guest's whole kit. Otherwise it is a plain kit with the card's character.
func newcomersKit(shown seating.Side, kit *loadout.Kit) *loadout.Kit {
	if shown.Person == people.Guest {
		return kit
	}
	return new(loadout.NewKit(kit.Character))
}

// AddFixedCard adds the card of a player who cannot be changed on this screen.
func AddFixedCard(m *shell.MenuScene, card menu.Card, x int32, name string, character logic.Character) {
	placeCard(m, card, x, character)

	tag := m.Add(menu.Item{Label: shell.SeatLabel(card.Seat), Value: name})
	placeNameTag(tag, x)

	portrait := m.Add(menu.Item{Value: m.Shell.Say(text.Characters[character])})
	placePortrait(portrait, x)
}

func placeNameTag(item *menu.Item, x int32) {
	item.Place(menu.NameTag, x, shell.CardTop, shell.CardWidth, shell.CardHeading)
}

func placePortrait(item *menu.Item, x int32) {
	item.Place(menu.Portrait, x, shell.CardTop+shell.CardHeading, shell.CardWidth, shell.PortraitHeight)
}

func placeCard(m *shell.MenuScene, card menu.Card, x int32, character logic.Character) {
	card.Box = menu.Box{X: x, Y: shell.CardTop, W: shell.CardWidth, H: shell.CardHeight}
	card.Character = character
	card.Title = ""
	m.Cards = append(m.Cards, card)
}

// AddGameAndDial adds the choices of game and of dial to the card that was added last. The rules are those of the game.
// It returns the index of the game's item.
func AddGameAndDial(m *shell.MenuScene, game *match.Game, rules *match.Rules, kit *loadout.Kit) (gameLine int) {
	sh := m.Shell
	label := shell.SeatLabel(lastCard(m).Seat)

	gameLine = len(m.Items)
	gameItem := m.GameChoice(sh.Say(text.GameOf, label), game, match.Versus)
	placeOnCard(m, gameItem, 0)

	dial := addDial(m, sh.Whose(label), kit, rules)
	placeOnCard(m, dial, 1)
	dial.Look = menu.Dial
	dial.Box.H = 112

	// A plus sign shows that the kit has a handicap besides the dial.
	if HasOtherHandicap(*kit, rules) {
		dial.Value += " +"
		dial.Note = sh.Say(text.AlsoHandicap)
	}
	return gameLine
}

// HasOtherHandicap reports whether a kit has rows of garbage or a number of colours that count under some rules.
func HasOtherHandicap(kit loadout.Kit, rules *match.Rules) bool {
	ownColours := kit.Colours > 0 && rules.Traits().Colours != nil
	return ownColours || kit.GarbageRows > 0 && rules.TakesGarbageRows()
}

// StartButton adds the start button to the card that was added last. The first such button that can be
// pressed becomes the page's Home item.
func StartButton(m *shell.MenuScene, label *text.Phrase, press func()) *menu.Item {
	if press != nil && !m.Items[m.Home].Starts {
		m.Home = len(m.Items)
	}
	card := lastCard(m).Box
	item := m.Button(label, press)
	item.Starts = true
	return item.Place(menu.MainPill, card.X+70, 504, shell.CardWidth-140, shell.PillHeight+4)
}

// PickerColumn stands the items from index first onwards in a column between the cards. It reverses
// their order in the page, so that the lowest on the screen comes first.
func PickerColumn(m *shell.MenuScene, first int) {
	const left, lowestTop, width, gap = 512, 396, 256, 2
	pickers := m.Items[first:]
	slices.Reverse(pickers)
	for i := range pickers {
		top := lowestTop - int32(i)*(shell.PickerHeight+gap)
		pickers[i].Place(menu.Picker, left, top, width, shell.PickerHeight)
	}
}

// placeOnCard makes an item one of the lines under the portrait of the card that was added last.
func placeOnCard(m *shell.MenuScene, item *menu.Item, line int32) {
	const margin, gap = 16, 10
	card := lastCard(m).Box
	firstLine := card.Y + shell.CardHeading + shell.PortraitHeight + gap
	item.Place(menu.Line, card.X+margin, firstLine+line*shell.LineHeight, card.W-2*margin, shell.LineHeight)
}

func lastCard(m *shell.MenuScene) *menu.Card { return &m.Cards[len(m.Cards)-1] }
