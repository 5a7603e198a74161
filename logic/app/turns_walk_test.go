package app

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// walker wanders through Take turns at random, and checks the evening after every tick in its menus.
type walker struct {
	*rig
	random logic.Rand
	seen   map[string]int // how often each rare thing has happened

	last    *people.Evening       // the evening as it was last checked
	results map[people.ID][]int32 // each person's places in the evenings before the present one
}

func newWalker(t *testing.T, seed uint64, seen map[string]int) *walker {
	w := &walker{rig: newRig(t), random: logic.NewRand(seed, logic.PlayerStream), seen: seen}
	w.results = map[people.ID][]int32{}
	w.Settings.Versus.MoveDial = w.random.Chance(50)
	for _, name := range eveningFamily[:w.random.Intn(len(eveningFamily)+1)] {
		w.App.roster.AddPerson(name, loadout.NewKit(logic.Mofu))
	}
	for seat := range w.random.Intn(seating.SofaSeats + 1) {
		w.join(padA + seat)
	}
	return w
}

// step does one thing. A pad that comes or goes may do so in the same tick as a press.
func (w *walker) step() {
	w.Settings.Versus.FirstTo = 1
	if w.Depth() == 1 {
		must(w.tb, w.Show([]string{"turns", "knockout"}[w.random.Intn(2)]))
	}
	switch game := w.TopGame().(type) {
	case nil:
	case *play.Match:
		w.finishMatch(game)
		return
	default:
		w.Dismiss(game) // An entrant's handling can be tried out on a board.
		return
	}

	slot := padA + w.random.Intn(seating.SofaSeats)
	switch n := w.random.Intn(200); {
	case n < 1:
		w.relaunchWithPads()
	case n < 7:
		w.in.Slots[slot] = input.Slot{}
	case n < 25 && w.in.Slots[slot].Device.ID == 0:
		w.plugged++
		w.in.Slots[slot].Device = input.Device{ID: w.plugged, Model: "common"}
	}
	w.press(slot)
	w.tick()
}

// press works a pad's bubble if it has one, and otherwise chooses or changes any item of the page.
func (w *walker) press(slot int) {
	seat := w.seats.SeatOf(slot)
	if w.in.Slots[slot].Device.ID != 0 && (seat < 0 || w.seats.Choosing(seat) || w.random.Chance(20)) {
		controls := []string{"south", "south", "south", "start", "dpdown", "dpup", "leftshoulder", "east"}
		w.touch(slot, control(w.tb, controls[w.random.Intn(len(controls))]))
		return
	}
	if w.WindowOptions().Typing {
		w.in.Typed = string(rune('a' + w.random.Intn(26)))
	}

	page := w.Menu()
	if item := w.random.Intn(len(page.Items)); page.Items[item].Selectable() {
		page.Cursor = item
	}
	keys := []string{"Enter", "Enter", "Enter", "Left", "Right", "Escape"}
	w.strike(control(w.tb, keys[w.random.Intn(len(keys))]))
}

// relaunchWithPads leaves the pads plugged in, so they join again in any order.
func (w *walker) relaunchWithPads() {
	devices := w.in
	w.Close()
	before := w.encoded(w.App.roster.Evening())
	next := launch(w.tb, w.host, "en_GB")
	next.in = devices
	next.plugged = w.plugged
	next.random = logic.NewRand(w.random.Uint64(), logic.PieceStream) // Each launch has its own draws.
	w.rig = next
	if !bytes.Equal(w.encoded(w.App.roster.Evening()), before) {
		w.tb.Fatalf("the evening was %s before the relaunch", before)
	}
	w.seen["a relaunch"]++
	must(w.tb, w.Show("turns"))
}

// finishMatch has the boards top out at random, and goes back to the evening.
func (w *walker) finishMatch(game *play.Match) {
	const dropAndDig = logic.HardDrop | logic.Down | logic.Clockwise
	w.until("the end of a match of "+game.Game().String(), func() bool { return w.Menu() != nil }, func() {
		for seat := range game.Setup.Boards() {
			game.Runner.Players[seat] = holder(logic.Tap(dropAndDig.If(w.random.Chance(30))))
		}
	})
	if w.Menu().Shape == menu.Podium {
		w.seen["a match"]++
	}
	// A match between CPUs closes by itself.
	if w.Shows(game) {
		w.Dismiss(game)
	}
}

func (w *walker) encoded(evening *people.Evening) []byte {
	data, err := json.Marshal(evening)
	must(w.tb, err)
	return data
}

// check holds the evening against the one before it, the stored one, the records and the page.
func (w *walker) check() {
	evening := w.App.roster.Evening()
	if w.last == nil || evening.ID != w.last.ID {
		w.checkChange(evening)
		w.checkRecords(evening)
		w.last = evening.Clone()
	}
	if !w.App.roster.HasUnsaved() && w.random.Chance(5) {
		w.checkStored()
	}
	if page := w.Menu(); page != nil && page.Title == "Join or leave" {
		var names []string
		for _, entrant := range evening.Present() {
			names = append(names, w.App.roster.PlayerName(entrant.Player))
		}
		w.wantEntrantCards(names...)
	}
}

// checkChange notes what has become of the last evening. While it goes on, nobody may vanish from it.
func (w *walker) checkChange(evening *people.Evening) {
	if w.last == nil {
		return
	}
	was := w.last.State()
	now := evening.State()
	switch {
	case evening.Draw != w.last.Draw:
		w.addResults(w.last, w.results)
		w.seen["a new evening"]++
	case now.Matches < was.Matches:
		w.seen["an undo"]++
	case was.Matches > 0 && len(evening.Entrants) < len(w.last.Entrants):
		w.tb.Fatalf("an entrant is lost: %s", w.encoded(evening))
	case was.Matches > 0 && len(now.Present()) < len(was.Present()) && evening.Steps[len(evening.Steps)-1].Leave == turns.Nobody:
		w.tb.Fatalf("somebody is gone who has not left: %s", w.encoded(evening))
	case now.Over() && !was.Over():
		w.seen["a champion"]++
	}
}

// addResults adds each person's places in an evening to their totals. A match that they played as a guest is
// not theirs.
func (w *walker) addResults(evening *people.Evening, totals map[people.ID][]int32) {
	for _, step := range evening.Steps {
		played, _ := w.App.roster.FindMatch(step.Match)
		equal(w.tb, "the sides of a result's match", len(played.Sides), len(step.Result()))
		for _, finish := range step.Result() {
			player := evening.Entrant(finish.Entrant).Player
			if slices.ContainsFunc(played.Sides, func(side people.Side) bool { return side.Player == player }) {
				totals[player.Person] = append(totals[player.Person], int32(finish.Place))
			}
		}
	}
}

// checkRecords checks that everybody's wins, losses and trophies are those that the evenings have given them.
func (w *walker) checkRecords(evening *people.Evening) {
	present := map[people.ID][]int32{}
	w.addResults(evening, present)
	for _, person := range w.App.roster.People {
		places := slices.Concat(w.results[person.ID], present[person.ID])
		wins, losses := w.App.roster.Records(person.ID).Totals()
		equal(w.tb, person.Name+"'s matches", int(wins+losses), len(places))
		equal(w.tb, person.Name+"'s wins", int(wins), len(slices.DeleteFunc(places, func(p int32) bool { return p > 1 })))

		isChampion := slices.Contains(evening.State().Champions(), evening.Number(people.Player{Person: person.ID}))
		hasTrophy := slices.ContainsFunc(person.Trophies, func(t people.Trophy) bool { return t.Evening == evening.ID })
		equal(w.tb, person.Name+" has the trophy", hasTrophy, isChampion)
	}
}

// checkStored reads the people's file, which also refuses an evening that has somebody twice.
func (w *walker) checkStored() {
	stored, err := json.Marshal(w.stored())
	must(w.tb, err)
	inUse, err := json.Marshal(w.App.roster.Roster)
	must(w.tb, err)
	if !bytes.Equal(stored, inUse) {
		w.tb.Fatalf("stored is\n%s\nand in use is\n%s", stored, inUse)
	}
}

func TestRandomEveningsLoseNothing(t *testing.T) {
	const evenings, steps = 6, 1000
	seen := map[string]int{}
	for evening := range uint64(evenings) {
		w := newWalker(t, *monkeySeed*evenings+evening, seen)
		for step := 0; step < steps && !t.Failed(); step++ {
			w.step()
			w.check()
		}
	}
	t.Log(seen)
	for _, thing := range []string{"a match", "an undo", "a champion", "a new evening", "a relaunch"} {
		if seen[thing] == 0 {
			t.Errorf("there was never %s", thing)
		}
	}
}
