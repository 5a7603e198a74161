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

// Driver is the play.Driver of a match that is played online. The netplay.Session steps the rounds, and the driver
// shows them.
type Driver struct {
	scene  *onlineScene
	line   *view.Line     // what the boards show of the connection
	agreed *match.Setup   // the set-up as both sides have it
	round  *netplay.Round // the round that is on the boards
	// concluded says that the round on the boards has ended and been counted.
	concluded bool
}

// These are the indices in view.Line.Holdups of the texts that say why play stands still.
const (
	rivalPaused = iota
	rivalSilent
)

// asSeenHere returns the session's set-up for the screen. A person at another computer becomes a remote
// player in it, who needs no devices here.
func asSeenHere(session *netplay.Session) match.Setup {
	seen := *session.Setup
	for seat := range seen.Boards() {
		if seat != session.Seat && seen.Seats[seat].Who == match.Human {
			seen.Seats[seat].Who = match.Remote
		}
	}
	return seen
}

// Session returns the session that the match is played in.
func (d *Driver) Session() *netplay.Session { return d.scene.flow.Session }

// NextRound implements play.Driver. It shows the round that the session has begun.
func (d *Driver) NextRound(p *play.Match) {
	d.round = d.Session().Round
	d.concluded = false
	p.Recording = d.round.Recording
	p.Shell.Invalidate()
	p.BeginRound(d.round.Shown)
}

// Control implements play.Driver. It handles the presses that do not play the board. Losing the window's focus does not
// pause, as that would stop the other player too.
func (d *Driver) Control(p *play.Match, in *input.Tick) {
	lostPad := p.Seats.JustLostPad() && p.Setup.People() > 0
	switch {
	case p.MatchWinner() != 0:
		p.Linger(in)
	case in.Pressed(logic.Pause) || lostPad:
		p.Pause(d.pauseMenu(p))
	case p.Round.Over:
		p.SinceOver++
		if p.NextRoundDue(in) {
			d.Session().SetReady(true)
		}
	}
}

// follow brings the boards up to date after a tick of the session.
func (d *Driver) follow(p *play.Match, news netplay.News) {
	round := d.round
	p.Moved = round.Moved || p.Round.Over
	p.Resuming = round.Count

	// A press is dropped once the board has used it, or when it would come as a surprise after a wait.
	longWait := round.Count > 0 || round.Waited > shell.LateTicks
	if round.Moved || longWait || p.Round.Over {
		d.scene.pad.Pressed = 0
	}

	if !d.concluded {
		p.Seats.Shake(p.Setup, p.Shell.Events.List)
	}
	if news.RoundEnded {
		d.concluded = true
		p.ConcludeRound()
	}

	d.updateLine()
	if d.scene.flow.Abandoned() {
		p.Shell.PopTo(d.scene.screen)
		p.Shell.Notify(text.GivenUp)
	}
}

// updateLine shows the state of the connection, and why play stands still if it does.
func (d *Driver) updateLine() {
	session := d.Session()
	d.line.Ping = session.Ping()
	d.line.Poor = session.Quality() != netplay.Good
	switch {
	case session.InMatch && session.Quality() == netplay.Silent:
		d.line.Holdup = d.line.Holdups[rivalSilent]
	case session.InMatch && session.Paused(session.OtherSeat()):
		d.line.Holdup = d.line.Holdups[rivalPaused]
	default:
		d.line.Holdup = ""
	}
}

// Describe implements play.Driver. Whoever plays at this computer has the first seat's devices, whether they are host
// or guest.
func (d *Driver) Describe(p *play.Match) {
	rival := d.scene.rivalName()
	d.line.Holdups[rivalPaused] = p.Shell.Say(text.RivalPaused, rival)
	d.line.Holdups[rivalSilent] = p.Shell.Say(text.SilentLine, rival)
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

// Unpause implements play.Driver. The session gives both players a countdown before play resumes.
func (*Driver) Unpause(p *play.Match) {
	p.Seats.PlayOn()
	p.Shell.PopTo(p)
}

// Rematch implements play.Driver. It needs the other player's yes too.
func (d *Driver) Rematch(p *play.Match) {
	if p.Shell.TopMenu() == nil {
		p.OpenResults()
	}
	if d.scene.flow.MayRematch() {
		d.scene.toggleReady()
	}
}

// Final implements play.Driver.
func (d *Driver) Final(*play.Match) (*match.Setup, *match.Round) { return d.agreed, d.round.Known }

// Counts implements play.Driver.
func (*Driver) Counts() bool { return true }

// Saves implements play.Driver.
func (*Driver) Saves(*play.Match) bool { return true }

// AmendResults implements play.Driver. It says who waits for whom.
func (d *Driver) AmendResults(m *shell.MenuScene, rematch, exit *menu.Item) {
	session := d.Session()
	m.Note = d.scene.readiness()
	rematch.Disabled = !d.scene.flow.MayRematch()
	if session.Err == nil && rematch.Disabled {
		m.Note = m.Shell.Say(text.TermsChanged)
	} else if session.Ready(session.Seat) {
		rematch.Label = m.Shell.Say(text.Ready)
	}
	if session.Err != nil {
		exit.Label = m.Shell.Say(text.Back)
	}
}
