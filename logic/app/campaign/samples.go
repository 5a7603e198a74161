package campaign

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/people"
)

// sampleEncounter is the meeting with the last rival of a finished adventure, for a screenshot.
func (r *RoadMap) sampleEncounter() *encounter {
	roster := r.seats.Roster
	last := adventure.Step(adventure.Length - 1)
	before := people.Run{At: last, Continues: 3, Ticks: 754 * logic.TicksPerSecond}
	roster.Commit(people.Change{Encounter: &people.Encounter{
		Person: roster.Soloist(),
		Road:   r.road(),
		Before: before,
		Won:    true,
	}})
	return &encounter{roadMap: r, step: last, record: true}
}

// SampleTalk shows the talk before the last rival, for a screenshot.
func (r *RoadMap) SampleTalk() { r.sampleEncounter().open() }

// SampleEnding shows the end of an adventure, for a screenshot.
func (r *RoadMap) SampleEnding() { r.sampleEncounter().theEnd() }

// SampleContinue shows what follows a lost match, for a screenshot. It calls playMatch for that match.
func (r *RoadMap) SampleContinue(playMatch func() *play.Match) {
	e := r.sampleEncounter()
	p := playMatch()
	r.Shell.Dismiss(p)
	e.offerContinue(p)
}
