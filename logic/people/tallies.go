package people

import "slices"

// maxTallies is the most pairs of players that Roster.EarlierTallies keeps. It keeps those who played last.
const maxTallies = 200

// Tally is the day's wins of two players in duels against each other.
type Tally struct {
	Players [2]Player `json:"players"`
	Wins    [2]int32  `json:"wins"`
}

func reversed(players [2]Player) [2]Player { return [2]Player{players[1], players[0]} }

func samePair(a, b [2]Player) bool { return a == b || a == reversed(b) }

// Tally returns how many duels each of two players has won against the other today.
func (r *Roster) Tally(players [2]Player) [2]int32 {
	wins := r.earlierTally(players)
	for i := range r.Matches {
		m := &r.Matches[i]
		switch {
		case !m.isTallied():
		case m.players() == players:
			wins[0]++
		case m.players() == reversed(players):
			wins[1]++
		}
	}
	return wins
}

// HasTallies reports whether any pair of players has a win in its tally for the day.
func (r *Roster) HasTallies() bool {
	return len(r.EarlierTallies) > 0 || slices.ContainsFunc(r.Matches, func(m Match) bool { return m.isTallied() })
}

func (r *Roster) earlierTally(players [2]Player) [2]int32 {
	for _, tally := range r.EarlierTallies {
		switch tally.Players {
		case players:
			return tally.Wins
		case reversed(players):
			return [2]int32{tally.Wins[1], tally.Wins[0]}
		}
	}
	return [2]int32{}
}

// addToEarlierTally counts a win for the first of two players.
func (r *Roster) addToEarlierTally(players [2]Player) {
	wins := r.earlierTally(players)
	wins[0]++
	r.setEarlierTally(players, wins)
}

func (r *Roster) setEarlierTally(players [2]Player, wins [2]int32) {
	r.EarlierTallies = slices.DeleteFunc(r.EarlierTallies, func(t Tally) bool { return samePair(t.Players, players) })
	if wins != [2]int32{} {
		r.EarlierTallies = append(r.EarlierTallies, Tally{players, wins})
	}
	surplus := max(len(r.EarlierTallies)-maxTallies, 0)
	r.EarlierTallies = slices.Delete(r.EarlierTallies, 0, surplus)
}

// resetTally sets the count of the day's wins between two players back to zero. Their records stay.
func (r *Roster) resetTally(players [2]Player) {
	for i := range players {
		players[i].Person = r.mainID(players[i].Person)
	}
	r.setEarlierTally(players, [2]int32{})
	for i := range r.Matches {
		if r.Matches[i].IsDuel() && samePair(r.Matches[i].players(), players) {
			r.Matches[i].Untallied = true
		}
	}
}

// newDay resets every pair's count of the day's wins. Matches that another running copy of the game has played on the
// new day still count.
func (r *Roster) newDay(today string) {
	if r.EarlierDay < today {
		r.EarlierTallies = nil
	}
	for i := range r.Matches {
		if r.Matches[i].Date < today {
			r.Matches[i].Untallied = true
		}
	}
}
