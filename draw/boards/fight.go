package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/fight"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// This file joins the seats to package fight, which draws all else that a boss fight has.

// inFight reports whether the seat is one of a boss fight.
func (s *seatView) inFight() bool { return s.layout.InFight() }

// playsBurst reports whether the seat is dealt the ready-made fields of a burst.
func (s *seatView) playsBurst() bool {
	if !s.inFight() {
		return false
	}
	phase := s.arena.Round.Fight().Phase
	return phase == boss.Opening || phase == boss.Bursting
}

// drawFightScenery draws the giant. In a burst the backdrop of fever spreads from it over the whole stage.
func (p *Painter) drawFightScenery() {
	origin := p.fight.Target().X
	open := layout.Span{Left: origin, Right: origin}.Towards(layout.WholeWidth, p.fight.Heat())
	p.stage.DrawFever(open.Left, open.Right)
	p.fight.DrawGiant()
}

// fightEvent decorates what an event of the seat means for the team and the giant.
func (s *seatView) fightEvent(p *Painter, e logic.Event) {
	switch e.Kind {
	case logic.EventShatter:
		s.feedGauge(p, e)
	case logic.EventBurstCount:
		p.fight.Feed(s.focus, art.Gold)
	case logic.EventBossHurt:
		s.attackGiant(p, e)
	case logic.EventCover:
		s.coverMate(p, &p.seats[e.Other-1], e.N)
	case logic.EventReceive:
		s.tray.expect(trayChange{amount: e.N, arrivesAt: p.Now + p.Moving(fight.ThrowTicks, 0)})
	case logic.EventTaskDone:
		s.actor.react(p, cast.Win, 50)
		s.burst(p, particle{Kind: effects.GoldStar, From: s.layout.Party.Plate.Centre(), Size: 40, Colour: canvas.White}, 10, 7)
	case logic.EventReturn:
		s.burst(p, particle{Kind: effects.Twinkle, From: s.layout.Well.Centre(), Size: 40, Colour: art.Cream}, 20, 8)
		s.actor.react(p, cast.Attack, 40)
	default:
	}
}

// cheerTeam has every character react to an event of the whole team.
func (p *Painter) cheerTeam(seats []seatView, e logic.Event) {
	const cheerTicks = 70
	if e.Kind != logic.EventBurstStart && e.Kind != logic.EventBurstHit && e.Kind != logic.EventBossFoiled {
		return
	}
	for i := range seats {
		seats[i].actor.react(p, cast.Win, cheerTicks)
	}
}

// feedGauge sends a spark to the gauge from a cell that has vanished. A line is worth half its cells, so only every
// other cell of Blocks sends one.
func (s *seatView) feedGauge(p *Painter, e logic.Event) {
	if s.arena.Round.Fight().Phase != boss.Fighting || s.knockedOut() {
		return
	}
	blocks, isBlocks := s.board.(*blocksView)
	switch {
	case !isBlocks:
		p.fight.Feed(puyoGrid(p, s, s.layout.Well).Cell(int(e.X), int(e.Y)), p.Theme.Puyos[e.Colour])
	case e.X%2 == 0:
		p.fight.Feed(blocksGrid(p, s.layout.Well).Cell(int(e.X), int(e.Y)), blocks.colour(p, tetro.Cell(e.Colour)))
	}
}

// attackGiant sends an attack over the sky to the giant, once the pieces that made it have burst.
func (s *seatView) attackGiant(p *Painter, e logic.Event) {
	var flight float32
	if !p.Look.ReduceMotion && !s.arena.Round.Over {
		flight = s.throwArc(p, s.layout.GateTo(logic.MaxSeats), p.fight.Target(), 0, e.N)
	}
	p.fight.ExpectBlow(e, flight)
}

// coverMate sends an attack to a mate's tray, where it cancels garbage.
func (s *seatView) coverMate(p *Painter, mate *seatView, amount int32) {
	var flight float32
	if !p.Look.ReduceMotion {
		flight = s.throwArc(p, s.layout.GateTo(mate.index), mate.trayEnd(), logic.OnlySeat(mate.index), amount)
		mate.tray.expect(trayChange{amount: -amount, arrivesAt: p.Now + flight})
	}
	p.effects.Sustain(particle{
		Kind: effects.Clash, From: mate.layout.Clash, Born: flight, Life: 34, Size: mate.layout.EffectScale, Colour: s.colour(p),
	})
}

// drawTrickBehindPieces draws the sign of a giant's trick on the back of the well.
func (s *seatView) drawTrickBehindPieces(p *Painter) {
	if s.inFight() {
		p.fight.DrawBehindPieces(s.index, s.well)
	}
}

// drawTrickOverField draws any giant's trick that hides the placed pieces. The falling piece stays in sight.
func (s *seatView) drawTrickOverField(p *Painter) {
	if s.inFight() {
		p.fight.DrawOverField(s.index, s.well)
	}
}

// drawTrickOverPreviews hides the pocket of the coming pieces, if a giant's trick does.
func (s *seatView) drawTrickOverPreviews(p *Painter, pocket canvas.Rect) {
	if s.inFight() {
		p.fight.DrawOverPreviews(s.index, pocket)
	}
}

// fightTrim is the colour of the frame and the pockets in a fight, which are gold in a burst and violet under a trick.
func (s *seatView) fightTrim(p *Painter) canvas.Colour {
	return s.colour(p).Mix(art.Gold, p.fight.Heat()).Mix(fight.TrickTrim, p.fight.TrickStrength(s.index))
}

// slideInFight returns the grid of a field of Rensa, which moves as a whole when a burst's seed falls from above, and
// when a cave-in pushes it up from below.
func (v *puyoView) slideInFight(p *Painter, g kit.Grid, state *puyo.VisibleState) kit.Grid {
	const riseTicks = 14
	var raised float32 // in cells
	if state.Phase == puyo.DroppingSeed {
		length := float32(state.Rules.Fever.SeedTicks)
		raised = puyo.Height * seedHeight(canvas.Unit((length-float32(state.Timer)+p.Between)/length))
	} else if falls := v.board.Falls(); falls.Risen > 0 {
		raised = -float32(falls.Risen) * (1 - kit.EaseOut((float32(falls.Age)+p.Between)/riseTicks))
	}
	g.Corner = p.Align(g.Corner.Plus(0, -p.Moving(raised, 0)*g.Size))
	return g
}

// rehearseInFight draws, unseen, what only a seat of a fight may come to show.
func (s *seatView) rehearseInFight(p *Painter) {
	for pose := range cast.Poses {
		s.drawActorIn(p, pose)
	}
	p.rehearseLabels(text.FullChain)
	p.effects.RehearseArc(s.colour(p))
	p.effects.RehearseClash(s.colour(p))
}
