package replays

import (
	"slices"

	"rensa/logic"
	"rensa/logic/replay"
)

// storedMatch is one entry of the list of replays: the files of a match's rounds, or one file that holds them all.
type storedMatch struct {
	replay.Replay               // has no rounds if err is set
	files         []replay.File // the oldest first
	err           error         // why the only file cannot be read

	// A file does not say how long its chains were, so the rounds are played back to find out, a little in each tick.
	bestChains []bestChain      // one for each round that has been played to its end
	measuring  *replay.Playback // the next round, or nil
}

// bestChain is the longest chain or combo of a round, and the seat that made it.
type bestChain struct {
	seat  int
	links int32
}

// measure plays back at most the given number of ticks, and returns how many of them it did not need.
func (m *storedMatch) measure(ticks int32) (spare int32) {
	for ticks > 0 && !m.measured() {
		if m.measuring == nil {
			m.measuring = replay.NewPlayback(&m.Setup, m.Rounds[len(m.bestChains)])
		}
		round := m.measuring.Round
		from := round.Tick
		m.measuring.Seek(from + ticks)
		ticks -= round.Tick - from
		if !m.measuring.Ended() {
			continue
		}

		var best bestChain
		for seat := range round.Boards() {
			if links := round.Status[seat].BestChain; links > best.links {
				best = bestChain{seat: seat, links: links}
			}
		}
		m.bestChains = append(m.bestChains, best)
		m.measuring = nil
	}
	return ticks
}

// measured reports whether the best chain of every round is known.
func (m *storedMatch) measured() bool { return len(m.bestChains) == len(m.Rounds) }

// longestChain is the best chain of the whole match. It has no links until every round has been measured.
func (m *storedMatch) longestChain() (longest bestChain) {
	if !m.measured() {
		return bestChain{}
	}
	for _, best := range m.bestChains {
		if best.links > longest.links {
			longest = best
		}
	}
	return longest
}

// wins counts the rounds that each team has won, at the team's lowest seat.
func (m *storedMatch) wins() (wins [logic.MaxSeats]int32) {
	for _, round := range m.Rounds {
		if winner, _, _ := round.Result(); winner != 0 {
			wins[winner-1]++
		}
	}
	return wins
}

// winner returns the lowest seat of the team that has won the match, if one has. A file may hold rematches too, and then
// the team with the most rounds has won, unless another has as many.
func (m *storedMatch) winner() (seat int, won bool) {
	wins := m.wins()
	most := slices.Max(wins[:])
	seat = slices.Index(wins[:], most)
	tied := slices.Contains(wins[seat+1:], most)
	return seat, most >= m.Setup.FirstTo && !tied
}

// fileOf returns the file that holds a round.
func (m *storedMatch) fileOf(round int) replay.File { return m.files[min(round, len(m.files)-1)] }

// kept reports whether none of the match's files is ever deleted to make room.
func (m *storedMatch) kept() bool {
	return !slices.ContainsFunc(m.files, func(file replay.File) bool { return !file.Kept })
}
