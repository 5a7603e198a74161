package campaign

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file shows the adventure's screens with made-up progress, for screenshots.

// sampleStars are the stars of a sample hero against each rival.
var sampleStars = [adventure.Length]adventure.Stars{0b111, 0b111, 0b011, 0b111, 0b101, 0b001, 0b011, 0b011}

// sampleUpTo has the hero beat every rival before a step, and chooses the next.
func (r *RoadMap) sampleUpTo(next adventure.Step) {
	const ticksPerMatch = 94 * logic.TicksPerSecond
	hero := []people.ID{r.hero().Person}
	for step := r.journey().Run.At; step < next; step++ {
		if sampleStars[step].Count() == 1 {
			r.record(hero, outcome{step: step, ticks: ticksPerMatch})
		}
		r.record(hero, outcome{step: step, won: true, stars: sampleStars[step], ticks: ticksPerMatch})
	}
	r.jumpToNext()
	r.Shell.Refresh()
}

// sampleMidway is the step of the rival whom a sample hero meets half way along the road.
const sampleMidway = adventure.Step(adventure.Length / 2)

// SampleMap shows the map of a hero who has come half way.
func (r *RoadMap) SampleMap() { r.sampleUpTo(sampleMidway) }

// SampleSettings shows the page behind the map's button for the game and the difficulty.
func (r *RoadMap) SampleSettings() {
	r.sampleUpTo(sampleMidway)
	r.openSettings()
}

// SampleBriefing shows the briefing before a match of Swap.
func (r *RoadMap) SampleBriefing() {
	r.sampleUpTo(sampleMidway)
	e := r.newEncounter()
	e.prepareDuel()
	e.brief(twistWords[adventure.Swap].Name, briefings[adventure.Swap])
}

// SampleVerdict shows the stars of a win.
func (r *RoadMap) SampleVerdict() {
	r.sampleUpTo(sampleMidway)
	e := r.newEncounter()
	feats := adventure.Feats{adventure.Win: 1, adventure.Lines: 4}
	e.judge(match.Versus, &feats)
	verdict := e.verdict()
	verdict.Age = (adventure.StarsPerRival + 1) * starTicks
	e.showVerdict(verdict, nil, r.Shell.Pop)
}

// SampleTalk shows the talk before the last rival.
func (r *RoadMap) SampleTalk() {
	r.sampleUpTo(adventure.LastStep)
	r.newEncounter().faceRival()
}

// SampleEnding shows the end of an adventure.
func (r *RoadMap) SampleEnding() {
	r.sampleUpTo(adventure.LastStep)
	e := r.newEncounter()
	r.sampleUpTo(adventure.LastStep + 1)
	e.theEnd()
}

// SampleContinue shows what follows a lost match. It calls playMatch for that match.
func (r *RoadMap) SampleContinue(playMatch func() *play.Match) {
	r.sampleUpTo(adventure.LastStep)
	e := r.newEncounter()
	e.prepareDuel()
	p := playMatch()
	r.Shell.Dismiss(p)
	e.offerContinue(p)
}
