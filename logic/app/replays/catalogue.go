package replays

import (
	"slices"

	"rensa/logic/app/system"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// catalogue sorts the stored replays into matches. Each round is saved in a file of its own, which does not say what
// match it belongs to. But the rounds of a match have the same set-up, and each has the seed after that of the last.
//
// Files are read from the newest on, and only as far as the list has been scrolled.
type catalogue struct {
	storage system.ReplayStorage
	unread  []replay.File  // the newest first
	ahead   *storedMatch   // a file that has been read, and is in no match yet; may be nil
	matches []*storedMatch // the newest first
}

// readUpTo reads files until there are as many matches as asked for, or no more files.
func (c *catalogue) readUpTo(count int) {
	for len(c.matches) < count && c.filesLeft() > 0 {
		matches := splitIntoMatches(c.readSeries())
		slices.Reverse(matches)
		c.matches = append(c.matches, matches...)
	}
}

// find reads on until it comes to the match that has the named file, and returns its index. If no unread file has that
// name, it returns 0.
func (c *catalogue) find(name string) int {
	isIt := func(file replay.File) bool { return file.Name == name }
	if !slices.ContainsFunc(c.unread, isIt) {
		return 0
	}
	for index := 0; ; index++ {
		c.readUpTo(index + 1)
		if slices.ContainsFunc(c.matches[index].files, isIt) {
			return index
		}
	}
}

// filesLeft counts the files that are in no match yet.
func (c *catalogue) filesLeft() int {
	if c.ahead != nil {
		return len(c.unread) + 1
	}
	return len(c.unread)
}

// readSeries returns the next files that follow on from each other, the oldest first. They are a match and its rematches.
func (c *catalogue) readSeries() []*storedMatch {
	series := []*storedMatch{c.readFile()}
	for len(c.unread) > 0 {
		earlier := c.readFile()
		if !series[len(series)-1].followsOn(earlier) {
			c.ahead = earlier
			break
		}
		series = append(series, earlier)
	}
	slices.Reverse(series)
	return series
}

// readFile returns the next file as a match by itself.
func (c *catalogue) readFile() *storedMatch {
	if next := c.ahead; next != nil {
		c.ahead = nil
		return next
	}

	file := c.unread[0]
	c.unread = c.unread[1:]
	recorded, err := c.storage.LoadReplay(file)
	if err != nil {
		return &storedMatch{files: []replay.File{file}, err: err}
	}
	return &storedMatch{files: []replay.File{file}, Replay: *recorded}
}

// splitIntoMatches joins the rounds of a series, and begins a new match whenever one has been won.
func splitIntoMatches(series []*storedMatch) []*storedMatch {
	matches := []*storedMatch{series[0]}
	for _, round := range series[1:] {
		last := matches[len(matches)-1]
		if _, won := last.winner(); won {
			matches = append(matches, round)
			continue
		}
		last.files = append(last.files, round.files...)
		last.Rounds = slices.Concat(last.Rounds, round.Rounds)
	}
	return matches
}

// followsOn reports whether a file has the round that was played straight after that of another file.
func (m *storedMatch) followsOn(earlier *storedMatch) bool {
	if len(m.Rounds) != 1 || len(earlier.Rounds) != 1 {
		return false
	}
	_, ended, _ := earlier.Rounds[0].Result()
	samePlayers := m.Setup == earlier.Setup && m.Setup.Mode == match.Versus
	return samePlayers && ended && m.Rounds[0].Seed == earlier.Rounds[0].Seed+1
}
