package people

import (
	"encoding/json"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// visible is all that any screen can show of a roster, as text to compare.
func (h *household) visible(t *testing.T) string {
	t.Helper()
	type page struct {
		Kit     loadout.Kit
		Records Records
		Trends  Trends
		Tallies [][2]int32
	}
	evening := h.Evening().Clone()
	evening.ID = ""
	var pages []page
	for _, entrant := range evening.Entrants {
		p := page{Records: h.Records(entrant.Person), Trends: h.Trends(entrant.Person), Kit: entrant.Kit}
		if person := h.Person(entrant.Person); person != nil {
			p.Kit = person.Kit
		}
		for _, rival := range evening.Entrants {
			p.Tallies = append(p.Tallies, h.Tally([2]Player{entrant.Player, rival.Player}))
		}
		pages = append(pages, p)
	}
	text, err := json.Marshal(struct {
		Evening *Evening
		Pages   []page
		LastDay string
	}{evening, pages, h.LastDay()})
	must(t, err)
	return string(text)
}

// randomMatch has any game, chain and score, and an attack if the game is Blocks.
func (h *household) randomMatch(random *logic.Rand, players []Player) *Match {
	m := &Match{ID: h.ids.Next(), Date: today, Sides: make([]Side, len(players))}
	for i, player := range players {
		side := Side{Player: player, Game: match.Game(random.Intn(2)), Chain: int32(random.Intn(9)), Points: int64(random.Intn(50))}
		if side.Game == match.Tetro && player.Who == match.Human {
			side.Attack = Attack{Counts: true, Owner: player.Person, Lines: int64(random.Intn(60))}
		}
		m.Sides[i] = side
	}
	return m
}

// playWithDials plays the evening's next match as the game does when the dials follow results.
func (h *household) playWithDials(t *testing.T, random *logic.Rand) {
	t.Helper()
	next := h.Evening().Clone()
	entrants, _ := next.State().Next()
	logic.Shuffle(random, entrants)
	var players []Player
	var kits []*loadout.Kit
	outcome := Outcome{Winners: logic.SeatSet(0).With(0), Losers: logic.SeatSet(0).With(len(entrants) - 1)}
	for seat, number := range entrants {
		kit := &next.Entrant(number).Kit
		if person := h.Person(next.Entrant(number).Person); person != nil {
			kit = &person.Kit
		}
		players = append(players, next.Entrant(number).Player)
		kits = append(kits, kit)
		outcome.Dials[seat] = kit.Dial
	}
	m := h.randomMatch(random, players)
	h.Apply(Change{Record: m})

	turned := TurnDials{Match: m.ID}
	following := outcome.Following()
	for seat := range following.Seats.All() {
		dial := kits[seat].Dial.Turned(following.Steps)
		turned.Turns = append(turned.Turns, DialTurn{Player: players[seat], Was: kits[seat].Dial, Now: dial})
		kits[seat].Dial = dial
	}
	h.Apply(Change{TurnDials: &turned})
	must(t, next.Take(Step{Step: turns.Decided(entrants, [logic.MaxSeats]uint8{1, 2, 3, 4}), Match: m.ID}))
	h.keep(next)
}

func TestResultsFollowedByTheirUndosLeaveAllAsItWas(t *testing.T) {
	for seed := range uint64(60) {
		random := logic.NewRand(seed, logic.PieceStream)
		h := newHousehold()
		evening := h.Evening().Clone()
		must(t, evening.Join(Entrant{Player: Player{Number: 1}, Kit: loadout.NewKit(logic.Keko)}))
		must(t, evening.Join(Entrant{Player: Player{Who: match.CPU(2), Number: 1}, Kit: loadout.NewKit(logic.Keko)}))
		evening.Seats = int32(2 + seed%3)
		h.keep(evening)
		// Enough to fill the recent matches, the trends and the list of whole matches.
		for range random.Intn(MaxMatches + 50) {
			players := []Player{ann, bo, cy}
			logic.Shuffle(&random, players)
			h.Apply(Change{Record: h.randomMatch(&random, players[:2])})
		}

		var history []string
		for range 1 + random.Intn(12) {
			history = append(history, h.visible(t))
			h.playWithDials(t, &random)
		}
		for i := len(history) - 1; i >= 0; i-- {
			h.undo()
			if got := h.visible(t); got != history[i] {
				t.Fatalf("seed %d: with result %d undone it is\n%s\nand it was\n%s", seed, i+1, got, history[i])
			}
		}
		want(t, "more to undo", h.CanUndo(), false)
	}
}

func TestAnUndoKeepsWhatWasDoneSince(t *testing.T) {
	h := newHousehold()
	next := h.playNext(t, 5)
	next.Steps[len(next.Steps)-1].Dials = [2]match.Dial{3, 3}
	must(t, next.Join(Entrant{Player: Player{Number: 1}, Kit: loadout.NewKit(logic.Keko)}))
	h.keep(next)
	h.Person(bo.Person).Dial = 5
	h.beat(bo, ann, 2, 0)

	h.undo()
	want(t, "matches of the evening", h.Evening().State().Matches, 0)
	want(t, "entrants", len(h.Evening().State().Present()), 4)
	want(t, "a dial that was set by hand", int(h.Person(bo.Person).Dial), 5)
	want(t, "the tally, with a friendly match", h.Tally([2]Player{ann, bo}), [2]int32{0, 1})
}

func TestAResultThatHasLeftTheListIsNotHalfUndone(t *testing.T) {
	h := newHousehold()
	h.keep(h.playNext(t, 5))
	for range MaxMatches {
		want(t, "it can be undone", h.CanUndo(), true)
		h.beat(bo, cy, 1, 0)
	}
	want(t, "changes that undo it", len(h.Undoing("next")), 0)
}
