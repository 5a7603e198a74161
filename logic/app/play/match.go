// Package play is the scene of a match or a solo game, with its pause menu and its results.
//
// A Match has two parts that can be exchanged. Its Driver makes the rounds and moves them on, and
// its Stakes say what the result is for. A new kind of match is one new type of either.
// Start with Match. Boards is the part of it that training, lessons and replays share.
package play

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// MatchLinks lead from a match to the rest of the game.
type MatchLinks struct {
	SaveReplay func(*replay.Replay) (name string)
	Watch      func(*replay.Replay)
	Review     func(recorded *replay.Replay, seat int)
	Options    func()
}

// Starter begins a match that is played at this computer.
type Starter func(setup match.Setup, sides [logic.MaxSeats]seating.Side, stakes Stakes)

// Maker makes a match that another driver moves on, and leaves it to the caller to open.
type Maker func(setup match.Setup, driver Driver) *Match

// Match is the scene of a match or a solo game, with its rematches.
type Match struct {
	Boards
	Driver Driver
	Links  MatchLinks
	Sides  [logic.MaxSeats]seating.Side // who plays at each seat

	Runner     match.Runner          // of the round, if this computer steps it
	Recording  *replay.Recording     // of the round
	Recorded   *replay.Replay        // the rounds of the match so far, or nil
	MatchesWon [logic.MaxSeats]int32 // by each seat

	stakes Stakes
	chosen match.Setup // as it was before the people's names and auto-repeat went in
	feats  [logic.MaxSeats]people.Feat
}

// New returns a match that has not been opened yet.
func New(seats *seating.Seats, setup match.Setup, driver Driver, stakes Stakes, links MatchLinks) *Match {
	return &Match{Boards: NewBoards(seats, setup), Driver: driver, Links: links, stakes: stakes, chosen: setup}
}

// Open begins the first round and shows the match.
func (p *Match) Open() {
	p.Seats.PlayOn()
	p.Driver.NextRound(p)
	p.Shell.Push(p)
}

// Update implements shell.Scene.
func (p *Match) Update(in *input.Tick) {
	p.Moved = false
	p.Driver.Control(p, in)
}

// Refresh implements shell.Scene.
func (p *Match) Refresh() []shell.Action {
	p.Shell.LabelArena(&p.Arena)
	p.Driver.Describe(p)
	return p.stakes.Describe(p)
}

// Resume implements shell.Game.
func (p *Match) Resume() { p.Driver.Unpause(p) }

// Occupant implements seating.Lineup.
func (p *Match) Occupant(seat int) (seating.Side, bool) { return p.stakes.Entrant(seat) }

// Rematch plays again, if the driver and the stakes allow it.
func (p *Match) Rematch() { p.Driver.Rematch(p) }

// startOver leaves the match that is on, and begins another with the same players.
func (p *Match) startOver() {
	p.Leave()
	p.Tally = match.Tally{}
	p.Recorded = nil
	p.feats = [logic.MaxSeats]people.Feat{}
	p.Driver.NextRound(p)
	p.Shell.PopTo(p)
}

// restartAtOnce asks nothing, and leaves only the last beat of the countdown.
func (p *Match) restartAtOnce() {
	p.Rematch()
	for p.Round.Clock() < -match.CountdownBeat-1 {
		p.Round.Step(match.Pads{}, nil)
		p.Recording.Note(p.Round, match.Pads{})
	}
}

// restartsAtOnce reports whether the input asks for a restart that needs no question.
func (p *Match) restartsAtOnce(in *input.Tick) bool {
	return in.Pressed(logic.Restart|logic.Extra) && p.stakes.QuickRestart(p)
}

// UpdateSides keeps up with names that were given in the pause menu.
func (p *Match) UpdateSides() {
	for seat, who := range p.Sides {
		if who.Seat != seating.NoSeat {
			p.Sides[seat] = p.Seats.Roster.Seated(who.Seat, who.Who)
		} else if entrant, found := p.stakes.Entrant(seat); found {
			p.Sides[seat] = entrant
		}
	}
}

// RenewDials gives the next match the dials that the players' kits have now.
func (p *Match) RenewDials() {
	for seat, who := range p.Sides {
		p.chosen.Seats[seat].Dial = p.Seats.Roster.Kit(who).Dial
	}
}

// ShowControls names the device of each person's seat, and how it plays.
func (p *Match) ShowControls(slotOf func(seat int) int) {
	for i, seat := range p.Setup.Playing() {
		if seat.Who == match.Human {
			slot := slotOf(i)
			p.Devices[i] = p.Shell.DeviceName(slot)
			p.Controls[i] = p.Seats.GamePrompts(slot, &seat.Rules)
		}
	}
}

// Live reports whether pieces are falling.
func (p *Match) Live() bool { return !p.Round.Over && p.Round.Clock() >= 0 }

// Deliberate reports whether a press after the round is a choice, and not a late move.
func (p *Match) Deliberate(in *input.Tick) bool {
	return p.SinceOver >= shell.AfterglowTicks || !in.Playing()
}

// NextRoundDue reports whether the end of a round has been shown for long enough.
func (p *Match) NextRoundDue(in *input.Tick) bool {
	return p.SinceOver >= shell.NextRoundTicks || in.Confirm && p.Deliberate(in)
}

// Linger plays a tick of the end of the last round, until the stakes lead on from it.
func (p *Match) Linger(in *input.Tick) {
	p.SinceOver++
	p.Moved = true
	p.stakes.Linger(p, in)
}
