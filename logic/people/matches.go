package people

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/tetro"
)

// MaxMatches is how many of the latest matches are stored in full, and so can be taken back. An older match counts only
// in the totals of Person.Earlier.
const MaxMatches = 200

// Match is the result of a versus match.
type Match struct {
	ID    ID      `json:"id"`
	Date  string  `json:"date"`
	Sides [2]Side `json:"sides"` // the winner first
	// Untallied is set once the two players' tally, which counts the day's wins between them, has been reset. The match
	// still counts in their records.
	Untallied bool `json:"untallied,omitempty"`
}

// Side is what one player did in a match.
type Side struct {
	Player
	Game   match.Game `json:"game"`
	Chain  int32      `json:"chain"`
	Points int64      `json:"points,omitempty"`
	// Replay names the file of the player's best round, in the folder of replays.
	Replay string `json:"replay,omitempty"`
	Attack Attack `json:"attack,omitzero"`
}

// Attack is how fast somebody sent garbage in a match of Blocks. It is a result for their VersusTrend.
type Attack struct {
	Counts bool `json:"counts"`
	// Owner is the person in whose trend the result counts. That is the player, or the person who has since taken over
	// the guests' progress.
	Owner ID    `json:"owner,omitempty"`
	Lines int64 `json:"lines"` // sent per minute
}

func (m *Match) players() [2]Player { return [2]Player{m.Sides[0].Player, m.Sides[1].Player} }

func (r *Roster) hasMatch(id ID) bool {
	return slices.ContainsFunc(r.Matches, func(m Match) bool { return m.ID == id })
}

func (r *Roster) record(m Match) {
	if r.hasMatch(m.ID) {
		return
	}
	for i := range m.Sides {
		side := &m.Sides[i]
		side.Person = r.mainID(side.Person)
		side.Attack.Owner = r.mainID(side.Attack.Owner)
	}
	r.Matches = append(r.Matches, m)
	for len(r.Matches) > MaxMatches {
		r.sumUpOldestMatch()
	}
}

// strike takes back a match's result. Any best result that the match had displaced returns, because records are worked
// out from the matches that remain.
func (r *Roster) strike(id ID) {
	r.Matches = slices.DeleteFunc(r.Matches, func(m Match) bool { return m.ID == id })
}

// sumUpOldestMatch takes the oldest match out of Matches, and adds it to the totals that are kept of earlier matches.
func (r *Roster) sumUpOldestMatch() {
	oldest := r.Matches[0]
	r.Matches = slices.Delete(r.Matches, 0, 1)
	r.EarlierDay = oldest.Date
	for i, side := range oldest.Sides {
		if person := r.Person(side.Person); person != nil {
			r.count(&person.Earlier, &oldest, i)
		}
		if progress := r.progress(side.Attack.Owner); progress != nil && side.Attack.Counts {
			progress.Trends.add(VersusTrend, side.Attack.Lines, tetro.Splits{})
		}
	}
	if !oldest.Untallied {
		r.addToEarlierTally(oldest.players())
	}
}

// LastDay is the date of the last match, or "".
func (r *Roster) LastDay() string {
	day := r.EarlierDay
	for i := range r.Matches {
		day = max(day, r.Matches[i].Date)
	}
	return day
}

// BestReplays returns the file names of the replays of people's best matches, including those that would be among the
// best again after an undo.
func (r *Roster) BestReplays() map[string]bool {
	// Only the matches of evenings can be undone, and only from the last one backwards.
	lasting := *r
	lasting.Matches = nil
	var undoable []Match
	for _, m := range r.Matches {
		if r.isOfAnEvening(m.ID) {
			undoable = append(undoable, m)
		} else {
			lasting.Matches = append(lasting.Matches, m)
		}
	}

	replays := map[string]bool{}
	keepBest := func(records Records) {
		for _, feat := range records.Best {
			replays[feat.Replay] = true
		}
	}
	for i := range r.People {
		id := r.People[i].ID
		keepBest(r.Records(id))
		records := lasting.Records(id)
		keepBest(records)
		for j := range undoable {
			r.countIfPlayed(&records, &undoable[j], id)
			keepBest(records)
		}
	}
	delete(replays, "")
	return replays
}
