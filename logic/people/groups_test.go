package people

import (
	"encoding/json"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

var (
	di    = Player{Person: "di"}
	guest = Player{Number: 1}
	cpu   = Player{Who: match.CPU(2)}
)

// newFamily has four people.
func newFamily() *household {
	h := newHousehold()
	h.Apply(adding(di.Person, "Di"))
	return h
}

// finish records a match in which all played against all, and came in the given order. Only the first won a round.
func (h *household) finish(order ...Player) ID {
	m := Match{ID: h.ids.Next(), Date: today}
	for _, player := range order {
		m.Sides = append(m.Sides, Side{Player: player})
	}
	m.Sides[0].Rounds = 2
	h.Apply(Change{Record: &m})
	return m.ID
}

// winAsTeam records a match between two teams, in which the losers won no round.
func (h *household) winAsTeam(winners, losers []Player) ID {
	m := Match{ID: h.ids.Next(), Date: today}
	for _, player := range winners {
		m.Sides = append(m.Sides, Side{Player: player, Place: 1, Team: match.Sun, Rounds: 2})
	}
	for _, player := range losers {
		m.Sides = append(m.Sides, Side{Player: player, Place: 2, Team: match.Bolt})
	}
	h.Apply(Change{Record: &m})
	return m.ID
}

func (h *household) totals(player Player) [2]int32 {
	wins, losses := h.Records(player.Person).Totals()
	return [2]int32{wins, losses}
}

func TestAMatchOfFourCountsOnceAndAgainstEachRival(t *testing.T) {
	for _, later := range []int{0, MaxMatches} {
		h := newFamily()
		h.finish(ann, bo, cy, di)
		h.finish(cy, ann, bo)
		h.winAsTeam([]Player{ann, di}, []Player{bo, cy})
		h.beat(bo, ann, 1, 0)
		for range later {
			h.beat(guest, cpu, 1, 0)
		}

		records := h.Records(ann.Person)
		want(t, "Ann's totals", h.totals(ann), [2]int32{2, 2})
		want(t, "Di's totals", h.totals(di), [2]int32{1, 1})
		want(t, "places", records.Groups, GroupResults{Places: [logic.MaxSeats]int32{1, 1}, TeamWins: 1})
		want(t, "head to head", records.HeadToHead(), Scores{{bo, 3, 1}, {cy, 2, 1}, {di, 1, 0}})
		want(t, "recent matches", len(records.Recent), 4)
		want(t, "the tally, which is of duels", h.Tally([2]Player{ann, bo}), [2]int32{0, 1})
	}
}

func TestRivalsWhoShareAPlaceNeitherBeatNorLoseToEachOther(t *testing.T) {
	h := newFamily()
	h.Apply(Change{Record: &Match{ID: "tie", Sides: []Side{{Player: ann}, {Player: bo, Place: 2}, {Player: cy, Place: 2}}}})
	want(t, "head to head", h.Records(cy.Person).HeadToHead(), Scores{{ann, 0, 1}})
	want(t, "any tally", h.HasTallies(), false)
}

func TestAMatchOfFourGivesBestsTrendsAndKeptReplays(t *testing.T) {
	h := newFamily()
	last := Side{Player: di, Game: match.Tetro, Chain: 6, Replay: "four", Attack: Attack{Counts: true, Owner: di.Person, Lines: 30}}
	h.Apply(Change{Record: &Match{ID: "four", Sides: []Side{{Player: ann}, {Player: bo}, {Player: cy}, last}}})
	want(t, "best chain", int(h.Records(di.Person).Best[0].Chain), 6)
	want(t, "best attack", int(h.Trends(di.Person)[VersusTrend].Best), 30)
	want(t, "the replay is kept", h.BestReplays()["four"], true)
}

func TestARecordedMatchSharesNothingWithItsChange(t *testing.T) {
	h := newFamily()
	h.Apply(adding("alias", "Ann"))
	m := Match{ID: "m", Sides: []Side{{Player: Player{Person: "alias"}}, {Player: bo}, {Player: cy}}}
	h.Apply(Change{Record: &m})
	want(t, "in the roster", h.Matches[0].Sides[0].Player, ann)
	want(t, "in the change", m.Sides[0].Player, Player{Person: "alias"})
}

// playAtRandom records a match of two to four in any teams, and then turns some of the players' dials because of it.
func (h *household) playAtRandom(random *logic.Rand) ID {
	players := []Player{ann, bo, cy, di, guest, cpu}
	logic.Shuffle(random, players)
	players = players[:2+random.Intn(3)]
	var id ID
	if split := random.Intn(len(players)); split > 0 {
		id = h.winAsTeam(players[:split], players[split:])
	} else {
		id = h.finish(players...)
	}

	for range random.Intn(4) {
		i := random.Intn(len(players))
		person := h.Person(players[i].Person)
		if person == nil {
			continue
		}
		rivals := h.rivals(slices.Delete(slices.Clone(players), i, i+1)...)
		h.Apply(Change{TurnDials: &TurnDials{Match: id, Turns: h.Settling(person.ID, rivals)}})
		dial := match.Dials[random.Intn(len(match.Dials))]
		h.Apply(Change{TurnDials: &TurnDials{Match: id, Turns: person.Turning(rivals, dial)}})
	}
	return id
}

func TestMatchesOfAnySizeThatAreStruckLeaveTheRosterAsItWas(t *testing.T) {
	stored := func(h *household) string {
		text, err := json.Marshal(h.Roster)
		must(t, err)
		return string(text)
	}
	for seed := range uint64(100) {
		random := logic.NewRand(seed, logic.PieceStream)
		h := newFamily()
		h.Person(ann.Person).Dial = match.LeastHelp

		var history []string
		var played []ID
		for range 1 + random.Intn(20) {
			history = append(history, stored(h))
			played = append(played, h.playAtRandom(&random))
			must(t, h.Check())
		}
		for i, id := range slices.Backward(played) {
			h.Apply(Change{Strike: id})
			if got := stored(h); got != history[i] {
				t.Fatalf("seed %d: with match %d struck it is\n%s\nand it was\n%s", seed, i+1, got, history[i])
			}
		}
	}
}
