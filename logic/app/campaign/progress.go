package campaign

import (
	"slices"

	"rensa/logic/adventure"
	"rensa/logic/people"
)

// This file reads and stores how far people have come.

// road is the chosen game and difficulty, each pair of which has its own progress.
func (r *RoadMap) road() people.Road {
	return people.Road{Game: r.choice.Game, Difficulty: r.choice.Difficulty}
}

// journeyOf returns somebody's runs and stars on the chosen road. A run is one try at all the rivals.
func (r *RoadMap) journeyOf(person people.ID) people.Journey {
	headStart := adventure.HeadStart(r.choice.Difficulty, int(r.choice.Beaten[r.choice.Game]))
	return r.seats.Roster.ProgressOf(person).Journeys.On(r.road(), headStart)
}

// journey is the hero's journey on the chosen road.
func (r *RoadMap) journey() people.Journey { return r.journeyOf(r.hero().Person) }

// nextRival returns the rival whom the hero is to beat next, or the last one if all are beaten.
func (r *RoadMap) nextRival() adventure.Step { return min(r.journey().Run.At, adventure.LastStep) }

// outcome is how a match of the adventure ended.
type outcome struct {
	step         adventure.Step
	won          bool
	leadsToGiant bool // the match was the last rival's duel
	stars        adventure.Stars
	ticks        int32
}

// record stores the outcome of a match for each of the people who played it. All earn its stars, but it counts in a run
// only if the rival is that run's next one.
func (r *RoadMap) record(players []people.ID, o outcome) {
	roster := r.seats.Roster
	// Two guests share their progress, and so count once.
	for _, person := range slices.Compact(players) {
		run := r.journeyOf(person).Run
		if o.stars != 0 {
			met := people.MeetGoals{Person: person, Road: r.road(), From: run.From, Rival: o.step, Stars: o.stars}
			roster.Commit(people.Change{MeetGoals: &met})
		}
		if run.At == o.step {
			roster.Commit(people.Change{Encounter: &people.Encounter{
				Person:       person,
				Road:         r.road(),
				Before:       run,
				Won:          o.won,
				LeadsToGiant: o.leadsToGiant,
				Ticks:        int64(o.ticks),
			}})
		}
	}
	roster.Save()
}

func (r *RoadMap) startOver() {
	roster := r.seats.Roster
	roster.Commit(people.Change{StartOver: &people.StartOver{
		Person: r.hero().Person,
		Road:   r.road(),
		At:     r.journey().Run.At,
	}})
	roster.Save()
}
