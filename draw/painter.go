// Package draw turns the app's state into pixels. It owns all that only decorates:
// with every event thrown away, the picture is still correct.
package draw

import (
	"time"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Timing is what the debug overlay says of the frame loop.
type Timing struct{ Frame, Work, WorkP99 time.Duration }

// Painter draws one App with one renderer.
type Painter struct {
	Timing Timing
	*canvas.Canvas

	theme            art.Theme
	look             settings.Look
	language         text.Language
	stage            stageView
	particles        particles
	seats            [2]seatView
	round            *match.Round // that the seats and particles belong to
	generation       int32        // of the round, which jumps when it is restored
	menu             menuView
	report           report
	figures          [8]figure // room for a board's list, which would otherwise be allocated
	rehearsed, begun bool      // the scene, and any frame at all

	ticks   int32
	now     float32 // the ticks, with the part that has passed of the next
	between float32 // the same part, or 0 while the boards stand still
}

// New returns a painter that draws on a canvas, and closes it.
func New(c *canvas.Canvas) *Painter {
	return &Painter{Canvas: c, theme: art.NewTheme(settings.Look{}), particles: newParticles(), stage: stageView{pulseAt: longAgo}, menu: menuView{openedAt: longAgo}}
}

// Tick lets the decoration follow a tick of the app.
func (p *Painter) Tick(a *app.App) {
	// Decoration is timed in float32, which would get coarse after some hours.
	p.ticks++
	if p.ticks > 1<<18 && p.round != nil && p.round.Tick == 1 {
		p.ticks = 0
		p.round = nil
		p.stage.pulseAt = longAgo
		p.menu = menuView{openedAt: longAgo}
	}
	p.now = float32(p.ticks)
	p.adopt(a)
	p.menu.tick(p, a)
	if arena := a.Arena(); arena != nil {
		p.tickArena(arena, a.Events.List)
	}
	p.stage.tick(p, a)
}

// adopt takes on the app's settings and round.
func (p *Painter) adopt(a *app.App) {
	if p.look != a.Settings.Look || p.language != a.Language() {
		p.look, p.theme, p.language, p.rehearsed = a.Settings.Look, art.NewTheme(a.Settings.Look), a.Language(), false
	}
	if arena := a.Arena(); arena == nil {
		p.round = nil
	} else if arena.Round != p.round || arena != p.seats[0].arena || arena.Round.Generation != p.generation {
		p.round = arena.Round
		p.generation = arena.Round.Generation
		p.rehearsed = false
		p.particles.clear()
		p.seats = [2]seatView{}
		for seat := range arena.Round.Boards() {
			p.seats[seat] = newSeatView(seat, arena, a.Menu())
			p.seats[seat].board.tick(p, &p.seats[seat])
		}
	}
}

// Draw paints the app, the given part of a tick after its last one. Pass reset when the
// window's size has changed or the renderer has lost its textures.
func (p *Painter) Draw(a *app.App, between float32, reset bool) error {
	p.compose(a, between, reset)
	return p.Submit()
}

func (p *Painter) compose(a *app.App, between float32, reset bool) {
	arena := a.Arena()
	m := a.Menu()
	p.adopt(a)
	if p.Begin(reset) {
		p.rehearsed = false
	}
	// Neither the first frame nor a match waits for a sprite. After a reset, a board would go empty.
	p.Patient = p.begun && (m != nil || reset)
	p.begun = true
	p.now = float32(p.ticks) + between
	p.between = 0
	if arena != nil && arena.Moved && (m == nil || arena.Demo) {
		p.between = between
	}
	p.drawStage(a.Stage())
	switch {
	case m == nil:
		p.drawArena(arena, false)
	case m.Shape == menu.UnderLogo && arena != nil:
		p.drawArena(arena, false)
		p.ribbon(p.say(text.Demo), pt(middle, 36), small, art.Pink, 1)
	default:
		p.drawMenu(m, arena, a.Cast())
	}
	if m == nil && arena.ShowsPrompts() || m != nil && (arena == nil || m.Shape != menu.UnderLogo) {
		p.drawPrompts(a.Prompts())
	}
	p.drawNotices(a.Notices())
	if a.Debug {
		p.drawDebug(a, arena)
	}
	p.prepare(arena)
}

func (p *Painter) say(phrase *text.Phrase) string { return phrase.In(p.language) }

// moving is a value of decoration that moves, or what stands for it when motion is reduced.
func (p *Painter) moving(value, still float32) float32 {
	if p.look.ReduceMotion {
		return still
	}
	return value
}

// sway is the clock for decoration that moves all the time.
func (p *Painter) sway() float32 { return p.moving(p.now, 0) }

// throb pulses once in the given ticks.
func (p *Painter) throb(ticks float32) float32 { return p.moving(canvas.Pulse(p.now/ticks), 0.5) }

// pop is the size of something that bursts in and settles within the given ticks.
func (p *Painter) pop(age, ticks float32) float32 { return p.moving(1+0.45*(1-easeOut(age/ticks)), 1) }
