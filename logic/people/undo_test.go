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
func (h *household) randomMatch(random *logic.Rand, players [2]Player) *Match {
	m := &Match{ID: h.ids.Next(), Date: today, Sides: make([]Side, 2)}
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
	pair, _ := next.State().Next()
	logic.Shuffle(random, pair[:])
	m := h.randomMatch(random, [2]Player{next.Entrant(pair[0]).Player, next.Entrant(pair[1]).Player})
	h.Apply(Change{Record: m})

	var kits [2]*loadout.Kit
	for i, number := range pair {
		kits[i] = &next.Entrant(number).Kit
		if person := h.Person(next.Entrant(number).Person); person != nil {
			kits[i] = &person.Kit
		}
	}
	turned := TurnDials{Match: m.ID}
	for i, dial := range MovedDials([2]match.Dial{kits[0].Dial, kits[1].Dial}) {
		turned.Turns = append(turned.Turns, DialTurn{Player: m.Sides[i].Player, Was: kits[i].Dial, Now: dial})
		kits[i].Dial = dial
	}
	h.Apply(Change{TurnDials: &turned})
	must(t, next.Take(Step{Step: turns.Step{Winner: pair[0], Loser: pair[1]}, Match: m.ID}))
	h.keep(next)
}

func TestResultsFollowedByTheirUndosLeaveAllAsItWas(t *testing.T) {
	for seed := range uint64(60) {
		random := logic.NewRand(seed, logic.PieceStream)
		h := newHousehold()
		evening := h.Evening().Clone()
		must(t, evening.Join(Entrant{Player: Player{Number: 1}, Kit: loadout.NewKit(logic.Keko)}))
		must(t, evening.Join(Entrant{Player: Player{Who: match.CPU(2), Number: 1}, Kit: loadout.NewKit(logic.Keko)}))
		h.keep(evening)
		// Enough to fill the recent matches, the trends and the list of whole matches.
		for range random.Intn(MaxMatches + 50) {
			players := []Player{ann, bo, cy}
			logic.Shuffle(&random, players)
			h.Apply(Change{Record: h.randomMatch(&random, [2]Player(players))})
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
