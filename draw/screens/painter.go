// Package screens draws menus: every screen that is not a round in play, and the notices over all screens.
// A menu.Menu says what is shown and where, and this package says how it looks. Start reading at Painter.Draw,
// which picks a function by the menu's shape.
//
// A shape with a look of its own has the files that begin with one word: title, adventure, sheet, setup (two tall cards,
// as in the online lobby), lineup (the set-up of versus), giants (the choice of a boss), podium (results) and evening
// (Take turns). A sheet may show a shelf or rewards. The file sofa.go draws the strip of pads and their name bubbles over
// any of them. The other files have the parts that shapes share, such as rows, items, tables, plots and drop sets.
package screens

import (
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/menu"
)

// Painter draws menus. It lets a menu slide in and its cursor glide from row to row, and neither holds up a press.
type Painter struct {
	*kit.Kit

	menu     *menu.Menu // the menu that the fields below belong to
	openedAt float32

	cursor  int
	cursorY kit.Glide
	movedAt float32 // when the cursor last moved

	speech  string  // the menu's body, which a character may be saying
	spokeAt float32 // when the speech last changed

	pickedAt [logic.MaxSeats]float32 // when each seat last chose a character
}

// New returns a painter that has seen no menu yet.
func New(k *kit.Kit) *Painter { return &Painter{Kit: k, openedAt: kit.LongAgo} }

// Forget drops the times that the painter remembers. Call it when the kit's clock is set back.
func (p *Painter) Forget() { *p = Painter{Kit: p.Kit, openedAt: kit.LongAgo} }

// Follow takes a tick's menu, which is nil during play. It reports whether the menu differs from the last tick's.
func (p *Painter) Follow(m *menu.Menu) (changed bool) {
	changed = m != p.menu
	if changed {
		p.open(m)
	}
	if m != nil {
		p.followCursor(m)
		p.followSpeech(m)
	}
	return changed
}

// Greet has a seat's character cheer for a moment, because it has just been chosen.
func (p *Painter) Greet(seat int) { p.pickedAt[seat] = p.Now }

// firstTick reports whether the game has just been launched. What shows then is there at once, without animation.
func (p *Painter) firstTick() bool { return p.Ticks == 1 }

func (p *Painter) open(m *menu.Menu) {
	*p = Painter{Kit: p.Kit, menu: m, openedAt: p.Now, movedAt: kit.LongAgo}
	for seat := range p.pickedAt {
		p.pickedAt[seat] = kit.LongAgo
	}
	if p.firstTick() {
		p.openedAt = kit.LongAgo
	}
}

func (p *Painter) followCursor(m *menu.Menu) {
	box, _ := m.ItemBox(m.Cursor)
	p.cursorY.Follow(float32(box.Y), 0.4)
	if p.openedAt == p.Now || p.firstTick() || m.Letters > 0 {
		p.cursorY.Jump(float32(box.Y))
	} else if m.Cursor != p.cursor {
		p.movedAt = p.Now
	}
	p.cursor = m.Cursor
}

func (p *Painter) followSpeech(m *menu.Menu) {
	if m.Body == p.speech && p.openedAt != p.Now {
		return
	}
	p.speech = m.Body
	p.spokeAt = p.Now
	if p.firstTick() {
		p.spokeAt = kit.LongAgo
	}
}
