package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// The measures of a set-up: cards, a column of pickers beside them, and pills below.
const (
	cardTop, cardWidth, cardHeight = 18, 440, 552
	cardHeading, portraitHeight    = 58, 250
	lineHeight, pickerHeight       = 46, 80
	pillTop, pillHeight            = 622, 48
)

// addCard adds a seat's card, with the choice of who has it and of their character. It returns their kit.
// With a nil who it is for a person who is alone here, and so the first seat's wherever they play.
func (m *menuScene) addCard(s *seats, card menu.Card, x int32, who *[2]match.Who) *people.Kit {
	sh := m.sh
	r := s.roster
	seat := card.Seat
	if who == nil {
		seat = 0
	}
	kinds := cmp.Or(who, &[2]match.Who{match.Human, match.Idle})
	now := r.seated(seat, kinds[seat])
	kit := r.editable(m, now)
	if style := now.Who.Style(); style != logic.AnyCharacter {
		kit.Character = style
	}
	m.placeCard(card, x, kit.Character)

	free := func(name string) bool { return kinds[1-seat] != match.Human || name != r.prefs.Profiles[1-seat].Name }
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
			r.sit(seat, p.Person)
		}
		sh.changed()
	}
	tag := menu.Choice(&m.Menu, seatLabel(card.Seat), &chosen, options, r.playerName).Then(func() { take(chosen) })
	tag.Note = sh.say(text.NameTagNote)
	tag.Choose = func() {
		choosePlayer(s, playerChoice{title: text.WhoPlays, cpus: who != nil, kit: newcomersKit(now, kit)}, take)
	}
	tag.Place(menu.NameTag, x, cardTop, cardWidth, cardHeading)
	portrait := addCharacter(m, sh.whose(seatLabel(card.Seat)), kit, card.Seat).Place(menu.Portrait, x, cardTop+cardHeading, cardWidth, portraitHeight)
	if now.Who.Style() != logic.AnyCharacter {
		portrait.Then(func() { kinds[seat] = match.Rival(kit.Character, now.Who.Grade()) }).Note = sh.say(text.Styles[kit.Character])
		m.Items[len(m.Items)-2].Note = portrait.Note
	}
	return kit
}

// newcomersKit is what a new person starts with who is added from a card: all that a guest has
// set on it, or else just the character that it shows.
func newcomersKit(shown side, kit *people.Kit) *people.Kit {
	if shown.Who == match.Human && shown.Person == people.Guest {
		return kit
	}
	return new(people.NewKit(kit.Character))
}

// addFixedCard adds the card of somebody who is not chosen here.
func (m *menuScene) addFixedCard(card menu.Card, x int32, name string, character logic.Character) {
	m.placeCard(card, x, character)
	m.Add(menu.Item{Label: seatLabel(card.Seat), Value: name}).Place(menu.NameTag, x, cardTop, cardWidth, cardHeading)
	m.Add(menu.Item{Value: m.sh.say(text.Characters[character])}).Place(menu.Portrait, x, cardTop+cardHeading, cardWidth, portraitHeight)
}

func (m *menuScene) placeCard(card menu.Card, x int32, character logic.Character) {
	card.Box = menu.Box{X: x, Y: cardTop, W: cardWidth, H: cardHeight}
	card.Character = character
	card.Title = ""
	m.Cards = append(m.Cards, card)
}

// addGameAndDial adds the two lines of the last card, and returns the place of the first.
func (m *menuScene) addGameAndDial(game *match.Game, kit *people.Kit) (gameLine int) {
	sh := m.sh
	seat := m.Cards[len(m.Cards)-1].Seat
	rules := game.DefaultRules(match.Versus)
	m.onCard(m.gameChoice(sh.say(text.GameOf, seatLabel(seat)), game, match.Versus), 0)
	dial := m.onCard(addDial(m, sh.whose(seatLabel(seat)), kit, *game), 1)
	dial.Look = menu.Dial
	dial.Box.H = 112
	if !game.Info().Races && (kit.GarbageRows > 0 || kit.Colours > 0 && rules.Traits().Colours != nil) {
		dial.Value += " +"
		dial.Note = sh.say(text.AlsoHandicap)
	}
	return len(m.Items) - 2
}

// startButton adds the last card's. The first that can be pressed becomes the page's home.
func (m *menuScene) startButton(label *text.Phrase, press func()) *menu.Item {
	if press != nil && !m.Items[m.Home].Starts {
		m.Home = len(m.Items)
	}
	card := m.Cards[len(m.Cards)-1].Box
	item := m.Button(label, press)
	item.Starts = true
	return item.Place(menu.MainPill, card.X+70, 504, cardWidth-140, pillHeight+4)
}

// pickerColumn stands the items from the first on between the cards, and numbers them from the bottom.
func (m *menuScene) pickerColumn(first int) {
	slices.Reverse(m.Items[first:])
	for i := first; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Picker, 512, 396-int32(i-first)*(pickerHeight+2), 256, pickerHeight)
	}
}

// onCard makes an item one of the lines under the last card's portrait.
func (m *menuScene) onCard(item *menu.Item, line int32) *menu.Item {
	card := m.Cards[len(m.Cards)-1].Box
	return item.Place(menu.Line, card.X+16, card.Y+cardHeading+portraitHeight+10+line*lineHeight, card.W-32, lineHeight)
}

// pillRow spreads the last items of the page evenly along its foot.
func (m *menuScene) pillRow(count int, width int32) {
	gap := min(width/10, 22)
	x := (logic.ScreenWidth + gap - int32(count)*(width+gap)) / 2
	for i := len(m.Items) - count; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Pill, x, pillTop, width, pillHeight)
		x += width + gap
	}
}
