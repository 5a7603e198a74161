package party

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/input"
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

	for i, number := range present {
		card := s.card(s.entrant(number), s.seatOf(number))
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
