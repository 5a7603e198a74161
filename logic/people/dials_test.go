package people

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

func (h *household) rivals(players ...Player) (rivals []Rival) {
	for _, player := range players {
		person := h.Person(player.Person)
		rivals = append(rivals, Rival{Player: player, Helped: person != nil && person.Dial.IsHelp()})
	}
	return rivals
}

func (h *household) setDialOf(player Player, dial match.Dial, against ...Player) {
	h.Apply(Change{TurnDials: &TurnDials{Turns: h.Person(player.Person).Turning(h.rivals(against...), dial)}})
}

// dialsOf lists a person's dial in a duel against each of some rivals.
func (h *household) dialsOf(player Player, against ...Player) string {
	var dials []match.Dial
	for _, rival := range against {
		dials = append(dials, h.Person(player.Person).DialAgainst(h.rivals(rival)))
	}
	return fmt.Sprint(dials)
}

func TestHelpFollowsAPersonAndAHarderDialStaysWithItsRival(t *testing.T) {
	h := newFamily()
	h.setDialOf(bo, match.Little, ann)
	h.setDialOf(ann, 5, bo)
	want(t, "the child's dials", h.dialsOf(bo, ann, cy, guest, cpu), "[little little little little]")
	want(t, "the parent's dials", h.dialsOf(ann, bo, cy, guest, cpu), "[5 3 3 3]")
	want(t, "with the child among the rivals", h.Person(ann.Person).DialAgainst(h.rivals(cy, bo)).String(), "5")

	h.setDialOf(ann, 2, cy)
	want(t, "with help from another match", h.dialsOf(ann, bo, cy), "[5 2]")
	h.setDialOf(ann, 3, bo)
	want(t, "once it is turned back", h.dialsOf(ann, bo, cy), "[3 3]")
}

func TestAHarderDialIsSetAgainstThoseItIsMeantFor(t *testing.T) {
	h := newFamily()
	h.setDialOf(ann, 4, cy, guest, cpu)
	want(t, "people and guests before CPUs", h.dialsOf(ann, cy, Player{Number: 7}, cpu), "[4 4 3]")

	h.setDialOf(bo, 1)
	h.setDialOf(di, 4, ann, bo, cy)
	want(t, "the helped before others", h.dialsOf(di, ann, bo, cy), "[3 4 3]")

	h.setDialOf(cy, 5, cpu, cpu)
	want(t, "a CPU of one level", h.dialsOf(cy, cpu, Player{Who: match.CPU(3)}, ann), "[5 3 3]")
}

func TestADialReadsAsItWasSetAndIsNoHarderAgainstOthers(t *testing.T) {
	random := logic.NewRand(1, logic.PieceStream)
	h := newFamily()
	for range 3000 {
		players := []Player{ann, bo, cy, di, guest, cpu}
		logic.Shuffle(&random, players)
		person := h.Person(players[0].Person)
		if person == nil {
			continue
		}
		rivals := players[1 : 2+random.Intn(3)]
		absent := players[len(players)-1]
		before := person.HarderAgainst(absent)

		dial := match.Dials[random.Intn(len(match.Dials))]
		h.setDialOf(players[0], dial, rivals...)
		if person.DialAgainst(h.rivals(rivals...)) != dial || person.HarderAgainst(absent) != before || person.Dial.IsHarder() {
			t.Fatalf("after %s was set against %v, the person is %+v", dial, rivals, person)
		}
	}
}

func TestAHarderDialWithNoRivalsSettlesInTheNextMatchAgainstSomebody(t *testing.T) {
	h := newFamily()
	h.setDialOf(bo, 1)
	h.setDialOf(ann, 5)
	settle := func(rival Player) {
		h.Apply(Change{TurnDials: &TurnDials{Turns: h.Settling(ann.Person, h.rivals(rival))}})
	}
	settle(cpu)
	want(t, "after a match against a CPU", h.dialsOf(ann, bo, cy, di, cpu), "[5 5 5 5]")
	settle(cy)
	want(t, "after a match against a person", h.dialsOf(ann, bo, cy, di, cpu), "[5 5 3 3]")
}

func TestAHarderDialGoesWithARivalWhoIsDeleted(t *testing.T) {
	h := newFamily()
	h.setDialOf(ann, 5, bo)
	late := h.Person(cy.Person).Turning(h.rivals(bo), 4)
	h.Apply(Change{Delete: bo.Person})
	h.Apply(Change{TurnDials: &TurnDials{Turns: late}})
	want(t, "harder dials", len(h.Person(ann.Person).Harder)+len(h.Person(cy.Person).Harder), 0)
}

func TestHarderDialsThatTwoCopiesSetBothCount(t *testing.T) {
	h := newFamily()
	h.Apply(adding("alias", "Cy"))
	first := h.Person(ann.Person).Turning(h.rivals(bo), 5)
	second := h.Person(ann.Person).Turning(h.rivals(Player{Person: "alias"}), 4)
	h.Apply(Change{TurnDials: &TurnDials{Turns: first}})
	h.Apply(Change{TurnDials: &TurnDials{Turns: second}})
	want(t, "dials", h.dialsOf(ann, bo, cy, di), "[5 4 3]")
}

// levelled returns the dials after a step for all of its seats.
func levelled(o Outcome, step Levelling) string {
	for seat := range step.Seats.All() {
		o.Dials[seat] = o.Dials[seat].Turned(step.Steps)
	}
	return fmt.Sprint(slices.DeleteFunc(o.Dials[:], func(d match.Dial) bool { return d == 0 }))
}

func TestWhichDialsFollowAResultAndWhichAreOffered(t *testing.T) {
	const little = match.Little
	type dials = [logic.MaxSeats]match.Dial
	duel := func(winner, loser match.Dial) Outcome { return Outcome{dials{winner, loser}, 0b01, 0b10} }
	teams := func(d dials) Outcome { return Outcome{d, 0b0011, 0b1100} }
	allAgainstAll := func(d dials) Outcome { return Outcome{d, 0b0001, 0b1000} }
	for _, c := range []struct {
		outcome            Outcome
		following, offered string
	}{
		{duel(3, 3), "[3 2]", "[3 2]"},
		{duel(3, 1), "[4 1]", "[3 little]"},
		{duel(3, little), "[4 little]", "[4 little]"},
		{duel(5, little), "[5 little]", "[5 little]"},
		{duel(1, 5), "[1 4]", "[1 4]"},
		{duel(1, 3), "[2 3]", "[2 3]"},
		{duel(little, 3), "[little 3]", "[1 3]"},
		{duel(1, 1), "[2 1]", "[1 little]"},
		{teams(dials{3, 3, 3, 3}), "[3 3 2 2]", "[3 3 2 2]"},
		{teams(dials{3, 1, 3, 2}), "[3 1 3 1]", "[3 1 3 1]"},
		{teams(dials{3, little, 3, little}), "[4 little 3 little]", "[4 little 3 little]"},
		{allAgainstAll(dials{3, 3, 3, 3}), "[3 3 3 2]", "[3 3 3 2]"},
		{allAgainstAll(dials{1, 3, 3, 3}), "[2 3 3 3]", "[1 3 3 2]"},
	} {
		seats := logic.FirstSeats(slices.Index(append(c.outcome.Dials[:], 0), 0))
		want(t, fmt.Sprint("following ", c.outcome), levelled(c.outcome, c.outcome.Following()), c.following)
		want(t, fmt.Sprint("offered ", c.outcome), levelled(c.outcome, c.outcome.Offered(seats&^c.outcome.Losers)), c.offered)
	}
}
