package party

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// mostStars is the most wins that a rung of the queue shows as stars.
const mostStars = 7

// entrant returns how an entrant is shown. Those who share a character wear different outfits.
func (s *Screen) entrant(number int) view.Entrant {
	if number == turns.Nobody {
		return view.Entrant{}
	}
	return view.Entrant{Name: s.name(number), Character: s.character(number), Outfit: s.outfit(number)}
}

// outfit returns an entrant's own outfit. If earlier entrants have the same character in the same coat, it has one of the
// spare coats.
func (s *Screen) outfit(number int) logic.Outfit {
	who := s.character(number)
	own := s.roster.Outfit(s.side(number).Player, who)
	var twins logic.Coat
	for earlier := 1; earlier < number; earlier++ {
		if s.character(earlier) == who && s.roster.Outfit(s.side(earlier).Player, who).Coat == own.Coat {
			twins++
		}
	}
	if twins > 0 {
		own.Coat = twins % logic.FirstEarnedCoat
	}
	return own
}

func (s *Screen) character(number int) logic.Character {
	side := s.side(number)
	return cmp.Or(side.Who.Style(), s.roster.Kit(side).Character)
}

// standings makes the parts that show how an evening stands.
type standings struct {
	*Screen
	state *turns.State
	next  []int // the entrants of the next match, by seat
}

// addStandings shows how an evening stands: as a queue, a league or a bracket, according to its format.
func (s *Screen) addStandings(page *view.Evening, state *turns.State) {
	page.Format = s.Shell.Say(text.Formats[state.Format])
	shown := standings{Screen: s, state: state}
	begins := missingEntrants(state) == 0
	if begins {
		shown.next = s.nextUp(state)
	}

	switch {
	case !begins:
		page.Ladder = shown.list()
	case state.Format == turns.WinnerStays:
		page.Ladder = shown.queue()
	case state.Format == turns.RoundRobin:
		page.Ladder = shown.league()
	default:
		page.Bracket = shown.bracket()
	}
}

// seated returns an entrant with their seat in the next match.
func (s standings) seated(number int) view.Entrant {
	who := s.entrant(number)
	who.Seat = slices.Index(s.next, number) + 1
	return who
}

// list has a rung for each who has entered so far, and an empty one for each who is still needed.
func (s standings) list() []view.Rung {
	rungs := make([]view.Rung, turns.LeastPresent)
	for i := range rungs {
		rungs[i].Number = i + 1
	}
	for i, number := range slices.Sorted(slices.Values(s.state.Present())) {
		rungs[i].Entrant = s.entrant(number)
	}
	return rungs
}

// queue lists the entrants in the order in which they will play, each with a star for a win.
func (s standings) queue() (rungs []view.Rung) {
	for i, number := range s.state.Queue() {
		rung := view.Rung{Entrant: s.seated(number), Score: s.state.Score(number)}
		rung.Number = max(i+1-len(s.next), 0)
		rung.Marks = make([]view.Mark, min(max(s.state.Goal, rung.Score), mostStars))
		for win := range min(rung.Score, mostStars) {
			rung.Marks[win] = view.Mark{Place: 1, Star: true}
		}
		rungs = append(rungs, rung)
	}
	return rungs
}

// league lists the entrants by rank, each with a mark for every match of theirs that counts.
func (s standings) league() (rungs []view.Rung) {
	for _, number := range s.state.Ranked() {
		rung := view.Rung{Entrant: s.seated(number), Number: s.state.Rank(number), Score: s.state.Score(number)}
		rung.IsRank = s.state.Matches > 0
		if s.state.ByPoints() {
			rung.Marks = s.placeMarks(number)
		} else {
			rung.Marks = s.rivalMarks(number)
		}
		rungs = append(rungs, rung)
	}
	return rungs
}

func (s standings) placeMarks(number int) []view.Mark {
	marks := make([]view.Mark, s.state.Quota())
	for i, place := range s.state.CountedPlaces(number) {
		marks[i].Place = place
	}
	return marks
}

// rivalMarks shows the rivals whom an entrant has beaten, then those they have lost to, and then those still to come.
func (s standings) rivalMarks(number int) []view.Mark {
	var won, lost, toCome []view.Mark
	for _, rival := range s.state.Ranked() {
		switch {
		case rival == number:
		case s.state.Standings[number].Beat[rival]:
			won = append(won, view.Mark{Place: 1, Rival: s.entrant(rival)})
		case s.state.Standings[rival].Beat[number]:
			lost = append(lost, view.Mark{Place: 2, Rival: s.entrant(rival)})
		default:
			toCome = append(toCome, view.Mark{})
		}
	}
	return slices.Concat(won, lost, toCome)
}

func (s standings) bracket() *view.Bracket {
	bracket := &view.Bracket{Tree: s.state.InPairs()}
	for _, round := range s.state.Rounds() {
		heats := make([]view.Heat, len(round))
		for i, heat := range round {
			for _, runner := range heat {
				heats[i] = append(heats[i], s.runner(runner))
			}
		}
		bracket.Rounds = append(bracket.Rounds, heats)
	}
	return bracket
}

// runner has its seat's colour only in the heat that is next.
func (s standings) runner(runner turns.Runner) view.Runner {
	if runner.Fate != turns.Undecided {
		return view.Runner{Entrant: s.entrant(runner.Entrant), Fate: runner.Fate}
	}
	return view.Runner{Entrant: s.seated(runner.Entrant)}
}
