// Package play is the scene of a match or a solo game, with its pause menu and its results.
// Start with Match. Boards is the part of it that training, lessons and replays share.
//
// A Match has two parts that can be exchanged. Its Driver says where the rounds come from and moves
// them on. Its Stakes say what the result changes and which screen follows.
//
// # Adding a kind of match
//
// Most kinds, such as a tournament, need only new Stakes:
//
//  1. In the package of the new screens, declare a type that embeds Friendly, and replace the methods
//     in which it differs. MatchOver and Results are the usual ones. Package party has an example.
//     A kind of boss fight embeds Fight instead, as those of package bosses do.
//  2. Give the screen that sets the match up a Starter, and call that with the set-up, the players and
//     the stakes.
//  3. In logic/app/screens.go, open that screen from App.screens, with App.startMatch as its Starter.
//
// A kind whose rounds are not simply dealt and stepped at this computer needs a new Driver. TakenOver
// is a short example, and package online has another. Give its screen a Maker, which is App.newMatch
// in logic/app/matches.go. The screen calls that with the driver, and then calls Match.Open.
package play

import (
	"rensa/logic"
	"rensa/logic/app/clips"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/awards"
	"rensa/logic/cause"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// MatchLinks are the means by which a match reaches the storage and other screens. Package app supplies them.
type MatchLinks struct {
	SaveReplay func(*replay.Replay) (name string)
	Watch      func(*replay.Replay)
	Review     func(recorded *replay.Replay, seat int)
	Options    func()
	Clips      *clips.Clips

	Explain func(LostRound)                                        // has the cause of a loss found, which takes a while
	Cause   func(recording *replay.Recording, seat int) cause.Kind // cause.None until it has been found
	// Weaknesses lists what a seat should practise after a round, the gravest first. It is empty until they are found.
	Weaknesses func(recording *replay.Recording, seat int) []cause.Kind
}

// Starter opens a match for the given stakes, with a Local driver.
type Starter func(setup match.Setup, sides [logic.MaxSeats]seating.Side, stakes Stakes)

// Maker makes a match with the given driver and the usual stakes. The caller opens it.
type Maker func(setup match.Setup, driver Driver) *Match

// Match is the scene of a match or a solo game, with its rematches.
type Match struct {
	Boards
	Driver Driver
	Links  MatchLinks
	Sides  [logic.MaxSeats]seating.Side // who plays at each seat

	Runner     match.Runner          // steps the current round; unused online
	Recording  *replay.Recording     // the current round's inputs
	Recorded   *replay.Replay        // the rounds of the match so far, or nil
	MatchesWon [logic.MaxSeats]int32 // how many matches each seat has won against the other
	Figures    awards.Figures        // what the seats have done in this match; see countFigures

	stakes     Stakes
	sharing    seating.Sharing             // the devices of each board
	chosen     match.Setup                 // the set-up before the people's names and handling went in
	bestRounds [logic.MaxSeats]people.Feat // each seat's best chain and score in this match
	lostRounds []LostRound                 // those of this match that have not been explained
	entered    people.ID                   // this match in the records, from EnterResult until its losses are handed over
	followed   people.ID                   // the last match that FollowResult was told of
}

// New returns a match that has not been opened yet.
func New(seats *seating.Seats, setup match.Setup, driver Driver, stakes Stakes, links MatchLinks) *Match {
	m := &Match{Boards: NewBoards(seats, setup), Driver: driver, Links: links, stakes: stakes, chosen: setup}
	m.Sides = seats.Roster.Sides(&setup)
	return m
}

// Open begins the first round and shows the match.
func (m *Match) Open() {
	m.Seats.PlayOn()
	m.Driver.NextRound(m)
	m.sharing = m.Seats.HandOut(m.Setup, m.Sides)
	m.Shell.Push(m)
}

// Update implements shell.Scene.
func (m *Match) Update(in *input.Tick) {
	m.Moved = false
	m.Driver.Control(m, in)
}

// Refresh implements shell.Scene.
func (m *Match) Refresh() []shell.Action {
	m.Shell.LabelArena(&m.Arena)
	m.Driver.Describe(m)
	return append(m.skipActions(), m.stakes.Describe(m)...)
}

// Resume implements shell.Game.
func (m *Match) Resume() { m.Driver.Unpause(m) }

// Occupant implements seating.Lineup.
func (m *Match) Occupant(seat int) (seating.Side, bool) {
	return m.presentSide(seat), seat < m.Setup.Boards()
}

// Sharing implements seating.Lineup.
func (m *Match) Sharing() *seating.Sharing { return &m.sharing }

// Rematch plays again, if the driver and the stakes allow it.
func (m *Match) Rematch() { m.Driver.Rematch(m) }

// startOver leaves the match that is on, and begins another with the same players.
func (m *Match) startOver() {
	m.Leave()
	m.Tally = match.Tally{}
	m.Figures = awards.Figures{}
	m.Recorded = nil
	m.bestRounds = [logic.MaxSeats]people.Feat{}
	m.Driver.NextRound(m)
	m.sharing = m.Seats.HandOut(m.Setup, m.Sides)
	m.Shell.PopTo(m)
}

// restartAtOnce starts over without a question, and skips all but the last beat of the countdown.
func (m *Match) restartAtOnce() {
	m.Rematch()
	for m.Round.Clock() < -match.CountdownBeat-1 {
		m.Round.Step(match.Pads{}, nil)
		m.Recording.Note(m.Round, match.Pads{})
	}
}

// restartsAtOnce reports whether the input asks for a restart that needs no question.
func (m *Match) restartsAtOnce(in *input.Tick) bool {
	return in.Pressed(logic.Restart|logic.Extra) && m.stakes.QuickRestart(m)
}

// UpdateSides looks up again who plays at each seat, since that can be changed in the pause menu.
func (m *Match) UpdateSides() {
	for seat := range m.Setup.Boards() {
		m.Sides[seat] = m.presentSide(seat)
	}
}

// presentSide returns who is to play the next round at a seat.
func (m *Match) presentSide(seat int) seating.Side {
	who := m.Sides[seat]
	if who.Seat != seating.NoSeat {
		return m.Seats.Roster.Seated(who.Seat, who.Who)
	}
	if entrant, found := m.stakes.Entrant(seat); found {
		return entrant
	}
	return who
}

// RenewDials gives the next match the handicap dials that the players have now.
func (m *Match) RenewDials() { m.Seats.Roster.FitDials(&m.chosen, m.Sides) }

// ShowControls fills in the name of each person's device, and the buttons that play on it.
// The function slotOf returns the input slot of a seat's device.
func (m *Match) ShowControls(slotOf func(seat int) int) {
	for i, seat := range m.Setup.Playing() {
		if seat.Who == match.Human {
			slot := slotOf(i)
			m.Devices[i] = m.Seats.DeviceAt(i, slot)
			m.Controls[i] = m.Seats.GamePrompts(slot, &seat.Rules)
		}
	}
}

// Live reports whether pieces are falling.
func (m *Match) Live() bool { return !m.Round.Over && m.Round.Clock() >= 0 }

// Deliberate reports whether a press after the round is a choice, and not a move by somebody who is still playing.
func (m *Match) Deliberate(in *input.Tick) bool {
	return m.SinceOver >= shell.AfterglowTicks || !in.Playing()
}

// CutsShort reports whether somebody asks to see no more of the round's end.
func (m *Match) CutsShort(in *input.Tick) bool {
	pressed := in.Confirm || in.Back
	return pressed && m.Deliberate(in) || in.Pointer.Clicked
}

// NextRoundDue reports whether the end of a round has been shown for long enough.
func (m *Match) NextRoundDue(in *input.Tick) bool {
	return m.SinceOver >= shell.NextRoundTicks || in.Confirm && m.Deliberate(in)
}

// Linger plays one tick of the time after the last round, while its boards are still shown.
func (m *Match) Linger(in *input.Tick) {
	m.SinceOver++
	m.Moved = true
	m.stakes.Linger(m, in)
}
