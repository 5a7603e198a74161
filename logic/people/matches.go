package people

import (
	"cmp"
	"slices"

	"rensa/logic/match"
	"rensa/logic/tetro"
)

// MaxMatches is how many of the latest matches are stored in full, and so can be taken back. An older match counts only
// in the totals of Person.Earlier.
const MaxMatches = 200

// Match is the result of a versus match.
type Match struct {
	ID    ID     `json:"id"`
	Date  string `json:"date"`
	Sides []Side `json:"sides"` // two to four, in the order of their places
	// Untallied is set once the two players' tally, which counts the day's wins between them, has been reset. The match
	// still counts in their records.
	Untallied bool `json:"untallied,omitempty"`
	// Turned lists what the result did to the players' dials, so that an undo can turn them back.
	Turned []DialTurn `json:"turned,omitempty"`
	// Offer says what became of the handicap that the match's results offered, if they did.
	Offer OfferState `json:"offer,omitempty"`
}

// Side is what one player did in a match.
type Side struct {
	Player
	// Place counts from 1. Mates share one, and so do rivals who tie. If it is left out, it follows the order of the
	// match's sides.
	Place  uint8      `json:"place,omitempty"`
	Team   match.Team `json:"team,omitempty"`
	Rounds int32      `json:"rounds,omitempty"` // won
	Game   match.Game `json:"game"`
	Fever  bool       `json:"fever,omitempty"` // the rules had fever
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

// Clone returns a copy that shares nothing that either would write to.
func (m *Match) Clone() Match {
	clone := *m
	clone.Sides = slices.Clone(m.Sides)
	clone.Turned = slices.Clone(m.Turned)
	return clone
}

// IsDuel reports whether the match was one player against one other.
func (m *Match) IsDuel() bool { return len(m.Sides) == match.MinVersusSeats }

// place returns the place of the side with an index.
func (m *Match) place(side int) uint8 { return cmp.Or(m.Sides[side].Place, uint8(side+1)) }

// areMates reports whether two sides won or lost together. Each side is its own mate.
func (m *Match) areMates(side, other int) bool {
	team := m.Sides[side].Team
	return side == other || team != match.NoTeam && team == m.Sides[other].Team
}

// hasTeams reports whether any side had a mate besides itself.
func (m *Match) hasTeams() bool {
	for side := range m.Sides {
		for other := range side {
			if m.areMates(side, other) {
				return true
			}
		}
	}
	return false
}

// hasGuest reports whether anybody at this computer played the match without a name.
func (m *Match) hasGuest() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return s.IsGuest() && s.Number < FirstRemoteNumber })
}

// players returns the winner and the loser of a duel.
func (m *Match) players() [2]Player { return [2]Player{m.Sides[0].Player, m.Sides[1].Player} }

// isTallied reports whether the match counts in a pair's wins of the day, which only a duel can.
func (m *Match) isTallied() bool { return m.IsDuel() && !m.Untallied }

// FindMatch returns a copy of the match with an id, if it is among the latest.
func (r *Roster) FindMatch(id ID) (m Match, found bool) {
	if stored := r.match(id); stored != nil {
		return stored.Clone(), true
	}
	return Match{}, false
}

// match returns the match with an id, or nil if it is not among the latest.
func (r *Roster) match(id ID) *Match {
	index := slices.IndexFunc(r.Matches, func(m Match) bool { return m.ID == id })
	if index < 0 || id == "" {
		return nil
	}
	return &r.Matches[index]
}

func (r *Roster) hasMatch(id ID) bool { return r.match(id) != nil }

func (r *Roster) record(m Match) {
	if r.hasMatch(m.ID) || m.check() != nil {
		return
	}
	m = m.Clone()
	for i := range m.Sides {
		side := &m.Sides[i]
		side.Person = r.mainID(side.Person)
		side.Attack.Owner = r.mainID(side.Attack.Owner)
	}
	r.Matches = append(r.Matches, m)
	if m.hasGuest() {
		r.Guests.GuestMatches++
	}
	for len(r.Matches) > MaxMatches {
		r.sumUpOldestMatch()
	}
}

// strike takes back a match's result, and what it did to people's dials. Any best result that the match had displaced
// returns, because records are worked out from the matches that remain.
func (r *Roster) strike(id ID) {
	if struck := r.match(id); struck != nil {
		r.turnBack(struck.Turned)
		if struck.hasGuest() && r.Guests.GuestMatches > 0 {
			r.Guests.GuestMatches--
		}
	}
	r.strikeLosses(id)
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
	if oldest.isTallied() {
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
