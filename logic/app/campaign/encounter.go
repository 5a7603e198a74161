package campaign

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// encounter leads through the meeting with one rival: the talk, the briefing, the match, and what comes of it. The last
// rival has two matches, whose stakes are a duel and a giantFight.
type encounter struct {
	roadMap  *RoadMap
	meeting  adventure.Meeting
	company  adventure.Company
	heroes   []seating.Side
	figures  []view.Figure // of the heroes
	narrator narrator

	setup  match.Setup // of the match that is on, or that comes next
	stakes play.Stakes // of that match

	held    adventure.Stars                 // the hero's stars from before the encounter
	earned  adventure.Stars                 // the stars of its wins
	reached [adventure.StarsPerRival]string // how near its wins came to each goal
	inRun   bool                            // the rival is the hero's next, so the result counts in their run
}

// newEncounter returns the encounter with the chosen rival, which has not begun yet.
func (r *RoadMap) newEncounter() *encounter {
	journey := r.journey()
	e := &encounter{
		roadMap: r,
		meeting: r.meeting(),
		company: r.company(),
		heroes:  r.heroes(),
		figures: r.heroFigures(),
		held:    journey.StarsAt(r.chosen()),
		inRun:   journey.Run.At == r.chosen(),
	}

	e.narrator = narrator{sh: r.Shell, team: story.Team{Hero: traveller(e.figures[0])}}
	if r.hasMate() {
		e.narrator.team.Mate = traveller(e.figures[1])
	}
	return e
}

func traveller(figure view.Figure) story.Traveller {
	return story.Traveller{Character: figure.Character, Outfit: figure.Outfit}
}

// faceRival leads to the match against the rival, by way of the talk and of the briefing that its twist may need.
func (e *encounter) faceRival() {
	e.prepareDuel()
	twist := e.meeting.Twist()
	then := e.start
	if b, needed := briefings[twist]; needed {
		then = func() { e.brief(twistWords[twist].Name, b) }
	}
	e.narrator.before(e.meeting, then)
}

// prepareDuel makes the match against the rival the one that comes next.
func (e *encounter) prepareDuel() {
	e.setup = e.meeting.Setup(e.company)
	e.stakes = &duel{encounter: e}
}

// start opens the encounter's match.
func (e *encounter) start() {
	sides := e.roadMap.seats.Roster.Sides(&e.setup)
	copy(sides[:], e.heroes)
	e.roadMap.links.Start(e.setup, sides, e.stakes)
}

// players returns the people who play a match as its heroes. Either may have been changed in the pause menu.
func (e *encounter) players(p *play.Match) (players []people.ID) {
	for _, side := range p.Sides[:len(e.heroes)] {
		players = append(players, side.Person)
	}
	return players
}

// settle judges a match that has ended, and stores its outcome. The map then leads on to the hero's next rival.
func (e *encounter) settle(p *play.Match, feats *adventure.Feats) {
	mode := p.Setup.Mode
	e.roadMap.record(e.players(p), outcome{
		step:         e.meeting.Step,
		won:          feats[adventure.Win] > 0,
		leadsToGiant: e.meeting.Last() && mode != match.Boss,
		stars:        e.judge(mode, feats),
		ticks:        p.Tally.Ticks,
	})
	if e.inRun {
		e.roadMap.choose(e.roadMap.nextRival())
	}
}

// judge returns the stars that a match of a mode has earned, and notes them for the verdict.
func (e *encounter) judge(mode match.Mode, feats *adventure.Feats) adventure.Stars {
	for i, goal := range e.meeting.Goals() {
		if e.meeting.AtStake(mode).Has(i) {
			e.reached[i] = progressWords(goal, feats)
		}
	}
	stars := e.meeting.Judge(mode, feats)
	e.earned |= stars
	return stars
}

// giveUp counts a match that is left before its end as a loss, unless it had hardly begun.
func (e *encounter) giveUp(p *play.Match) {
	if p.Tally.Rounds == 0 && p.Round.Status[0].Pieces == 0 {
		return
	}
	played := p.Tally.Ticks
	if p.Live() {
		played += p.Round.Clock()
	}
	e.roadMap.record(e.players(p), outcome{step: e.meeting.Step, ticks: played})
}

// listGoals adds to the pause menu the goals that the match can meet besides the win, and how near the heroes are.
func (e *encounter) listGoals(p *play.Match, page *shell.MenuScene, feats *adventure.Feats) {
	page.Table = &menu.Table{Plain: true, Columns: []menu.Column{{Percent: 78, Align: -1}, {Percent: 22, Align: 1, Seat: 1}}}
	for i, goal := range e.meeting.Goals() {
		if goal.Feat != adventure.Win && e.meeting.AtStake(p.Setup.Mode).Has(i) {
			page.Table.Add(goalWords(page.Shell, e.meeting, i), progressWords(goal, feats))
		}
	}
}

// theEnd shows the result of the finished adventure beside the hero's best, and suggests the next difficulty.
func (e *encounter) theEnd() {
	sh := e.roadMap.Shell
	journey := e.roadMap.journey()
	sh.OpenMenu(text.TheEnd, func(m *shell.MenuScene) {
		e.narrator.stageBow(m)
		m.Note = sh.Say(text.NoHarder)
		if journey.Difficulty < logic.Hard {
			m.Note = sh.Say(text.TryHarder, sh.Say(text.Difficulties[journey.Difficulty+1]))
		}

		m.Panels = []menu.Panel{{Box: menu.Box{X: 322, Y: 130, W: 636, H: 132}, Table: e.roadMap.table(&journey)}}
		if e.inRun && journey.Best == journey.Run {
			m.Panels[0].Table.Marked = 1
		}
		m.BackButton().Place(menu.MainPill, 510, shell.PillTop, 260, shell.PillHeight)
	})
}
