// Package versus is the set-up of a match between two at this computer. Start with Screen.
package versus

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// AwayTicks is how long a seat that is not ready must have been still before the other may start without it.
const AwayTicks = 2 * logic.TicksPerSecond

// Screen sets a match up. Its two entries in the title menu remember their own players, and
// that for two people has a cursor for each.
type Screen struct {
	*widgets.VersusTerms
	who     *[logic.MaxSeats]match.Who
	links   Links
	cursors *seatCursors // if each seat has its own

	starts [logic.MaxSeats]int  // each card's last item
	ready  [logic.MaxSeats]bool // and waits for the other
}

// Open shows the set-up.
func (v *Screen) Open(title *text.Phrase) {
	m := v.Shell.OpenMenu(title, v.page)
	m.Cursor = v.starts[0]
	m.Other = v.starts[1]
	if v.who == &v.Settings.Versus.Friends {
		m.Twin = true
		v.cursors = &seatCursors{seats: v.Seats, home: v.starts}
		m.Hook = func(in *input.Tick) bool {
			v.cursors.update(m, in)
			return true
		}
	}
	v.Shell.Refresh()
}

func (v *Screen) sides() (sides [logic.MaxSeats]seating.Side) {
	for seat, who := range v.who {
		sides[seat] = v.Seats.Roster.Seated(seat, who)
	}
	return sides
}

func (v *Screen) page(m *shell.MenuScene) {
	sh := v.Shell
	r := v.Seats.Roster
	sides := v.sides()
	setup := v.Setup(sides, v.Settings.Versus.Games)
	pair := [2]people.Player{sides[0].Player, sides[1].Player}
	m.Shape, m.Stage = menu.Cards, cmp.Or(v.Settings.Stage, *v.links.NextStage)
	v.addSeat(m, &setup, 0, 40)
	v.addSeat(m, &setup, 1, 800)

	tally := r.Tally(pair)
	if tally != [2]int32{} {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}
	m.BackButton()
	m.Button(text.SwapSeats, func() {
		slices.Reverse(v.who[:])
		v.Seats.Swap()
	})
	m.Button(text.ResetTally, func() {
		sh.Ask(text.ResetQuestion, text.ResetTally, func() {
			r.Commit(people.Change{ResetTally: &pair})
			sh.Pop()
		})
	}).Disabled = tally == [2]int32{}
	m.Button(text.TakeTurns, v.links.TakeTurns)
	m.PillRow(4, 250)
	m.Button(text.More, v.OpenMore).Place(menu.Pill, 540, 506, 200, shell.PillHeight)

	// These come last, as their number changes under the other cursor.
	first := len(m.Items)
	v.AddTerms(m, v.Settings.Versus.Games)
	widgets.PickerColumn(m, first)
	if setup.Check() != nil {
		v.lockStarts(m, sh.Say(text.RaceAlone))
	}
}

// lockStarts keeps the match from starting, and shows the reason wherever the cursors are.
func (v *Screen) lockStarts(m *shell.MenuScene, reason string) {
	for _, start := range v.starts {
		m.Items[start].Disabled = true
	}
	for i := range m.Items {
		m.Items[i].Note = reason
	}
}

func (v *Screen) addSeat(m *shell.MenuScene, setup *match.Setup, seat int, x int32) {
	sh := v.Shell
	games := &v.Settings.Versus.Games
	card := menu.Card{Seat: seat}
	if level := v.who[seat].Level(); level > 0 {
		card.Device = sh.Say(text.LevelNames[level-1])
	} else if v.who[seat] == match.Human && m.Twin {
		card.Device = sh.DeviceName(v.Seats.SlotOf(seat))
	} else if v.who[seat] == match.Human {
		card.Device = sh.DeviceName(v.Seats.SlotIn(setup, seat))
	}
	kit := widgets.AddCard(m, v.Seats, card, x, v.who)
	line := widgets.AddGameAndDial(m, &games[seat], kit)
	m.Items[line].Then(func() {
		if v.who[match.OtherSeat(seat)] != match.Human && (games[0].Info().Races || games[1].Info().Races) {
			games[match.OtherSeat(seat)] = games[seat] // a CPU comes along to a race, and back
		}
	})

	v.starts[seat], v.ready[seat] = len(m.Items), v.ready[seat] && !v.away(m, seat)
	start := widgets.StartButton(m, text.Start, func() { v.press(m) })
	if v.ready[seat] {
		start.Label, start.Note = sh.Say(text.Ready), sh.Say(text.WaitingFor, v.Seats.Name(match.OtherSeat(seat)))
	} else if v.away(m, 0) || v.away(m, 1) {
		start.Label = sh.Say(text.AskReady)
		start.Look = menu.Pill
	}
}

// away reports whether a seat's person is busy with something else than starting.
func (v *Screen) away(m *shell.MenuScene, seat int) bool {
	return m.Twin && v.who[seat] == match.Human && !slices.Contains(v.starts[:], m.CursorOf(seat))
}

// press starts the match, unless the other seat is still choosing.
func (v *Screen) press(m *shell.MenuScene) {
	if other := match.OtherSeat(m.Hand); v.away(m, other) && (!v.ready[m.Hand] || m.Age-v.cursors.usedAt[other] < AwayTicks) {
		v.ready[m.Hand] = true
		return
	}
	v.ready = [logic.MaxSeats]bool{}
	v.start()
}

// OpenMore offers what is changed less often.
func (v *Screen) OpenMore() {
	sh := v.Shell
	choice := &v.Settings.Versus
	sh.OpenMenu(text.MoreTitle, func(m *shell.MenuScene) {
		setup := v.Setup(v.sides(), choice.Games)
		m.Toggle(text.MoveDial, &choice.MoveDial).Note = sh.Say(text.MoveDialNote)
		m.Button(text.OtherHandicaps, v.OpenHandicap)
		m.Button(text.Seats, func() { seating.OpenMenu(sh, v.Seats) })
		v.AddOverrides(m, &setup)
		m.BackButton()
	})
}

// OpenHandicap offers the handicaps other than the dial.
func (v *Screen) OpenHandicap() {
	v.Shell.OpenMenu(text.Handicap, func(m *shell.MenuScene) {
		m.Note = v.Shell.Say(text.HandicapNote)
		for seat, who := range v.sides() {
			widgets.AddHandicap(m, v.Shell.Whose(cmp.Or(v.Seats.Roster.SideName(who), shell.SeatLabel(seat))), v.Seats.Roster.Editable(m, who), v.Settings.Versus.Games[seat])
		}
		m.BackButton()
	})
}

func (v *Screen) start() {
	sides := v.sides()
	v.links.Start(v.Setup(sides, v.Settings.Versus.Games), sides, challenge{versus: v})
}

// Links lead from the set-up to the rest of the game.
type Links struct {
	Start     play.Starter
	TakeTurns func()
	NextStage *logic.Stage // that a match gets unless one is chosen
}

// New returns the set-up for one of the settings' pairs of players.
func New(terms *widgets.VersusTerms, who *[logic.MaxSeats]match.Who, links Links) *Screen {
	return &Screen{VersusTerms: terms, who: who, links: links}
}
