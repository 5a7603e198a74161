package turns

import "slices"

// This file has the format in which the winner stays on. The others of a match go to the back of the queue in the
// order of their places, so whoever was last comes back last.

// Queue returns the entrants in their order of play.
func (s *State) Queue() []int {
	queue := s.Present()
	if i := slices.Index(queue, s.lastWinner); i > 0 {
		return slices.Insert(slices.Delete(queue, i, i+1), 0, s.lastWinner)
	}
	return queue
}

// headOfQueue returns who plays next, or nil if the evening is decided.
func (s *State) headOfQueue() []int {
	queue := s.Queue()
	if len(queue) < LeastSeats || s.goalReached() {
		return nil
	}
	return queue[:s.MatchSize()]
}

// goalReached reports whether a clear leader has enough wins, and everybody has had a turn.
func (s *State) goalReached() bool {
	var wins []int
	for _, who := range s.Present() {
		if s.Standings[who].Played() == 0 {
			return false
		}
		wins = append(wins, s.Standings[who].Wins)
	}
	slices.Sort(wins)
	slices.Reverse(wins)
	return wins[0] >= s.Goal && wins[0] > wins[1]
}
