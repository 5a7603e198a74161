package online

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// Driver is the driver of a match that is played online. The session steps its rounds.
type Driver struct {
	scene     *onlineScene
	line      *view.Line
	duel      *netplay.Duel
	agreed    *match.Setup // as both sides have it
	revision  int32        // of those terms
	concluded bool         // the round has been counted
}

// asSeenHere is a set-up as this side sees it: whoever has the other seat needs no devices or thought here.
func asSeenHere(setup *match.Setup, seat int) match.Setup {
	seen := *setup
	for other := range seen.Boards() {
		if other != seat && seen.Seats[other].Who == match.Human {
			seen.Seats[other].Who = match.Remote
		}
	}
	return seen
}

// Session returns the session that the match is played in.
func (d *Driver) Session() *netplay.Session { return d.scene.session }

// NextRound implements play.Driver. It shows the round that the session has begun.
func (d *Driver) NextRound(p *play.Match) {
	d.duel = d.Session().Duel
	d.concluded = false
	p.Recording = d.duel.Recording
	p.Shell.Invalidate()
	p.BeginRound(d.duel.Shown)
}

// Control implements play.Driver. It takes the presses that are not the board's.
// Losing the focus stops nothing, as it would stop the other player too.
func (d *Driver) Control(p *play.Match, in *input.Tick) {
	switch {
	case p.MatchWinner() != 0:
		p.Linger(in)
	case in.Pressed(logic.Pause) || p.Seats.JustLostPad() && p.Setup.People() > 0:
		p.Pause(d.pauseMenu(p))
	case p.Round.Over:
		p.SinceOver++
		if p.NextRoundDue(in) {
			d.Session().SetReady(true)
		}
	}
}

// followDuel takes in what the session's tick has done.
func (d *Driver) followDuel(p *play.Match) {
	p.Moved = d.duel.Moved || p.Round.Over
	p.Resuming = d.duel.Count
	if d.duel.Moved || d.duel.Count > 0 || d.duel.Waited > shell.LateTicks || p.Round.Over {
		d.scene.pad.Pressed = 0
	}
	if !d.concluded {
		p.Seats.Shake(p.Setup, p.Shell.Events.List)
		d.concluded = d.duel.Known.Over
		if d.concluded {
			p.ConcludeRound()
		}
	}

	s := d.Session()
	d.line.Ping = s.Ping()
	d.line.Poor = s.Quality() != netplay.Good
	d.line.Holdup = ""
	switch {
	case p.MatchWinner() != 0 || s.Err != nil:
	case !s.InMatch:
		p.Shell.PopTo(d.scene.screen)
		p.Shell.Notify(text.GivenUp)
	case s.Quality() == netplay.Silent:
		d.line.Holdup = d.line.Holdups[1]
	case s.Paused(s.OtherSeat()):
		d.line.Holdup = d.line.Holdups[0]
	}
}

// Describe implements play.Driver. Whoever plays here has the first seat's devices, on either side.
func (d *Driver) Describe(p *play.Match) {
	rival := d.scene.rival()
	d.line.Holdups = [2]string{p.Shell.Say(text.RivalPaused, rival), p.Shell.Say(text.SilentLine, rival)}
	p.ShowControls(func(int) int { return p.Seats.SlotIn(p.Setup, 0) })
}

func (d *Driver) pauseMenu(p *play.Match) *shell.MenuScene {
	sh := p.Shell
	return sh.NewMenu(text.Paused, func(m *shell.MenuScene) {
		m.Shape = menu.Narrow
		p.PausePage(m)
		m.Button(text.Options, p.Links.Options)
		m.Button(text.GiveUp, func() { sh.Ask(text.GiveUpAsk, text.GiveUp, d.Session().Abandon) })
		m.Button(text.QuitToTitle, func() { sh.Ask(text.QuitQuestion, text.QuitToTitle, sh.ToTitle) })
	})
}

// Unpause implements play.Driver. The session counts both players in.
func (*Driver) Unpause(p *play.Match) {
	p.Seats.PlayOn()
	p.Shell.PopTo(p)
}

// mayRematch reports whether the next match would be on the terms of this one.
func (d *Driver) mayRematch() bool {
	return d.Session().Err == nil && d.Session().Revision == d.revision
}

// Rematch implements play.Driver. It needs the other player's yes too.
func (d *Driver) Rematch(p *play.Match) {
	if p.Shell.TopMenu() == nil {
		p.OpenResults()
	}
	if d.mayRematch() {
		d.scene.toggleReady()
	}
}

// Final implements play.Driver.
func (d *Driver) Final(*play.Match) (*match.Setup, *match.Round) { return d.agreed, d.duel.Known }

// Counts implements play.Driver.
func (*Driver) Counts() bool { return true }

// Saves implements play.Driver.
func (*Driver) Saves(*play.Match) bool { return true }

// AmendResults implements play.Driver. It says who waits for whom.
func (d *Driver) AmendResults(m *shell.MenuScene, rematch, exit *menu.Item) {
	s := d.Session()
	m.Note = d.scene.readiness()
	rematch.Disabled = !d.mayRematch()
	if s.Err == nil && rematch.Disabled {
		m.Note = m.Shell.Say(text.TermsChanged)
	} else if s.Ready(s.Seat) {
		rematch.Label = m.Shell.Say(text.Ready)
	}
	if s.Err != nil {
		exit.Label = m.Shell.Say(text.Back)
	}
}
