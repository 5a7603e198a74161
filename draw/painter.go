// Package draw turns the app's state into pixels. It and the packages below it own all that only decorates:
// with every event thrown away, the picture is still correct.
//
// This package only composes a frame, from the scenery (package stage), the boards (package boards) and the menus
// (package screens). Start reading at Painter.Tick and Painter.compose.
package draw

import (
	"rensa/draw/art"
	"rensa/draw/art/scenery"
	"rensa/draw/boards"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/screens"
	"rensa/draw/stage"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// rewindTicks is the count of ticks after which the clock of decoration is set back to zero. That clock is a float32,
// which would get coarse after some hours.
const rewindTicks = 1 << 18

// Painter draws one game with one renderer.
type Painter struct {
	Timing Timing
	// SteadyLights keeps the stage's lights up through a long chain. A GIF has too few colours to dim them smoothly.
	SteadyLights bool
	*kit.Kit

	stage   *stage.Painter
	boards  *boards.Painter
	screens *screens.Painter
	report  kit.Report

	rehearsed bool // the sprites that the present scene may need have been asked for
	begun     bool // a frame has been composed
}

// New returns a painter that draws on a canvas. Closing the painter closes the canvas.
func New(c *canvas.Canvas) *Painter {
	k := kit.New(c)
	scenery := stage.New(k)
	return &Painter{Kit: k, stage: scenery, boards: boards.New(k, scenery), screens: screens.New(k)}
}

// Tick lets the decoration follow a tick of the app.
func (p *Painter) Tick(f *view.Frame) {
	p.advanceClock()
	p.follow(f)
	p.tickMenu(f.Menu, f.Events)
	if arena := f.Arena; arena != nil {
		p.boards.Tick(arena, f.Events)
	}
	p.FollowMusic(f.Sound)
	if !p.SteadyLights {
		p.stage.Tick(p.boards.Dusk())
	}
}

// advanceClock counts a tick. When the clock has run for long, it is set back as a round begins, where nothing
// is in motion.
func (p *Painter) advanceClock() {
	p.Ticks++
	if round := p.boards.Round(); p.Ticks > rewindTicks && round != nil && round.Tick == 1 {
		p.Ticks = 0
		p.stage.Forget()
		p.boards.Forget()
		p.screens.Forget()
	}
	p.Now = float32(p.Ticks)
}

// follow takes on the app's settings and round. A change of either calls for other sprites.
func (p *Painter) follow(f *view.Frame) {
	restyled := p.Restyle(f.Look, f.Language)
	newRound := p.boards.Follow(f.Arena, f.Menu)
	if restyled || newRound {
		p.rehearsed = false
	}
}

// tickMenu follows the menu for a tick. It has sprites baked afresh when a character is chosen, and when a new menu
// opens that is not over a round.
func (p *Painter) tickMenu(m *menu.Menu, events []logic.Event) {
	opened := p.screens.Follow(m)
	if opened && p.boards.Round() == nil {
		p.rehearsed = false
	}
	if m == nil {
		return
	}
	for _, e := range events {
		if e.Kind == logic.EventGreeting {
			p.screens.Greet(int(e.Seat) - 1)
			p.rehearsed = false
		}
	}
}

// Draw paints the app, the given part of a tick after its last one. Pass reset when the
// window's size has changed or the renderer has lost its textures.
func (p *Painter) Draw(f *view.Frame, between float32, reset bool) error {
	p.compose(f, between, reset)
	return p.Submit()
}

// compose collects a frame on the canvas, from the back to the front.
func (p *Painter) compose(f *view.Frame, between float32, reset bool) {
	arena := f.Arena
	m := f.Menu
	p.follow(f)
	p.beginFrame(arena, m, between, reset)

	p.drawBackground(f)
	var headroom float32
	switch {
	case m == nil:
		p.boards.Draw(arena, false)
		headroom = boards.Headroom(arena)
		if arena.ShowsPrompts() {
			p.PromptBar(f.Prompts, promptsMiddle(arena))
		}
	case m.Shape == menu.UnderLogo && arena != nil:
		// The title screen has given way to a demonstration match.
		p.boards.Draw(arena, false)
		p.Ribbon(p.Say(text.Demo), canvas.Point{X: kit.Middle, Y: 36}, kit.Small, art.Pink, 1)
	default:
		p.drawBoardsUnder(m, arena)
		p.screens.Draw(m, arena, f.Cast[:], f.Outfits[:])
		p.PromptBar(f.Prompts, kit.Middle)
		p.screens.DrawSofa(f.Sofa)
	}
	p.screens.DrawNotices(f.Notices, headroom)
	if f.Debug {
		p.drawDebug(f)
	}

	p.bakeAhead(arena)
}

// drawBackground fills the window with the menu's wallpaper, or else with the stage.
func (p *Painter) drawBackground(f *view.Frame) {
	if f.Menu != nil && f.Menu.Wallpaper != appearance.NoWallpaper {
		p.stage.DrawWallpaper(f.Menu.Wallpaper)
		return
	}
	// As a giant, Gekka brings a moon of his own.
	gekkaLooms := f.Arena != nil && f.Arena.Setup.Boss.Giant == logic.Gekka
	p.stage.Draw(f.Stage, scenery.Missing{Stars: f.StarsStolen(), Moon: gekkaLooms})
}

// beginFrame clears the canvas and sets the clocks for one frame.
func (p *Painter) beginFrame(arena *view.Arena, m *menu.Menu, between float32, reset bool) {
	if lostSprites := p.Begin(reset); lostSprites {
		p.rehearsed = false
	}

	// A menu waits for its sprites, and so does the frame after a reset, in which a board would otherwise go empty.
	// The first frame of all and the frames of a match never wait.
	p.WaitForSprites = p.begun && (m != nil || reset)
	p.begun = true

	p.Now = float32(p.Ticks) + between
	p.Between = 0
	if arena != nil && arena.Moved && (m == nil || view.Is[view.Demo](arena)) {
		p.Between = between
	}
}

// drawBoardsUnder draws the boards that show beside a menu, or dimmed behind it.
func (p *Painter) drawBoardsUnder(m *menu.Menu, arena *view.Arena) {
	switch {
	case arena == nil, m.Shape == menu.Podium, m.Shape == menu.Sheet, m.Shape == menu.Standings:
	case m.Shape == menu.Aside:
		p.boards.Draw(arena, false)
	default:
		p.boards.Draw(arena, true)
		p.Veil(p.Theme.Well.Fade(0.6))
	}
}

// bakeAhead has a new scene's sprites baked before play needs them, and the last scene's freed.
func (p *Painter) bakeAhead(arena *view.Arena) {
	if p.Offscreen() {
		// An offscreen canvas waits for each sprite, so baking ahead would only be waste.
		return
	}
	if !p.rehearsed {
		p.FreeUnused()
		if arena != nil {
			p.boards.RehearseRound(arena)
		}
		p.rehearsed = true
	}
	if arena != nil && resultsFollow(arena) {
		p.screens.RehearseWinner(arena)
	}
}

// resultsFollow reports whether a round has ended after which the screen of results comes.
func resultsFollow(arena *view.Arena) bool {
	soloGame := arena.Setup.Mode == match.Solo && !view.Is[view.Demo](arena)
	return arena.Round.Over && (arena.MatchWinner() != 0 || soloGame)
}

// promptsMiddle is where the prompts of a round are centred. In a lesson or the Dojo they keep clear of the board on the
// left, under which the name of a move appears.
func promptsMiddle(arena *view.Arena) float32 {
	const besideTheBoard = 820
	if view.Is[*view.Classroom](arena) || view.Is[*view.KataRoom](arena) {
		return besideTheBoard
	}
	return kit.Middle
}
