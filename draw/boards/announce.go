package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// These are how long announcements show, in ticks.
const (
	goTicks       = 36
	levelUpTicks  = 80
	knockOutTicks = 80
)

// announceRound draws the words that every game shows over its board: the countdown, a new level and the round's
// result.
func (s *seatView) announceRound(p *Painter) {
	arena := s.arena
	clock := float32(arena.Round.Clock()) + p.Between
	switch {
	case s.inFight() && arena.Resuming == 0 && (s.stopped() || p.fight.InBurst()):
		p.fight.Announce(s.index)
	case s.stopped() && !s.inFight():
		s.drawStanding(p)
	case arena.Round.Over:
		s.drawVerdict(p)
	case s.noCountdown:
	case arena.Resuming > 0:
		beats := (arena.Resuming + match.ResumeBeat - 1) / match.ResumeBeat
		s.drawBeatsLeft(p, beats, float32(beats*match.ResumeBeat-arena.Resuming))
	case clock < 0:
		s.drawCountdown(p, clock)
	case clock < goTicks:
		s.shout(p, p.Say(text.Go), s.layout.CountdownY, kit.Grand, clock, art.Gold.Fade((goTicks-clock)/10))
	case p.Now-s.levelledUpAt < levelUpTicks:
		s.banner(p, text.LevelUp, 110, p.Now-s.levelledUpAt, art.Green)
	}
}

// drawCountdown counts down to the start of a round, at which the clock is 0, and shows the player's controls.
func (s *seatView) drawCountdown(p *Painter, clock float32) {
	arena := s.arena
	beats := min((-arena.Round.Clock()+match.CountdownBeat-1)/match.CountdownBeat, 3)
	s.drawBeatsLeft(p, beats, clock+float32(beats*match.CountdownBeat))
	age := float32(arena.Round.Tick) + p.Between
	if s.swap != nil {
		s.announceFirstGame(p, age)
	}
	if arena.AtMatchPoint(s.index) {
		s.banner(p, text.MatchPoint, s.layout.CountdownY+112, age, art.Danger)
	}

	// The controls would hide the first seed of an endless fever, so the last beat is left for reading that.
	if beats == 1 && s.status().InFever {
		return
	}
	if s.layout.InParty() {
		s.drawPartyControls(p)
		return
	}
	well := s.layout.Well
	p.ControlsPanel(arena.Controls[s.index], arena.Devices[s.index], pt(well.Centre().X, well.Bottom()-14))
}

func (s *seatView) drawBeatsLeft(p *Painter, beats int32, age float32) {
	s.shout(p, strconv.Itoa(int(beats)), s.layout.CountdownY, kit.Huge, age, canvas.White)
}

// drawVerdict says how the round ended for the seat.
func (s *seatView) drawVerdict(p *Painter) {
	age := float32(s.arena.SinceOver) + p.Between
	verdict := s.verdict()
	tint := canvas.RGB(0xb8c4ff)
	switch {
	case s.won():
		tint = art.Gold
		confetti := 50
		if s.arena.MatchWinner() != 0 {
			confetti = 140
		}
		p.Confetti(s.well, age, confetti)
	case verdict == text.Lose && s.status().Outcome == logic.Lost && age < knockOutTicks:
		p.drawKnockOut(s.knockOutPlace(), age)
	}
	s.shout(p, p.Say(verdict), 200+6*canvas.Sin(p.Sway()/70), kit.Grand, age, tint)
}

func (s *seatView) verdict() *text.Phrase {
	winners := s.arena.Round.Result().Winners
	switch {
	case !s.versus() && winners.Has(s.index) && s.seat().Rules.AgainstTheClock():
		return text.TimeUp
	case !s.versus() && winners.Has(s.index):
		return text.Cleared
	case !s.versus():
		return text.GameOver
	case winners.Has(s.index):
		return text.Win
	case winners.Count() == 0:
		return text.Draw
	}
	return text.Lose
}

// knockOutPlace is where a duel shows that a seat has lost. In Swap that is the place of the timer, which has gone.
func (s *seatView) knockOutPlace() canvas.Point {
	if s.swap != nil {
		return s.swap.layout.Timer.Plus(0, -20)
	}
	return s.layout.Spectacle.Count
}

func (p *Painter) drawKnockOut(at canvas.Point, age float32) {
	leaving := canvas.Unit((knockOutTicks - age) / 6)
	zoom := p.Moving((1+0.5*kit.Wobble(age, 22))*leaving, 1)
	p.drawBurst(at, 100, zoom, art.Pink)

	st := kit.Loud(kit.Grand, art.Gold)
	st.Zoom = 1.2*zoom + 0.01 // A zoom of exactly 0 would mean the full size.
	p.Text(p.Say(text.KnockOut), at, st)
}

// partyControlStep is the height of a line in the list of controls on a board of a party.
const partyControlStep = 28

// drawPartyControls names a person's device and lists its controls, on a panel as wide as the board.
func (s *seatView) drawPartyControls(p *Painter) {
	controls := s.arena.Controls[s.index]
	if len(controls) == 0 {
		return
	}
	well := s.layout.Well
	lines := 1
	for _, control := range controls {
		lines += p.controlLines(control, well.W)
	}
	height := partyControlStep * float32(lines)
	box := rect(well.X, well.Bottom()-height-2, well.W, height)
	p.Plate(box.Grown(4), 12, p.Theme.Panel)

	y := box.Y + partyControlStep/2
	p.Text(s.arena.Devices[s.index], pt(box.Centre().X, y), kit.Fitted(kit.Centred(kit.Small, p.Theme.Accent), box.W))
	for _, control := range controls {
		p.Text(control.Label, pt(box.X, y+partyControlStep), style{Size: kit.Small, Colour: p.Theme.Text, Fit: box.W})
		y += partyControlStep * float32(p.controlLines(control, box.W))
		p.Keycap(control.Keys, pt(box.Right(), y), box.W)
	}
}

// controlLines is 1 if a control's label and keys fit side by side in a width, and 2 if the keys need a line of their
// own.
func (p *Painter) controlLines(control menu.Prompt, width float32) int {
	if p.PromptWidth(control) > width+4 {
		return 2
	}
	return 1
}
