package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/text"
	"rensa/logic/training"
)

// The slots of the first pads.
const (
	padA = input.FirstPad + iota
	padB
	padC
	padD
	padE
)

var sharedKeys = input.SharedKeyLayout()

// rig is the game with hands on its keys, pads and mouse.
type rig struct {
	*App
	*host
	tb        testing.TB
	in        input.Devices // of the next tick
	log       []logic.Event
	warnings  []string
	plugged   int32
	alongside func() // ticks another game, if there is one
}

func newRig(tb testing.TB) *rig {
	return launch(tb, &host{replays: map[string]*replay.Replay{}}, "en_GB")
}

// launch starts the game with whatever the host has stored.
func launch(tb testing.TB, h *host, locale string) *rig {
	r, prefs := &rig{tb: tb, host: h}, settings.Default()
	for _, param := range prefs.AllParams() {
		if value, stored := h.settings[param.Key]; stored {
			must(tb, param.Set(value))
		}
	}
	r.App = New(Config{
		Settings: prefs, Saved: *h.saved(), Storage: h, Desktop: h, Locale: locale, Seed: 1,
		Warn: func(problem string) { r.warnings = append(r.warnings, problem) },
	})
	return r
}

func (r *rig) relaunch() *rig {
	r.Close()
	return launch(r.tb, r.host, "en_GB")
}

// tick plays the input that has been gathered, and keeps of it only what lasts.
func (r *rig) tick() {
	r.tickAlone()
	if r.alongside != nil {
		r.alongside()
	}
}

func (r *rig) tickAlone() {
	r.Tick(&r.in)
	r.log = append(r.log, r.Heard()...)
	r.release()
}

func (r *rig) release() {
	for i := range r.in.Slots {
		r.in.Slots[i].Pad.Pressed, r.in.Slots[i].Touched = 0, input.Control{}
	}
	r.in.Pointer = input.Pointer{X: r.in.Pointer.X, Y: r.in.Pointer.Y, Held: r.in.Pointer.Held}
	r.in.Typed, r.in.Interrupted = "", false
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick()
	}
}

// until plays for up to five minutes.
func (r *rig) until(what string, done func() bool, each ...func()) {
	r.tb.Helper()
	deadline := r.Ticks + 5*60*logic.TicksPerSecond
	for !done() {
		if r.Ticks > deadline {
			r.tb.Fatalf("%s never came", what)
		}
		for _, do := range each {
			do()
		}
		r.tick()
	}
}

// strike taps a key in the coming tick, in the slots that the bindings give it.
func (r *rig) strike(key input.Control) {
	shared := sharedKeys.Buttons(key)
	for half := range r.Settings.Bindings.Keys {
		if buttons := r.Settings.Bindings.Keys[half].Buttons(key); buttons != 0 && !r.WindowOptions().Typing {
			r.in.Slots[half].Pad.Pressed |= buttons
			shared &^= logic.GameButtons
		}
	}
	r.in.Slots[input.SharedKeys].Pad.Pressed |= shared
	r.in.Slots[input.SharedKeys].Touched = key
}

// keys taps each key in a tick of its own.
func (r *rig) keys(names ...string) {
	for _, name := range names {
		r.strike(control(r.tb, name))
		r.tick()
	}
}

// touch taps a pad's control in the coming tick.
func (r *rig) touch(slot int, c input.Control) {
	layout := r.Settings.Bindings.Pad(r.in.Slots[slot].Device)
	buttons := layout.Buttons(c)
	r.in.Slots[slot].Pad.Pressed |= buttons | logic.Other.If(buttons == 0 && !c.IsStick())
	r.in.Slots[slot].Touched = c
}

// pad taps each of a pad's controls in a tick of its own.
func (r *rig) pad(slot int, names ...string) {
	for _, name := range names {
		r.touch(slot, control(r.tb, name))
		r.tick()
	}
}

func (r *rig) plug(slot int, model string) {
	r.plugged++
	r.in.Slots[slot] = input.Slot{Device: input.Device{ID: r.plugged, Name: "Pad of " + model, Model: model}}
	r.tick()
}

func (r *rig) unplug(slot int) {
	r.in.Slots[slot] = input.Slot{}
	r.tick()
}

// join plugs pads of one model in and has each take a seat, under the name that its bubble suggests.
func (r *rig) join(slots ...int) {
	for _, slot := range slots {
		r.plug(slot, "common")
		r.wait(seating.EchoTicks) // so that the press is not taken for the echo of another pad's
		r.pad(slot, "south")
		if seat := r.seats.SeatOf(slot); seat >= 0 && r.seats.Choosing(seat) {
			r.pad(slot, "south")
		}
		r.wait(seating.SettleTicks)
	}
}

func (r *rig) clickAt(x, y int32) {
	r.in.Pointer.X, r.in.Pointer.Y, r.in.Pointer.Clicked = x, y, true
	r.tick()
}

func (r *rig) find(label string) int {
	r.tb.Helper()
	if r.Menu() == nil {
		r.tb.Fatalf("no menu is open to find %q in", label)
	}
	i := slices.IndexFunc(r.Menu().Items, func(item menu.Item) bool { return item.Label == label })
	if i < 0 {
		r.tb.Fatalf("the menu %q has no item %q", r.Menu().Title, label)
	}
	return i
}

func (r *rig) item(label string) *menu.Item {
	r.tb.Helper()
	return &r.Menu().Items[r.find(label)]
}

// point turns the wheel until the cursor is on an item.
func (r *rig) point(label string) menu.Box {
	r.tb.Helper()
	item := r.find(label)
	r.in.Pointer.Wheel = int32(r.Menu().Cursor - item)
	r.tick()
	box, _ := r.Menu().ItemBox(item)
	return box
}

// choose clicks on items, one after another. From the title screen or a page under it, it first goes to the page
// that has the item. It puts off any rewards that stand in the way.
func (r *rig) choose(labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		if label != "Wear it" && label != "Later" {
			r.passRewards()
		}
		r.turnToPageWith(label)
		box := r.point(label)
		r.clickAt(box.X+1, box.Y+1)
	}
}

// set clicks on an item's right arrow until it has the value.
func (r *rig) set(label, value string) {
	r.tb.Helper()
	for range 50 {
		if r.item(label).Value == value {
			return
		}
		box := r.point(label)
		r.clickAt(box.X+box.W-1, box.Y+1)
	}
	r.tb.Fatalf("%q is never %q", label, value)
}

// screen names what is on top: a menu by its title.
func (r *rig) screen() string {
	switch m := r.Menu(); {
	case m != nil && m.Shape == menu.UnderLogo:
		return "title"
	case m != nil && m.Shape == menu.Talking && m.Title == "":
		return "talk"
	case m != nil:
		return m.Title
	case view.Is[*view.Transport](r.Arena()):
		return "replay"
	case r.Arena().Editor != nil:
		return "editor"
	case view.Is[*view.Classroom](r.Arena()):
		return "lesson"
	case view.Is[*view.ChainTraining](r.Arena()):
		return "training"
	}
	return "play"
}

func (r *rig) wantScreen(name string) {
	r.tb.Helper()
	if r.screen() != name {
		r.tb.Fatalf("the screen is %q, want %q", r.screen(), name)
	}
}

func (r *rig) round() *match.Round { return r.Arena().Round }

// modeOf returns the arena's mode, which must be an M.
func modeOf[M view.Mode](r *rig) M {
	mode, is := r.Arena().Mode.(M)
	if !is {
		r.tb.Fatalf("the mode is %T, want %T", r.Arena().Mode, mode)
	}
	return mode
}

func (r *rig) training() *training.Session  { return modeOf[*view.ChainTraining](r).Session }
func (r *rig) stacking() *training.Stacking { return modeOf[*view.BlocksTraining](r).Stacking }
func (r *rig) transport() *view.Transport   { return modeOf[*view.Transport](r) }
func (r *rig) line() *view.Line             { return modeOf[*view.Line](r) }
func (r *rig) retry() *view.Retry           { return modeOf[*view.Retry](r) }

func (r *rig) state(seat int) puyo.VisibleState {
	board, _ := r.round().Board[seat].(*puyo.Board)
	return board.Visible()
}

func (r *rig) columns() [2]int {
	return [2]int{int(r.state(0).Control.Piece.X), int(r.state(1).Control.Piece.X)}
}

func (r *rig) count(kind logic.Kind) (n int) {
	for _, e := range r.log {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (r *rig) noticed(words string) bool {
	return slices.ContainsFunc(r.Notices(), func(n view.Notice) bool { return strings.Contains(n.Text, words) })
}

// begin goes straight into a game, and waits for control.
func (r *rig) begin(setup match.Setup) {
	r.Play(setup, 1, nil)
	r.countDown()
}

func (r *rig) countDown() { r.until("control", func() bool { return r.round().Clock() >= 10 }) }

// countIn waits for the count after a pause to end.
func (r *rig) countIn() {
	r.until("the end of the count", func() bool { return r.Arena().Resuming == 0 })
}

// lose hard-drops with a slot until the round is over.
func (r *rig) lose(slot int) {
	r.tb.Helper()
	r.until("a round", func() bool { return !r.round().Over })
	r.until("its end", func() bool { return r.round().Over }, func() { r.in.Slots[slot].Pad.Pressed = logic.HardDrop })
}

func (r *rig) awaitMenu() {
	r.tb.Helper()
	r.until("a menu", func() bool { return r.Menu() != nil })
}

func setupOf(mode match.Mode, game match.Game, who ...match.Who) match.Setup {
	setup := match.Setup{Mode: mode, FirstTo: 1}
	if mode == match.Versus {
		setup.FirstTo = match.DefaultFirstTo
	}
	for seat := range who {
		setup.Seats[seat] = match.Seat{Rules: game.DefaultRules(mode), Who: who[seat]}
	}
	return setup
}

func twoPeople() match.Setup { return setupOf(match.Versus, match.Puyo, match.Human, match.Human) }

func control(tb testing.TB, name string) input.Control {
	tb.Helper()
	c, err := input.ParseControl(name)
	must(tb, err)
	return c
}

func fieldOf(tb testing.TB, rows ...string) puyo.Field {
	tb.Helper()
	field, err := puyo.ParseRows(rows...)
	must(tb, err)
	return field
}

func english(p *text.Phrase) string { return p.In(text.English) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s = %v, want %v", what, got, want)
	}
}

// holder is a player who holds the same buttons for ever.
type holder logic.Pad

func (h holder) Buttons(logic.View) logic.Pad { return logic.Pad(h) }
