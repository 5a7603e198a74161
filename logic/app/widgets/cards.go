// Package widgets is the parts that several families of screens put on their pages: players' cards,
// kits, rules, the terms of a match and plots. Start with AddCard.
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

// AddCard adds a seat's card at x, with the choice of its player and of their character, and returns their kit.
// The array who holds the kind of player at each seat, and the card changes it. If who is nil, the card is
// for the only person at this computer, who is the first seat's person wherever they play.
func AddCard(
	m *shell.MenuScene, s *seating.Seats, card menu.Card, x int32, who *[logic.MaxSeats]match.Who,
) *loadout.Kit {
	c := &playerCard{seats: s, seat: card.Seat, kinds: who, offersCPUs: who != nil}
	if who == nil {
		c.seat = 0
		c.kinds = &[logic.MaxSeats]match.Who{match.Human, match.Idle}
	}
	c.side = s.Roster.Seated(c.seat, c.kinds[c.seat])
	c.kit = s.Roster.Editable(m, c.side)
	style := c.side.Who.Style()
	if style != logic.AnyCharacter {
		c.kit.Character = style
	}
	placeCard(m, card, x, c.kit.Character)

	label := shell.SeatLabel(card.Seat)
	tag := c.addNameTag(m, label)
	placeNameTag(tag, x)
	tagIndex := len(m.Items) - 1 // adding an item may move the others, so the pointer does not last

	portrait := addCharacter(m, m.Shell.Whose(label), c.kit, card.Seat)
	placePortrait(portrait, x)

	// A CPU that plays in a character's style changes its style with its portrait.
	if style != logic.AnyCharacter {
		portrait.Then(func() { c.kinds[c.seat] = match.Rival(c.kit.Character, c.side.Who.Grade()) })
		portrait.Note = m.Shell.Say(text.Styles[style])
		m.Items[tagIndex].Note = portrait.Note
	}
	return c.kit
}

// playerCard is what the items of a card need in order to change its player.
type playerCard struct {
	seats      *seating.Seats
	seat       int                        // the seat in the settings that the card edits
	kinds      *[logic.MaxSeats]match.Who // the kind of player at each seat
	offersCPUs bool
	side       seating.Side // the player on the card
	// kit is the kit of the player on the card.
	kit *loadout.Kit
}

// addNameTag adds the item that steps through the players, and opens a list of them when it is chosen.
func (c *playerCard) addNameTag(m *shell.MenuScene, label string) *menu.Item {
	chosen := people.Player{Person: c.side.Person, Who: c.side.Who}
	tag := menu.Choice(&m.Menu, label, &chosen, c.candidates(), c.seats.Roster.PlayerName)
	tag.Then(func() { c.setPlayer(chosen) })
	tag.Note = m.Shell.Say(text.NameTagNote)
	tag.Choose = func() {
		choice := PlayerChoice{Title: text.WhoPlays, CPUs: c.offersCPUs, kit: newcomersKit(c.side, c.kit)}
		ChoosePlayer(c.seats, choice, c.setPlayer)
	}
	return tag
}

// candidates returns who may take the card: a guest, each person who is not playing at the other seat,
// and, if CPUs are offered, each level without a style and then in the style of the card's character.
func (c *playerCard) candidates() []people.Player {
	guest := people.Player{}
	players := []people.Player{guest}

	other := match.OtherSeat(c.seat)
	saved := c.seats.Roster.People
	for i := range saved {
		atOtherSeat := c.kinds[other] == match.Human && saved[i].Name == c.seats.Settings.Profiles[other].Name
		if !atOtherSeat {
			players = append(players, people.Player{Person: saved[i].ID})
		}
	}
	if !c.offersCPUs {
		return players
	}

	for _, style := range [...]logic.Character{logic.AnyCharacter, c.kit.Character} {
		for level := 1; level <= match.CPULevels; level++ {
			players = append(players, people.Player{Who: match.Rival(style, logic.GradeOf(level))})
		}
	}
	return players
}

// setPlayer gives the card's seat to a player.
func (c *playerCard) setPlayer(p people.Player) {
	c.kinds[c.seat] = p.Who
	if p.Who == match.Human {
		c.seats.Roster.Sit(c.seat, p.Person)
	}
	c.seats.Shell.SettingsChanged()
}

// newcomersKit returns the kit for a new person who is added from a card. If the card shows a guest,
// that is the guest's whole kit. Otherwise it is a plain kit with the card's character.
func newcomersKit(shown seating.Side, kit *loadout.Kit) *loadout.Kit {
	if shown.Who == match.Human && shown.Person == people.Guest {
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

// AddGameAndDial adds the choices of game and of dial to the card that was added last.
// It returns the index of the game's item.
func AddGameAndDial(m *shell.MenuScene, game *match.Game, kit *loadout.Kit) (gameLine int) {
	sh := m.Shell
	label := shell.SeatLabel(lastCard(m).Seat)

	gameLine = len(m.Items)
	gameItem := m.GameChoice(sh.Say(text.GameOf, label), game, match.Versus)
	placeOnCard(m, gameItem, 0)

	dial := addDial(m, sh.Whose(label), kit, *game)
	placeOnCard(m, dial, 1)
	dial.Look = menu.Dial
	dial.Box.H = 112

	// A plus sign shows that the kit has a handicap besides the dial.
	if HasOtherHandicap(*kit, *game) {
		dial.Value += " +"
		dial.Note = sh.Say(text.AlsoHandicap)
	}
	return gameLine
}

// HasOtherHandicap reports whether a kit has rows of garbage or a number of colours that count in a game.
func HasOtherHandicap(kit loadout.Kit, game match.Game) bool {
	rules := game.DefaultRules(match.Versus)
	ownColours := kit.Colours > 0 && rules.Traits().Colours != nil
	return !game.Info().Races && (kit.GarbageRows > 0 || ownColours)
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
