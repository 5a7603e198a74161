package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// knockOutTicks is how long the knock-out holds the middle of the screen.
const knockOutTicks = 80

// drawCalls draws what is announced over a board: the countdown and the result.
func (p *Painter) drawCalls(s *seatView) {
	arena := s.arena
	clock := float32(arena.Round.Clock()) + p.Between
	switch {
	case arena.Round.Over:
		p.drawVerdict(s)
	case view.Is[view.Demo](arena) || arena.Setup.Mode == match.Training:
	case arena.Resuming > 0:
		beats := (arena.Resuming + view.ResumeBeat - 1) / view.ResumeBeat
		s.shout(p, strconv.Itoa(int(beats)), 150, kit.Huge, float32(beats*view.ResumeBeat-arena.Resuming), canvas.White)
	case clock < 0:
		beats := min((-arena.Round.Clock()+match.CountdownBeat-1)/match.CountdownBeat, 3)
		s.shout(p, strconv.Itoa(int(beats)), 150, kit.Huge, clock+float32(beats*match.CountdownBeat), canvas.White)
		if arena.AtMatchPoint(s.index) {
			s.banner(p, text.MatchPoint, 262, float32(arena.Round.Tick)+p.Between, art.Danger)
		}
		p.ControlsPanel(arena.Controls[s.index], arena.Devices[s.index], pt(s.home.Centre().X, s.home.Bottom()-14))
	case clock < 36:
		s.shout(p, p.Say(text.Go), 150, kit.Grand, clock, art.Gold.Fade((36-clock)/10))
	case p.Now-s.cheerAt < 80:
		s.banner(p, s.cheer, 110, p.Now-s.cheerAt, art.Green)
	}
}

func (p *Painter) drawVerdict(s *seatView) {
	arena, age := s.arena, float32(s.arena.SinceOver)+p.Between
	verdict := text.Lose
	tint := canvas.RGB(0xb8c4ff)
	switch {
	case arena.Round.Winner == s.index+1:
		p.Confetti(s.well, age, [...]int{50, 140, 140}[arena.MatchWinner()])
		verdict = [...]*text.Phrase{match.Versus: text.Win, match.Solo: text.Cleared, match.Training: text.Cleared}[arena.Setup.Mode]
		tint = art.Gold
	case !s.versus():
		verdict = text.GameOver
	case arena.Round.Winner == 0:
		verdict = text.Draw
	case age < knockOutTicks && s.status().Outcome == logic.Lost:
		p.drawKnockOut(s.spectacle.spot, age)
	}
	s.shout(p, p.Say(verdict), 200+6*canvas.Sin(p.Sway()/70), kit.Grand, age, tint)
}

func (p *Painter) drawKnockOut(at canvas.Point, age float32) {
	st := kit.Loud(kit.Grand, art.Gold)
	zoom := p.Moving((1+0.5*kit.Wobble(age, 22))*canvas.Unit((knockOutTicks-age)/6), 1)
	p.drawBurst(at, zoom, art.Pink)
	st.Zoom = 1.2*zoom + 0.01
	p.Text(p.Say(text.KnockOut), at, st)
}
