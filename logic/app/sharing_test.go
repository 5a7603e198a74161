package app

import (
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/quick"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
)

// entrants returns saved people as the sides of an evening.
func (r *rig) entrants(names ...string) (sides []seating.Side) {
	for _, name := range names {
		player := people.Player{Person: r.App.roster.IDOf(name)}
		sides = append(sides, seating.Side{Player: player, Seat: seating.NoSeat})
	}
	return sides
}

// beginAmong begins a match of saved people, and waits for control.
func (r *rig) beginAmong(names ...string) {
	var sides [logic.MaxSeats]seating.Side
	copy(sides[:], r.entrants(names...))
	r.startMatch(humans(len(names)), sides, play.Friendly{})
	r.countDown()
}

// humans returns a match of some number of people.
func humans(count int) match.Setup {
	setup := setupOf(match.Versus, match.Puyo, slices.Repeat([]match.Who{match.Human}, count)...)
	setup.Count = int32(count)
	return setup
}

// boardsMovedBy has the device in a slot move sideways and back, and returns the boards whose pairs moved.
func (r *rig) boardsMovedBy(slot int) (boards []int) {
	var before [logic.MaxSeats]int
	for board := range r.Arena().Setup.Boards() {
		before[board] = int(r.state(board).Control.Piece.X)
	}
	r.tap(slot, logic.Left)
	for board := range r.Arena().Setup.Boards() {
		if int(r.state(board).Control.Piece.X) != before[board] {
			boards = append(boards, board)
		}
	}
	r.tap(slot, logic.Right)
	return boards
}

// wantBoards checks that each slot drives the board of its position in the list, and no other.
func (r *rig) wantBoards(slots ...int) {
	r.tb.Helper()
	for board, slot := range slots {
		if moved := r.boardsMovedBy(slot); !slices.Equal(moved, []int{board}) {
			r.tb.Errorf("%s moves the boards %v, want only %d", r.DeviceName(slot), moved, board)
		}
	}
}

func TestAPersonKeepsTheirPadAtAnyBoard(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi", "Ken", "Gran")
	equal(t, "the note", r.seats.ShareNote(r.entrants("Gran", "Emi", "Dad", "Ken")), "")
	r.beginAmong("Gran", "Emi", "Dad", "Ken")
	r.wantBoards(padE, padC, padA, padD)
	equal(t, "boards that the onlooker moves", len(r.boardsMovedBy(padB)), 0)

	r.rumbled = nil
	r.round().AddGarbage(2, 6)
	r.tap(padA, logic.HardDrop)
	r.wait(60)
	equal(t, "garbage shakes its own pad", slices.Equal(r.rumbled, []int{padA}), true)
}

func TestPeopleWithoutPadsBorrowAndThenShareTheKeyboard(t *testing.T) {
	r := family(t, "Dad", "Maya")
	r.save("Emi", "Ken", "Gran")
	equal(t, "the note", r.seats.ShareNote(r.entrants("Emi", "Dad")), "Emi takes Maya's pad.")
	r.beginAmong("Emi", "Dad")
	r.wantBoards(padB, padA)
	equal(t, "Emi's device", r.Arena().Devices[0], "Maya's pad")

	r.ToTitle()
	equal(t, "the next note", r.seats.ShareNote(r.entrants("Emi", "Ken")), "Emi takes Maya's pad. Ken takes Dad's pad.")
	r.beginAmong("Dad", "Emi", "Maya", "Ken")
	r.wantBoards(padA, input.RightKeys, padB, input.LeftKeys)
}

func TestThreeCannotPlayOnTheKeyboardAlone(t *testing.T) {
	r := newRig(t)
	r.save("Dad", "Maya", "Emi")
	equal(t, "enough for two", r.seats.Share(r.entrants("Dad", "Maya")).Enough, true)
	equal(t, "enough for three", r.seats.Share(r.entrants("Dad", "Maya", "Emi")).Enough, false)

	r.begin(humans(3))
	equal(t, "the notice", r.noticed("P3 needs a pad"), true)
	r.join(padA)
	r.wantBoards(input.LeftKeys, input.RightKeys, padA)
}

func TestSomebodyWhoTakesAnotherSeatBringsTheirPad(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi")
	r.App.roster.Challenge(0, r.App.roster.IDOf("Emi"))
	r.begin(twoPeople())
	equal(t, "the first player", r.Arena().Names[0], "Emi")
	r.wantBoards(padC, padB)
}

func TestSeveralLostPadsComeBackToTheirOwners(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi", "Ken", "Gran")
	r.beginAmong("Ken", "Emi", "Maya", "Dad")
	r.unplug(padE)
	r.wantScreen("play")
	r.unplug(padC)
	equal(t, "the message names Emi", strings.HasPrefix(r.Menu().Body, "Emi's pad"), true)
	r.unplug(padA)
	equal(t, "the message names both", strings.Contains(r.Menu().Body, "Emi, Dad"), true)

	r.seat(padA, input.Device{Model: "Gran", Serial: "Gran"})
	r.seat(padC, input.Device{Model: "Dad", Serial: "Dad"})
	r.pad(padD, "start")
	r.wantScreen("Paused")
	r.seat(padE, input.Device{Model: "Emi", Serial: "Emi"})
	r.pad(padD, "start")
	r.countIn()
	r.wantBoards(padD, padE, padB, padC)
}

func TestALostPadIsReplacedByTheKeyboardOrAnOnlookersPad(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi", "Ken", "Gran")
	r.begin(humans(4))
	r.unplug(padC)
	r.unplug(padD)
	r.wait(shell.LateTicks)
	r.choose("Use Gran's pad")
	r.tap(input.LeftKeys, logic.Anticlockwise)
	r.pad(padE, "start")
	r.countIn()
	r.wantBoards(padA, padB, padE, input.LeftKeys)
}

func TestThePadOfSomebodyWhoIsOutIsWantedOnlyForTheNextRound(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi")
	r.begin(humans(3))
	r.until("a knock-out", func() bool { return r.round().IsOut(2) }, func() { r.in.Slots[padC].Pad.Pressed = logic.HardDrop })
	r.unplug(padC)
	r.wait(10)
	r.wantScreen("play")
	r.pad(padA, "start", "start")
	r.wantScreen("play")

	r.lose(padB)
	r.awaitMenu()
	equal(t, "the message names Emi", strings.HasPrefix(r.Menu().Body, "Emi's pad"), true)
	equal(t, "the next round waits", r.round().Over, false)
}

// fumble plugs a pad in, pulls it out, or presses one of its buttons.
func (r *rig) fumble(random *rand.Rand, buttons ...string) {
	slot := input.FirstPad + random.Intn(seating.SofaSeats)
	switch {
	case r.in.Slots[slot].Device.ID == 0:
		r.plug(slot, []string{"one", "two"}[random.Intn(2)])
	case random.Intn(25) == 0:
		r.unplug(slot)
	default:
		r.pad(slot, buttons[random.Intn(len(buttons))])
	}
	r.wait(random.Intn(5))
	r.Frame()
}

// wantOnePadEach checks that nobody has two seats, and that no two seats have one pad.
func (r *rig) wantOnePadEach() {
	r.tb.Helper()
	for seat := range seating.SofaSeats {
		for other := range seat {
			samePad := r.seats.PadOf(seat) != 0 && r.seats.PadOf(seat) == r.seats.PadOf(other)
			if samePad || r.App.roster.PersonAt(seat).Player == r.App.roster.PersonAt(other).Player {
				r.tb.Fatalf("the seats %d and %d share a person or a pad", other, seat)
			}
		}
	}
}

// wantOwnBoards checks that each pad drives its holder's board, or else at most one that has borrowed it.
func (r *rig) wantOwnBoards(m *play.Match) {
	r.tb.Helper()
	for seat := range seating.SofaSeats {
		if r.seats.PadOf(seat) == 0 {
			continue
		}
		holder := r.App.roster.PersonAt(seat).Player
		own := slices.IndexFunc(m.Sides[:m.Setup.Boards()], func(s seating.Side) bool { return s.Player == holder })
		moved := r.boardsMovedBy(r.seats.PadOf(seat))
		lent := own < 0 && (len(moved) == 0 || len(moved) == 1 && m.Sharing().Grips[moved[0]].Borrowed)
		if !lent && !slices.Equal(moved, []int{own}) {
			r.tb.Errorf("%s's pad moves the boards %v, and theirs is %d", r.seats.Name(seat), moved, own)
		}
	}
}

func TestRandomJoinsAndUnplugsGiveNobodyTwoPadsOrAnothersBoard(t *testing.T) {
	property := func(seed int64) bool {
		random := rand.New(rand.NewSource(seed))
		names := []string{"Dad", "Maya", "Emi", "Ken", "Gran", "Jo"}
		r := newRig(t)
		r.save(names...)
		for range 300 {
			r.fumble(random, "south", "south", "east", "dpdown", "dpdown", "leftshoulder", "start")
			r.ToTitle()
			r.wantOnePadEach()
		}

		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		r.beginAmong(names[:2+random.Intn(3)]...)
		m, _ := r.Top().(*play.Match)
		r.wantOwnBoards(m)
		for range 200 {
			r.fumble(random, "west", "dpdown", "start")
			r.wantOnePadEach()
		}
		return !t.Failed()
	}
	must(t, quick.Check(property, &quick.Config{MaxCount: 60, Rand: rand.New(rand.NewSource(1))}))
}

func TestAPadThatJoinsDuringAMatchGoesToSomebodyWhoPlays(t *testing.T) {
	r, setup := newRig(t), humans(3)
	setup.Seats[0].Who = match.Idle
	r.begin(setup)
	r.join(padA, padB)
	equal(t, "the seats", [2]int{r.seats.SeatOf(padA), r.seats.SeatOf(padB)}, [2]int{1, 2})
}
