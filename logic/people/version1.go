package people

import (
	"fmt"
	"slices"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// Version1 is a roster as version 1 of its file holds it. People were known by their names and
// matches by a count, and no match was kept whole.
type Version1 struct {
	People        []personV1 `json:"people"`
	Matches       int32      `json:"matches"`
	Day           string     `json:"day"`
	Tallies       []tallyV1  `json:"tallies"`
	Evening       *eveningV1 `json:"evening"`
	GuestStars    Stars      `json:"guest_stars"`
	GuestJourneys Journeys   `json:"guest_adventure"`
	GuestTrends   Trends     `json:"guest_trends"`
	Seats         [2]Seat    `json:"seats"`
}

type personV1 struct {
	Name string `json:"name"`
	loadout.Kit
	Against []scoreV1 `json:"against"`
	Recent  []featV1  `json:"recent"`
	Best    []featV1  `json:"best"`
	Progress
}

type playerV1 struct {
	Name   string    `json:"name"`
	Who    match.Who `json:"who"`
	Number int       `json:"number"`
}

type scoreV1 struct {
	Rival  playerV1 `json:"rival"`
	Wins   int32    `json:"wins"`
	Losses int32    `json:"losses"`
}

type featV1 struct {
	Match int32 `json:"match"`
	Feat
}

type tallyV1 struct {
	Players [2]playerV1 `json:"players"`
	Wins    [2]int32    `json:"wins"`
}

type eveningV1 struct {
	Format   turns.Format `json:"format"`
	Goal     int32        `json:"goal"`
	Entrants []entrantV1  `json:"entrants"`
	Steps    []stepV1     `json:"steps"`
}

type entrantV1 struct {
	playerV1
	Kit loadout.Kit `json:"kit"`
}

type stepV1 struct {
	turns.Step
	Match int32         `json:"match"`
	Dials [2]match.Dial `json:"dials"`
}

// Upgrade returns the same roster in today's form, or says what is wrong with it.
func (v *Version1) Upgrade() (Roster, error) {
	r := Roster{
		EarlierDay: v.Day,
		Guests:     Progress{Stars: v.GuestStars, Journeys: v.GuestJourneys, Trends: v.GuestTrends},
		Seats:      [logic.MaxSeats]Seat{v.Seats[0], v.Seats[1]},
	}
	for i := range v.People {
		r.People = append(r.People, v.People[i].upgrade())
	}
	for _, tally := range v.Tallies {
		players := [2]Player{tally.Players[0].upgrade(), tally.Players[1].upgrade()}
		r.EarlierTallies = append(r.EarlierTallies, Tally{players, tally.Wins})
	}
	if v.Evening != nil {
		r.Evenings = []Evening{v.Evening.upgrade()}
	}
	r.Complete()
	if err := r.Check(); err != nil {
		return Roster{}, err
	}
	if v.Evening != nil {
		v.restoreLastMatches(&r)
	}
	return r, nil
}

func (p playerV1) upgrade() Player {
	player := Player{Who: p.Who, Number: p.Number}
	if p.Name != "" {
		player.Person = IDFromName(p.Name)
	}
	return player
}

func (p *personV1) upgrade() Person {
	person := Person{Name: p.Name, Kit: p.Kit, Progress: p.Progress}
	for _, score := range p.Against {
		person.Earlier.Against = append(person.Earlier.Against, Score{score.Rival.upgrade(), score.Wins, score.Losses})
	}
	for _, feat := range p.Recent {
		person.Earlier.Recent = append(person.Earlier.Recent, feat.Feat)
	}
	for _, feat := range p.Best {
		person.Earlier.Best = append(person.Earlier.Best, feat.Feat)
	}
	return person
}

func (e *eveningV1) upgrade() Evening {
	evening := Evening{Format: e.Format, Goal: e.Goal}
	for _, entrant := range e.Entrants {
		evening.Entrants = append(evening.Entrants, Entrant{Player: entrant.upgrade(), Kit: entrant.Kit})
	}
	for _, old := range e.Steps {
		step := Step{Step: old.Step, Dials: old.Dials}
		if old.Winner != turns.Nobody {
			step.Match = matchIDV1(old.Match)
		}
		evening.Steps = append(evening.Steps, step)
	}
	return evening
}

func matchIDV1(number int32) ID { return ID(fmt.Sprint("match-", number)) }

// restoreLastMatches makes whole matches of the evening's results again, so that they can still be
// undone. It works back from the last match of all, and stops at one that was not the evening's.
func (v *Version1) restoreLastMatches(r *Roster) {
	number := v.Matches
	for _, step := range slices.Backward(v.Evening.Steps) {
		if step.Winner == turns.Nobody {
			continue
		}
		if step.Match != number || len(r.Matches) == MaxMatches {
			return
		}
		m, known := v.rebuildMatch(r, step)
		if !known {
			return
		}
		r.takeOutOfSums(&m)
		r.Matches = slices.Insert(r.Matches, 0, m)
		number--
	}
}

// rebuildMatch puts a match together from what its players' records say of it. That fails if the match is no longer
// among the recent matches of either player.
func (v *Version1) rebuildMatch(r *Roster, step stepV1) (m Match, known bool) {
	m = Match{ID: matchIDV1(step.Match), Date: v.Day, Sides: make([]Side, 2)}
	ofMatch := func(f featV1) bool { return f.Match == step.Match }
	for i, number := range [2]int{step.Winner, step.Loser} {
		player := r.Evening().Entrant(number).Player
		m.Sides[i].Player = player
		index := slices.IndexFunc(r.People, func(p Person) bool { return p.ID == player.Person })
		if index < 0 {
			continue
		}
		old := &v.People[index]
		recent := slices.IndexFunc(old.Recent, ofMatch)
		if recent != len(r.People[index].Earlier.Recent)-1 || recent < 0 {
			return m, false
		}
		feat := old.Recent[recent]
		if best := slices.IndexFunc(old.Best, ofMatch); best >= 0 {
			feat = old.Best[best]
			m.Date = feat.Date
		}
		m.Sides[i] = Side{Player: player, Game: feat.Game, Chain: feat.Chain, Points: feat.Points, Replay: feat.Replay}
	}
	return m, r.sumsHold(&m)
}

// sumsHold reports whether a match is counted in its players' totals of earlier wins and losses. It is not if one of
// the players has been deleted since.
func (r *Roster) sumsHold(m *Match) bool {
	for i, side := range m.Sides {
		person := r.Person(side.Person)
		if person == nil {
			continue
		}
		scratch := Records{Against: slices.Clone(person.Earlier.Against)}
		score := scratch.Against.with(m.Sides[1-i].Player)
		if i == 0 && score.Wins == 0 || i == 1 && score.Losses == 0 {
			return false
		}
	}
	return true
}

// takeOutOfSums takes the newest match out of the totals of earlier matches. It is the reverse of sumUpOldestMatch.
func (r *Roster) takeOutOfSums(m *Match) {
	wins := r.earlierTally(m.players())
	m.Untallied = wins[0] == 0
	if !m.Untallied {
		wins[0]--
		r.setEarlierTally(m.players(), wins)
	}
	for i, side := range m.Sides {
		person := r.Person(side.Person)
		if person == nil {
			continue
		}
		earlier := &person.Earlier
		score := earlier.Against.with(m.Sides[1-i].Player)
		if i == 0 {
			score.Wins--
		} else {
			score.Losses--
		}
		earlier.Against = slices.DeleteFunc(earlier.Against, func(s Score) bool { return s.Wins+s.Losses == 0 })
		earlier.Recent = earlier.Recent[:len(earlier.Recent)-1]
		feat := Feat{Game: side.Game, Chain: side.Chain, Points: side.Points, Date: m.Date, Replay: side.Replay}
		if best := slices.Index(earlier.Best, feat); best >= 0 {
			earlier.Best = slices.Delete(earlier.Best, best, best+1)
		}
	}
}
