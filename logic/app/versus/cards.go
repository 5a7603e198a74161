package versus

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// This file adds the items of the cards.

// These are the measures of a card, in pixels of the screen.
const (
	cardLeft   = 21
	cardTop    = 354
	cardWidth  = 296
	cardHeight = 296
	cardPitch  = 314
)

// partBoxes holds where each part stands on a card of a player who may have a team.
var partBoxes = [view.CardParts]menu.Box{
	view.NamePart:     {X: 4, Y: 4, W: 288, H: 40},
	view.PortraitPart: {X: 48, Y: 56, W: 200, H: 126},
	view.LeavePart:    {X: 254, Y: 58, W: 34, H: 34},
	view.GamePart:     {X: 6, Y: 204, W: 86, H: 84},
	view.DialPart:     {X: 96, Y: 204, W: 104, H: 84},
	view.TeamPart:     {X: 204, Y: 204, W: 86, H: 84},
}

// These are the places of the parts that stand elsewhere in a duel, beside a drop set, and on an empty card.
var (
	duelGameBox      = menu.Box{X: 10, Y: 204, W: 134, H: 84}
	duelDialBox      = menu.Box{X: 152, Y: 204, W: 134, H: 84}
	asidePortraitBox = menu.Box{X: 166, Y: 94, W: 124, H: 88}
	joinBox          = menu.Box{X: 16, Y: 48, W: 264, H: 162}
	addCPUBox        = menu.Box{X: 24, Y: 226, W: 248, H: 48}
)

func cardBox(index int) menu.Box {
	return menu.Box{X: cardLeft + int32(index)*cardPitch, Y: cardTop, W: cardWidth, H: cardHeight}
}

// placeParts stands the items that were added last on a card, each in its box from the card's corner.
func (s *Screen) placeParts(index int, boxes [view.CardParts]menu.Box) {
	corner := cardBox(index)
	for part, box := range boxes {
		item := &s.menu.Items[view.CardItem(index, part)]
		item.Place(menu.PageOwn, corner.X+box.X, corner.Y+box.Y, box.W, box.H)
	}
}

// addEmptyCard adds a card that invites a person or a CPU.
func (s *Screen) addEmptyCard(index int) {
	m := s.menu
	s.lineup().Cards[index] = view.SeatCard{Box: cardBox(index), Seat: -1, Cursor: view.NoCursor}
	for part := range view.CardParts {
		switch part {
		case view.NamePart:
			join := m.Button(text.PressAnyButton, s.joinOnKeys)
			join.Note = s.Shell.Say(text.JoinNote)
		case view.GamePart:
			m.Button(text.AddCPU, s.addCPU)
		default:
			m.Add(menu.Item{})
		}
	}

	boxes := partBoxes
	boxes[view.NamePart] = joinBox
	boxes[view.GamePart] = addCPUBox
	s.placeParts(index, boxes)
}

// addCard adds a player's card.
func (s *Screen) addCard(index int, setup *match.Setup) {
	s.describeCard(index, setup)
	s.addName(index)
	s.addPortrait(index)
	s.addLeave(index)
	s.addGame(index)
	s.addDial(index, setup)
	s.addTeam(index)

	boxes := partBoxes
	if !s.offersTeams() {
		boxes[view.GamePart] = duelGameBox
		boxes[view.DialPart] = duelDialBox
	}
	if s.lineup().Cards[index].Build != nil {
		boxes[view.PortraitPart] = asidePortraitBox
	}
	s.placeParts(index, boxes)
}

// describeCard fills in what a card shows besides its items.
func (s *Screen) describeCard(index int, setup *match.Setup) {
	m := s.menu
	c := s.cards[index]
	seat := setup.Seats[index]
	shown := view.SeatCard{
		Box:       cardBox(index),
		Seat:      -1,
		Character: s.characterOf(c),
		Game:      seat.Rules.Game,
		Dial:      cmp.Or(seat.Dial, match.EvenDial),
		Team:      seat.Team,
		Cursor:    view.NoCursor,
	}
	shown.Device, shown.Caption = s.deviceOf(c, s.sharing().Grips[index])
	if c.isPerson() {
		shown.Seat = c.seat
		shown.Naming = s.Seats.Choosing(c.seat)
		shown.Ready = s.hands[c.seat].ready
	}
	if character, hovers := s.hovered(c.seat); hovers {
		shown.Character = character
	}
	shown.Outfit = s.Seats.Roster.Outfit(s.sideOf(c).Player, shown.Character)
	seat.Character = shown.Character
	shown.Build = widgets.BuildOf(s.Shell, seat)
	if s.cursorSeats().Has(c.seat) {
		shown.Cursor, shown.Opened = m.CursorOf(c.seat)
		// A click needs no opening, so a value shows its arrows as soon as the mouse is on it.
		shown.Opened = shown.Opened || (c.seat == m.Hand && shown.Cursor == s.pointedAt)
	}
	s.lineup().Cards[index] = shown
}

// addName adds the head of a card. A person's opens the list of names, and a CPU's steps through the levels: first
// without a style, and then in the style of its character.
func (s *Screen) addName(index int) {
	c := &s.cards[index]
	label := shell.SeatLabel(index)
	if c.isPerson() {
		seat := c.seat
		s.menu.Add(menu.Item{
			Label:  label,
			Value:  s.name(index),
			Note:   s.Shell.Say(text.ChooseNameNote),
			Choose: func() { s.askName(seat) },
		})
		return
	}

	var cpus []match.Who
	for _, style := range [...]logic.Character{logic.AnyCharacter, s.characterOf(*c)} {
		for level := 1; level <= match.CPULevels; level++ {
			cpus = append(cpus, match.Rival(style, logic.GradeOf(level)))
		}
	}
	item := menu.Choice(&s.menu.Menu, label, &c.who, cpus, s.Shell.WhoName).Then(s.remember)
	item.Note = cmp.Or(s.styleNote(*c), s.Shell.Say(text.LevelNote))
}

// styleNote says how a CPU with a character's style plays, and is empty for any other player.
func (s *Screen) styleNote(c card) string {
	if c.who.Style() == logic.AnyCharacter {
		return ""
	}
	return s.Shell.Say(text.Styles[c.who.Style()])
}

// characterOf returns a card's character. A CPU that plays in a character's style is that character.
func (s *Screen) characterOf(c card) logic.Character {
	return cmp.Or(c.who.Style(), s.Seats.Roster.Kit(s.sideOf(c)).Character)
}

// setCharacter changes a card's character, and with it the style of a CPU that has one.
func (s *Screen) setCharacter(index int, character logic.Character) {
	c := &s.cards[index]
	s.Seats.Roster.SetCharacter(s.sideOf(*c), character)
	if c.who.Style() != logic.AnyCharacter {
		c.who = match.Rival(character, c.who.Grade())
		s.remember()
	}
}

func (s *Screen) addPortrait(index int) {
	character := s.characterOf(s.cards[index])
	label := s.Shell.Whose(shell.SeatLabel(index))(text.Character)
	name := func(c logic.Character) string { return s.Shell.Say(text.Characters[c]) }
	item := menu.Choice(&s.menu.Menu, label, &character, widgets.Cast, name)
	item.Note = s.styleNote(s.cards[index])
	item.Then(func() {
		s.setCharacter(index, character)
		s.Shell.Greet(index, character)
	})
}

// addLeave adds the button that empties a card. The last card cannot be emptied.
func (s *Screen) addLeave(index int) {
	item := s.menu.Add(menu.Item{Label: s.Shell.Whose(shell.SeatLabel(index))(text.SitOut)})
	if len(s.cards) > 1 {
		item.Note = s.Shell.Say(text.SitOutNote, s.name(index))
		item.Choose = func() { s.remove(index) }
	}
}

// addGame adds the choice of a card's game. In a mode with only one game, the item just names that.
func (s *Screen) addGame(index int) {
	seat := s.cards[index].seat
	label := s.Shell.Say(text.GameOf, shell.SeatLabel(index))
	game := &s.mode.games[seat]
	if len(s.mode.offered) == 1 {
		s.menu.Add(menu.Item{Label: label, Value: s.Shell.GameName(*game)})
		return
	}
	item := menu.Choice(&s.menu.Menu, label, game, s.mode.offered, s.Shell.GameName)
	item.Then(func() { s.bringCPUsAlong(seat) })
}

// addDial adds the handicap with which a card's player meets their rivals.
func (s *Screen) addDial(index int, setup *match.Setup) {
	sides := s.sides()
	rivals := seating.Rivals(setup, sides, index)
	seat := &setup.Seats[index]
	label := s.Shell.Whose(shell.SeatLabel(index))
	item := widgets.AddDialAgainst(s.menu, s.Seats, label, sides[index], rivals, &seat.Rules)
	if s.mode.together && seat.Dial == match.Little {
		item.Note = s.Shell.Say(text.LittleInFight)
	}

	// A plus sign shows that the player has a handicap besides the dial.
	if widgets.HasOtherHandicap(s.Seats.Roster.Kit(sides[index]), &seat.Rules) {
		item.Detail = "+"
		item.Note += " " + s.Shell.Say(text.AlsoUnderRules)
	}
}

func (s *Screen) addTeam(index int) {
	if !s.offersTeams() {
		s.menu.Add(menu.Item{})
		return
	}
	label := s.Shell.Whose(shell.SeatLabel(index))(text.TeamChoice)
	chosen := s.presentTeams()
	team := &chosen[index]
	item := menu.Choice(&s.menu.Menu, label, team, menu.Span(match.NoTeam, match.Bolt), s.Shell.TeamName)
	item.Note = s.Shell.Say(text.TeamNote)
	item.Then(func() { s.setTeams(chosen) })
	if *team == match.NoTeam {
		item.Value = s.Shell.Say(text.WithoutTeam)
	}
}

// deviceOf returns the kind of device that a card shows, and the words under its character.
func (s *Screen) deviceOf(c card, grip seating.Grip) (device view.Device, caption string) {
	switch {
	case c.who.Level() > 0:
		return view.CPUDevice, s.Shell.Say(text.LevelNames[c.who.Level()-1])
	case !c.isPerson():
		return view.CPUDevice, ""
	case s.people().Count() == 1 && s.pads[c.seat] == 0:
		return view.KeysDevice, ""
	case s.pads[c.seat] != 0:
		return view.PadDevice, ""
	case s.Seats.GripSlot(grip) >= input.FirstPad:
		return view.PadDevice, s.Seats.DeviceLabel(grip)
	}
	return view.KeysDevice, s.Seats.DeviceLabel(grip)
}
