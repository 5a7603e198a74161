package app

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// The tests of this file hold every screen to the rules of the menus. They judge by what is shown.

// snapshot is all that a menu shows, without what its items do.
type snapshot struct {
	menu.Page
	Geometry menu.Geometry
	Cursor   int
	Prompts  []menu.Prompt
}

func (r *rig) snapshot() snapshot {
	m := r.Menu()
	v := snapshot{Page: m.Page, Geometry: m.Geometry, Cursor: m.Cursor, Prompts: slices.Clone(r.Prompts())}
	v.Items = slices.Clone(v.Items)
	for i := range v.Items {
		v.Items[i].Choose = nil
		v.Items[i].Extra = nil
		v.Items[i].Change = nil
	}
	return v
}

// checkWhole checks that the page stays as it is when it is built again for an input that does nothing.
func (r *rig) checkWhole() {
	r.tb.Helper()
	r.wait(seating.EchoTicks + 1) // for a pad that is about to join, and for the puzzle maker to solve its puzzle
	if r.Menu() == nil || r.TopMenu().Capturing {
		return
	}
	first := r.snapshot()
	if r.seats.OnPad() || r.Menu().Shape == menu.Seating {
		// A key would rightly turn the prompts to the keyboard, or to its seat's cursor.
		r.in.Pointer = input.Pointer{X: -1, Y: -1, Moved: true}
	} else {
		r.in.Slots[r.seats.LastUsed()].Pad.Pressed = logic.Other
	}
	r.tick()
	if later := r.snapshot(); !reflect.DeepEqual(first, later) {
		r.tb.Fatalf("%q first shows\n%+v\nand after a key that does nothing\n%+v", r.screen(), first, later)
	}
}

// checkCursors checks that no cursor is on an item that is locked.
func (r *rig) checkCursors() {
	r.tb.Helper()
	m := r.Menu()
	cursors := []int{m.Cursor}
	if view.LineupOf(m) != nil {
		for _, card := range view.LineupOf(m).Cards {
			if card.Cursor >= 0 {
				cursors = append(cursors, card.Cursor)
			}
		}
	}
	for _, cursor := range cursors {
		if item := &m.Items[cursor]; item.Disabled || item.Inert() {
			r.tb.Fatalf("on %q a cursor is on %q, which is locked", r.screen(), item.Label)
		}
	}
}

// try returns a copy of the menu after an input at an item, and what the input came to. Nothing is carried out.
func (r *rig) try(item int, in input.Tick) (menu.Menu, menu.Result) {
	m := *r.Menu()
	m.Cursor = item
	m.Opened = false
	result := m.Update(&in)
	return m, result
}

// checkItems tries Confirm and the four directions on every item that the cursor can reach, which must be all that are open.
func (r *rig) checkItems() {
	r.tb.Helper()
	items := r.Menu().Items
	reached := []int{r.Menu().Cursor}
	for i := 0; i < len(reached); i++ {
		from := reached[i]
		if _, result := r.try(from, input.Tick{Confirm: true}); result.Action == menu.Changed {
			r.tb.Fatalf("on %q Confirm changes %q", r.screen(), items[from].Label)
		}
		for _, direction := range []input.Tick{{DX: -1}, {DX: 1}, {DY: -1}, {DY: 1}} {
			moved, _ := r.try(from, direction)
			to := moved.Cursor
			if to != from && moved.Shape.Free() && !liesAlong(items[from].Box, items[to].Box, direction.DY != 0) {
				r.tb.Fatalf("on %q the step %d, %d goes from %q to %q", r.screen(), direction.DX, direction.DY, items[from].Label, items[to].Label)
			}
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	for i := range items {
		if open := !items[i].Disabled && !items[i].Inert(); open != slices.Contains(reached, i) {
			r.tb.Fatalf("on %q, %q is open: %v, but the cursor reaches it: %v", r.screen(), items[i].Label, open, !open)
		}
	}
}

// liesAlong reports whether one box is above or below another, or else beside it. From an edge the cursor goes round, so either way will do.
func liesAlong(from, to menu.Box, vertical bool) bool {
	if vertical {
		return to.Y >= from.Y+from.H || from.Y >= to.Y+to.H
	}
	return to.X >= from.X+from.W || from.X >= to.X+to.W
}

// possessions counts what a player would miss, as the screens that list it show it.
func (r *rig) possessions() map[string]int {
	owned := map[string]int{fmt.Sprint("the controls ", r.Settings.Bindings): 1}
	top := r.Top()
	for _, screen := range []string{"people", "turns", "adventure", "replays"} {
		must(r.tb, r.Show(screen))
		page := r.Menu().Page
		owned["lines of "+screen] = len(page.Items)
		for _, item := range page.Items {
			if screen == "people" {
				owned["a person with "+item.Value]++
			}
			if screen != "people" && !item.Disabled {
				owned["open items of "+screen]++ // such as Undo result, while there is a result
			}
		}
		r.PopTo(top)
	}
	for _, table := range r.App.roster.Scores.All.Tables {
		owned["best scores"] += len(table.Scores)
	}
	return owned
}

// checkBackAndConfirm presses Back a number of times and then Confirm.
func (r *rig) checkBackAndConfirm(slot, backs int) {
	r.tb.Helper()
	r.Quit = false
	r.wait(shell.LateTicks)
	screen := r.screen()
	before := r.possessions()
	game, playing := r.TopGame().(*play.Match)
	playing = playing && game.Live() && game.Setup.People() > 0
	var round *match.Round
	if playing {
		round = game.Round
	}
	for _, button := range append(slices.Repeat([]logic.Buttons{logic.Back}, backs), logic.Confirm) {
		r.in.Slots[slot].Pad.Pressed = button
		r.tick()
	}

	if r.Quit {
		r.tb.Fatalf("on %q, Back %d times and Confirm quit the game", screen, backs)
	}
	if playing && !round.Over && (!r.Shows(game) || game.Round != round) {
		r.tb.Fatalf("on %q, Back %d times and Confirm ended the round", screen, backs)
	}
	after := r.possessions()
	for what, count := range before {
		if after[what] < count {
			r.tb.Fatalf("on %q, Back %d times and Confirm left %d of %d: %s", screen, backs, after[what], count, what)
		}
	}
}

// furnish saves some people, who are half way through an evening.
func (r *rig) furnish() {
	must(r.tb, r.Show("league"))
	r.ToTitle()
}

func TestEveryNamedScreenKeepsTheRulesOfTheMenus(t *testing.T) {
	for _, name := range newRig(t).ScreenNames() {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			must(t, r.Show(name))
			if r.Menu() != nil {
				r.checkWhole()
				r.checkCursors()
				r.checkItems()
			}
		})
	}
}

func TestBackAndThenConfirmDestroysNothingOnAnyNamedScreen(t *testing.T) {
	for _, name := range newRig(t).ScreenNames() {
		t.Run(name, func(t *testing.T) {
			// One more press than it takes to reach the title covers any number.
			for backs, deepest := 1, 1; backs <= deepest; backs++ {
				r := newRig(t)
				r.furnish()
				r.join(padA)
				must(t, r.Show(name))
				deepest = r.Depth()
				r.checkBackAndConfirm(padA, backs)
			}
		})
	}
}

func TestScreensOnARandomWalkKeepTheRulesOfTheMenus(t *testing.T) {
	const steps = 600
	visited := map[string]int{}
	for walk, start := range newRig(t).ScreenNames() {
		t.Run("from "+start, func(t *testing.T) {
			m := newMonkey(t, *monkeySeed<<8+uint64(walk), visited)
			m.furnish()
			must(t, m.Show(start))
			for step := range steps {
				m.walkAStep()
				if step%100 == 99 && m.TopGame() != nil {
					m.ToTitle() // or it would spend most of its steps between a game and its pause menu
				}
			}
		})
	}
	t.Log(len(visited), "screens:", visited)
	if len(visited) < 30 {
		t.Errorf("the walks met only %d screens", len(visited))
	}
}

// kindOfMenu names the menu on top by its title, or by its shape and last item if the title varies.
func (r *rig) kindOfMenu() string {
	top := r.TopMenu()
	if top.Heading != nil {
		return english(top.Heading)
	}
	return fmt.Sprint(top.Shape, " ", top.Items[len(top.Items)-1].Label)
}

// walkAStep gives one random input, and checks the screen that it leads to.
func (m *monkey) walkAStep() {
	m.tb.Helper()
	from := m.Top()
	m.spareThinking()
	m.act()
	m.in.Hidden = false
	m.tick()
	if m.Menu() == nil {
		return
	}
	m.checkCursors()
	if m.Top() == from {
		return
	}
	kind := m.kindOfMenu()
	m.visited[kind]++
	no := slices.IndexFunc(m.Menu().Items, func(item menu.Item) bool { return item.Label == m.Say(text.No) })
	opened := m.Shows(from)
	if opened && no >= 0 && m.Menu().Cursor != no {
		m.tb.Fatalf("%q does not open on No", m.screen())
	}
	m.checkItems()
	for slot := range m.in.Slots {
		m.in.Slots[slot].Pad.Held = 0
	}
	m.checkWhole()
	// The walks come to some screens very often, and each of these checks takes time.
	if m.visited[kind] <= 10 || m.random.Chance(3) {
		m.checkBackAndConfirm(max(m.seats.LastUsed(), input.SharedKeys), 1+m.random.Intn(4))
	}
}
