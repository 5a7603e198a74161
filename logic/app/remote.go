package app

import (
	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// Line is what the boards show of the way to the other player.
type Line struct {
	Seat    int   // that is played here
	Ping    int32 // in milliseconds
	Poor    bool
	Holdup  string    // why play stands still, or ""
	Holdups [2]string // that there can be: the other's pause, and silence
}

// remote is what a match has besides when it is played online. The session steps its rounds.
type remote struct {
	*room
	duel      *netplay.Duel
	agreed    *match.Setup // as both sides have it
	revision  int32        // of those terms
	concluded bool         // the round has been counted
}

// local is a set-up as this side sees it: whoever has the other seat needs no devices or thought here.
func local(setup *match.Setup, seat int) match.Setup {
	seen := *setup
	if rival := &seen.Seats[1-seat]; rival.Who == match.Human {
		rival.Who = match.Idle
	}
	return seen
}

func (r *room) newRunner(setup *match.Setup, shown *match.Round, seat int) match.Runner {
	runner := cpu.NewRunner(netplay.Alone(setup, seat, r.Who), shown)
	if r.Who == match.Human {
		runner.Players[seat] = personAt(&setup.Seats[seat].Rules, &r.pad)
	}
	return runner
}

// beginRound shows the round that the session has begun, which may be the first of a match.
func (r *room) beginRound() {
	s, p := r.session, r.play
	fresh := p == nil || p.remote.agreed != s.Setup
	if fresh {
		r.sh.popTo(r.screen)
		next := r.newPlay(local(s.Setup, s.Seat))
		next.remote, next.sides, next.Line = &remote{room: r, agreed: s.Setup, revision: s.Revision}, r.sides(), &Line{Seat: s.Seat}
		if p != nil {
			next.matches = p.matches
		}
		p = next
		r.play = next
	}
	p.remote.duel = s.Duel
	p.remote.concluded = false
	p.recording = s.Duel.Recording
	r.sh.stale = true
	p.begin(s.Duel.Shown)
	if fresh {
		r.seats.playOn()
		r.sh.push(p)
	}
	if r.Archive != nil && !r.Archive.Add(s.Setup, p.recording) && fresh {
		r.sh.notify(text.NotRecorded)
	}
}

// updateOnline takes the presses that are not the board's. Losing the focus stops nothing, as it would stop the other player too.
func (p *play) updateOnline(in *input.Tick) {
	switch {
	case p.MatchWinner() != 0:
		p.linger(in)
	case in.Pressed(logic.Pause) || p.seats.padLost && p.Setup.People() > 0:
		p.pause(p.onlinePauseMenu())
	case p.Round.Over:
		p.SinceOver++
		if p.SinceOver >= nextRoundTicks || in.Confirm && p.meant(in) {
			p.remote.session.SetReady(true)
		}
	}
}

// followDuel takes in what the session's tick has done.
func (p *play) followDuel() {
	r := p.remote
	s := p.remote.session
	d := p.remote.duel
	p.Moved = d.Moved || p.Round.Over
	p.Resuming = d.Count
	if d.Moved || d.Count > 0 || d.Waited > lateTicks || p.Round.Over {
		r.pad.Pressed = 0
	}
	if !r.concluded {
		p.seats.shake(p.Setup, p.sh.Events.List)
		r.concluded = d.Known.Over
		if r.concluded {
			p.conclude()
		}
	}
	p.Line.Ping, p.Line.Poor, p.Line.Holdup = s.Ping(), s.Quality() != netplay.Good, ""
	switch {
	case p.MatchWinner() != 0 || s.Err != nil:
	case !s.InMatch:
		p.sh.popTo(r.screen)
		p.sh.notify(text.GivenUp)
	case s.Quality() == netplay.Silent:
		p.Line.Holdup = p.Line.Holdups[1]
	case s.Paused(1 - s.Seat):
		p.Line.Holdup = p.Line.Holdups[0]
	}
}

func (r *remote) holdups() [2]string {
	return [2]string{r.sh.say(text.RivalPaused, r.rival()), r.sh.say(text.SilentLine, r.rival())}
}

func (p *play) onlinePauseMenu() *menuScene {
	sh := p.sh
	return sh.newMenu(text.Paused, func(m *menuScene) {
		m.Shape = menu.Narrow
		p.pausePage(m)
		m.Button(text.Options, p.options)
		m.Button(text.GiveUp, func() { sh.ask(text.GiveUpAsk, text.GiveUp, p.remote.session.Abandon) })
		m.Button(text.QuitToTitle, func() { sh.ask(text.QuitQuestion, text.QuitToTitle, sh.toTitle) })
	})
}

// mayRematch reports whether the next match would be on the terms of this one.
func (r *remote) mayRematch() bool { return r.session.Err == nil && r.session.Revision == r.revision }

// askRematch is a rematch that needs the other player's yes too.
func (p *play) askRematch() {
	if p.sh.topMenu() == nil {
		p.openResults()
	}
	if p.remote.mayRematch() {
		p.remote.toggleReady()
	}
}

// labelRematch says on the results who waits for whom.
func (r *remote) labelRematch(m *menuScene, item *menu.Item) {
	m.Note, item.Disabled = r.readiness(), !r.mayRematch()
	if r.session.Err == nil && item.Disabled {
		m.Note = r.sh.say(text.TermsChanged)
	} else if r.session.Ready(r.session.Seat) {
		item.Label = r.sh.say(text.Ready)
	}
}
