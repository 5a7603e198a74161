package cli

import (
	"fmt"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/platform/console"
)

// outcome is how a round ended.
type outcome string

const (
	won        outcome = "won"
	drawn      outcome = "draw"
	unfinished outcome = "unfinished"
)

// roundResult is one round in JSON. Its lists have an entry for each board.
type roundResult struct {
	Seed           uint64  `json:"seed"`
	Winner         int     `json:"winner"`
	Outcome        outcome `json:"outcome"`
	Ticks          int32   `json:"ticks"`
	Score          []int64 `json:"score"`
	MaxChain       []int32 `json:"max_chain"`
	BestChainScore []int32 `json:"best_chain_score"`
	Pieces         []int32 `json:"pieces"`
	Attack         []int64 `json:"attack"`
	// Places is left out except in versus with three or four seats. It has 0 for a seat that still played in an unfinished round.
	Places []int `json:"places,omitempty"`
	// Fevers counts the fevers that each board entered. It is left out unless some seat's rules have fever.
	Fevers []int32 `json:"fevers,omitempty"`
	// Boss is left out unless the round is a boss fight.
	Boss *fightResult `json:"boss,omitempty"`

	winners logic.SeatSet
}

func newRoundResult(setup *match.Setup, round *match.Round) roundResult {
	r := roundResult{Seed: round.Seed, Winner: round.Winner, Outcome: won, Ticks: round.Tick}
	r.winners = round.Result().Winners
	r.Boss = newFightResult(round)
	if !round.Over {
		r.Outcome = unfinished
	} else if round.Winner == 0 {
		r.Outcome = drawn
	}

	for seat, status := range round.Status[:round.Boards()] {
		r.Score = append(r.Score, status.Score)
		r.MaxChain = append(r.MaxChain, status.BestChain)
		r.BestChainScore = append(r.BestChainScore, status.BestChainScore)
		r.Pieces = append(r.Pieces, status.Pieces)
		r.Attack = append(r.Attack, round.Ledger(seat).Made)
		if setup.Mode == match.Versus && round.Boards() > match.MinVersusSeats {
			r.Places = append(r.Places, round.Place(seat))
		}
		if hasFever(setup) {
			r.Fevers = append(r.Fevers, status.Fevers)
		}
	}
	return r
}

// hasFever reports whether any seat's rules have fever.
func hasFever(setup *match.Setup) bool {
	return slices.ContainsFunc(setup.Playing(), func(seat match.Seat) bool { return seat.Rules.HasFever() })
}

// totals adds up rounds. Only the counts of outcomes appear in JSON.
type totals struct {
	Wins       []int `json:"wins"` // for each seat, and for at least two
	Draws      int   `json:"draws"`
	Unfinished int   `json:"unfinished"`

	rounds         int
	ticks          int64
	places         [logic.MaxSeats]int // summed over the rounds that ended
	score          [logic.MaxSeats]int64
	maxChain       [logic.MaxSeats]int32
	bestChainScore [logic.MaxSeats]int32
	fevers         [logic.MaxSeats]int64
	fights         fightTotals
}

func (t *totals) add(r roundResult) {
	if t.Wins == nil {
		t.Wins = make([]int, max(len(r.Score), match.MinVersusSeats))
	}
	switch r.Outcome {
	case won:
		for seat := range r.winners.All() {
			t.Wins[seat]++
		}
	case drawn:
		t.Draws++
	case unfinished:
		t.Unfinished++
	}

	if r.Outcome != unfinished {
		for seat, place := range r.Places {
			t.places[seat] += place
		}
	}

	for seat, fevers := range r.Fevers {
		t.fevers[seat] += int64(fevers)
	}

	if r.Boss != nil {
		t.fights.add(r.Boss)
	}

	t.rounds++
	t.ticks += int64(r.Ticks)
	for seat := range r.Score {
		t.score[seat] += r.Score[seat]
		t.maxChain[seat] = max(t.maxChain[seat], r.MaxChain[seat])
		t.bestChainScore[seat] = max(t.bestChainScore[seat], r.BestChainScore[seat])
	}
}

// summary writes the totals out for people to read. There must be at least one round.
func (t *totals) summary(setup *match.Setup) string {
	if setup.Mode == match.Boss {
		return t.fightSummary(setup)
	}

	var text strings.Builder
	rounds := float64(t.rounds)
	meanSeconds := float64(t.ticks) / logic.TicksPerSecond / rounds
	fmt.Fprintf(&text, "%s of %s, %.1f s on average\n", plural(t.rounds, "round"), setup.Mode, meanSeconds)

	for i, seat := range setup.Playing() {
		percentWon := 100 * float64(t.Wins[i]) / rounds
		meanScore := float64(t.score[i]) / rounds
		fmt.Fprintf(&text, "P%d (%s): %s (%.1f%%), ", i+1, describeSeat(&seat), plural(t.Wins[i], "win"), percentWon)
		if t.places[i] > 0 {
			fmt.Fprintf(&text, "mean place %.2f, ", float64(t.places[i])/float64(t.rounds-t.Unfinished))
		}
		if seat.Rules.FeverMode() == puyo.GaugeFever {
			fmt.Fprintf(&text, "mean fevers %.2f, ", float64(t.fevers[i])/rounds)
		}
		fmt.Fprintf(&text, "mean score %.0f, longest chain %d, best chain score %d\n",
			meanScore, t.maxChain[i], t.bestChainScore[i])
	}

	noWinner := "drawn"
	if setup.Boards() == 1 {
		noWinner = "lost"
	}
	fmt.Fprintf(&text, "%d %s, %d unfinished\n", t.Draws, noWinner, t.Unfinished)
	return text.String()
}

// describeSeat says who plays a seat, by which rules, as which character if that affects play, and for which team.
func describeSeat(seat *match.Seat) string {
	text := fmt.Sprintf("%s, %s %s", seat.Who, seat.Rules.Game, console.Printable(seat.Rules.Name))
	if seat.Rules.Puyo.ByCharacter && seat.Character != logic.AnyCharacter {
		text += ", as " + logic.CharacterNames[seat.Character]
	}
	if seat.Team != match.NoTeam {
		text += ", team " + seat.Team.String()
	}
	return text
}

// plural writes a number and an English noun, such as "1 win" or "2 wins".
func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
