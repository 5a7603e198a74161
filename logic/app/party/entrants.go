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
	m.Hook = func(*input.Tick) bool {
		s.followPads(true)
		return false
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
		card.Device, card.DeviceName = s.ownDevice(s.side(number))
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
	isPresent := func(id people.ID) bool {
		evening := s.roster.Evening()
		return evening.State().Standings[evening.Number(people.Player{Person: id})].Present
	}
	choice := widgets.PlayerChoice{Title: text.WhoPlays, CPUs: true, Busy: isPresent}
	add := m.Button(text.AddSomebody, func() { widgets.ChoosePlayer(s.Seats, choice, s.join) })
	add.Look = menu.PageOwn
	add.Box = box
	view.EveningOf(&m.Menu).Vacancy = &view.Vacancy{Box: box, Words: add.Label, Hint: s.Shell.Say(text.PressToEnter)}
}

// ownDevice says what an entrant has to play on, whoever they will meet.
func (s *Screen) ownDevice(side seating.Side) (view.Device, string) {
	if side.Who != match.Human {
		return view.CPUDevice, s.Shell.Say(text.CPUEntrant)
	}
	for seat, held := range s.currentHolders() {
		if held.hasPad && held.Player == side.Player {
			return view.PadDevice, s.Shell.DeviceName(s.Seats.PadOf(seat))
		}
	}
	return view.KeysDevice, s.Shell.Say(text.SharesDevice)
}

// faces are the characters of CPUs that have no style of their own, by level.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

// join adds somebody who was chosen from a list. A saved person brings their own kit, and anybody else is given one.
func (s *Screen) join(player people.Player) {
	evening := s.roster.Evening()
	if side, found := s.waitingGuest(); found && player == (people.Player{}) {
		s.enter(s.newEntrant(side, evening.Present()))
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

// openEntrant lets an entrant change their game and their kit, or leave.
func (s *Screen) openEntrant(number int) {
	s.Shell.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = s.name(number)
		game := s.games([]int{number})[0]
		s.addOwnGame(m, number, game)
		widgets.AddKitAgainst(m, s.Seats, s.side(number), s.rivals(number), game)
		m.Button(text.Leave, func() {
			s.Shell.Pop()
			s.leave(number)
		})
		m.BackButton()
	})
}

// rivals returns all whom an entrant may meet.
func (s *Screen) rivals(number int) []seating.Side {
	isOwn := func(other int) bool { return other == number }
	return s.sides(slices.DeleteFunc(s.roster.Evening().State().Present(), isOwn))
}

// addOwnGame adds an entrant's choice among the games that can face each other.
func (s *Screen) addOwnGame(m *shell.MenuScene, number int, game match.Game) {
	games := slices.DeleteFunc(match.Games(match.Versus), func(g match.Game) bool { return g.Info().Races })
	item := menu.Choice(&m.Menu, s.Shell.Say(text.Game), &game, games, s.Shell.GameName)
	item.Then(func() { s.setGame(game, number) })
	if game.Info().Races {
		item.Disabled = true
		m.Note = s.Shell.Say(text.RaceTogether)
	}
}

// leave takes an entrant out of the evening. Before the first match, it is as if they had never come.
func (s *Screen) leave(number int) {
	evening := s.roster.Evening()
	if evening.State().Matches == 0 {
		isLeaver := func(e people.Entrant) bool { return e.Player == evening.Entrant(number).Player }
		s.keep(evening.Drawn(slices.DeleteFunc(evening.Present(), isLeaver)))
		return
	}

	s.take(turns.Step{Leave: number})
	if s.roster.Evening().State().Over() {
		s.Shell.Pop() // The page below has the ceremony.
	}
}
