package party

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// padStrip is where the entrants' page lists the pads, beside its heading.
var padStrip = menu.Box{X: 370, Y: 26, W: 880, H: 56}

// ShowEntrants opens the page on which people join and leave an evening.
func (s *Screen) ShowEntrants() {
	m := s.Shell.OpenMenu(text.JoinOrLeave, s.entrantsPage)
	m.Hook = func(in *input.Tick) bool {
		pointedAt := m.Items[m.Cursor].Label
		usedUp := s.keepUp(in, true)

		// The cursor stays with its item as cards come and go.
		isPointedAt := func(item menu.Item) bool { return item.Label == pointedAt }
		if index := slices.IndexFunc(m.Items, isPointedAt); index >= 0 && !isPointedAt(m.Items[m.Cursor]) {
			m.Cursor = index
			s.Shell.Invalidate()
		}
		return usedUp
	}
}

// entrantsPage has a card for each entrant, and an empty one while there is room for more.
func (s *Screen) entrantsPage(m *shell.MenuScene) {
	m.Shape = menu.Standings
	m.Wallpaper = appearance.PinkWallpaper
	m.Content = &view.Evening{}
	s.Seats.AddStrip(m, padStrip)

	state := s.roster.Evening().State()
	present := slices.Sorted(slices.Values(state.Present()))
	hasRoom := len(present) < turns.MostPresent && !state.Over()
	cards := len(present)
	if hasRoom {
		cards++
		s.addVacancy(m, cardBox(len(present), cards))
	}

	for i, game := range s.games(present) {
		number := present[i]
		card := s.card(s.entrant(number), game, s.roster.Dial(s.side(number), s.rivals(number)))
		card.Box = cardBox(i, cards)
		card.Device, card.DeviceName = s.ownDevice(number)
		view.EveningOf(&m.Menu).Cards = append(view.EveningOf(&m.Menu).Cards, card)
		m.Add(menu.Item{
			Label:  card.Name,
			Note:   s.Shell.Say(text.EntrantNote),
			Look:   menu.PageOwn,
			Box:    card.Box,
			Choose: func() { s.openEntrant(number) },
		})
	}

	m.Home = len(m.Items)
	done := m.Button(text.Done, s.Shell.Pop)
	done.Starts = true
	m.PillRow(1, view.EntrantCardWidth)
}

// cardBox places one of the page's cards. They stand in rows of four, in the middle of the screen.
func cardBox(index, cards int) menu.Box {
	const (
		columns = 4
		across  = view.EntrantCardWidth + view.EntrantCardGap
		down    = view.EntrantCardHeight + view.EntrantCardGap
	)
	box := menu.Box{Y: view.NextUpBox.Y, W: view.EntrantCardWidth, H: view.EntrantCardHeight}
	box.X = (logic.ScreenWidth + view.EntrantCardGap - across*int32(min(cards, columns))) / 2
	box.X += across * int32(index%columns)
	box.Y += down * int32(index/columns)
	if cards <= columns {
		box.H = view.NextUpBox.H
	}
	return box
}

// addVacancy adds the empty card, which opens a list of those who could enter.
func (s *Screen) addVacancy(m *shell.MenuScene, box menu.Box) {
	isPresent := func(id people.ID) bool { return s.roster.Evening().IsPresent(people.Player{Person: id}) }
	choice := widgets.PlayerChoice{Title: text.WhoPlays, CPUs: true, Busy: isPresent}
	add := m.Button(text.AddSomebody, func() { widgets.ChoosePlayer(s.Seats, choice, s.join) })
	add.Look = menu.PageOwn
	add.Box = box
	view.EveningOf(&m.Menu).Vacancy = &view.Vacancy{Box: box, Words: add.Label, Hint: s.Shell.Say(text.PressToEnter)}
}

// ownDevice says what an entrant has to play on, whoever they will meet.
func (s *Screen) ownDevice(number int) (view.Device, string) {
	if s.side(number).Who != match.Human {
		return view.CPUDevice, s.Shell.Say(text.CPUEntrant)
	}
	if seat := s.padSeat(number); seat < seating.SofaSeats {
		return view.PadDevice, s.Shell.DeviceName(s.Seats.PadOf(seat))
	}
	return view.KeysDevice, s.Shell.Say(text.SharesDevice)
}

// faces are the characters of CPUs that have no style of their own, by level.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

// join adds somebody who was chosen from a list. A saved person brings their own kit, and anybody else is given one.
func (s *Screen) join(player people.Player) {
	evening := s.roster.Evening()
	if side, found := s.waitingGuest(); found && player == (people.Player{}) {
		s.enter(s.padEntrant(side.Seat, evening.Present()))
		return
	}
	if player.Person != people.Guest {
		s.enter(s.newEntrant(seating.Side{Player: player, Seat: seating.NoSeat}, evening.Present()))
		return
	}

	side := seating.Side{Player: evening.Unnamed(player.Who), Seat: seating.NoSeat}
	entrant := s.newEntrant(side, evening.Present())
	entrant.Kit = loadout.NewKit(s.freeCharacter())
	if level := player.Who.Level(); level > 0 {
		entrant.Kit.Character = cmp.Or(player.Who.Style(), faces[level-1])
	}
	s.enter(entrant)
}

// freeCharacter returns a character that no entrant has.
func (s *Screen) freeCharacter() logic.Character {
	free := slices.Clone(widgets.Cast)
	for _, number := range s.roster.Evening().State().Present() {
		taken := s.entrant(number).Character
		free = slices.DeleteFunc(free, func(c logic.Character) bool { return c == taken })
	}
	if len(free) == 0 {
		return widgets.Cast[0]
	}
	return free[0]
}

// newEntrant returns a side as an entrant. They bring the game that they have in the versus set-up, except that they
// race if the others do, and only then.
func (s *Screen) newEntrant(side seating.Side, others []people.Entrant) people.Entrant {
	game := s.Settings.Versus.Games[0]
	if side.Seat >= 0 && side.Seat < len(s.Settings.Versus.Games) {
		game = s.Settings.Versus.Games[side.Seat]
	}
	if race, races := s.race(others); races {
		game = race
	} else if game.Info().Races && len(others) > 0 {
		game = s.ownGame(others[0])
	}
	return people.Entrant{Player: side.Player, Kit: s.roster.Kit(side), Game: &game}
}

// enter adds an entrant to the evening, or says why it cannot. Before the first match, they are part of the draw.
func (s *Screen) enter(entrant people.Entrant) {
	next := s.roster.Evening().Clone()
	if next.State().Matches == 0 {
		s.keep(next.Drawn(append(next.Present(), entrant)))
		return
	}
	err := next.Join(entrant)
	if !s.Shell.Failed(text.CannotJoin, err) {
		s.keep(next)
	}
}
