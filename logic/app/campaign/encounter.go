package campaign

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// encounter is one step of the adventure: the talk, the match, and what comes of it.
// It is the stakes of that match.
type encounter struct {
	play.Friendly
	road   *RoadMap
	step   adventure.Step
	setup  match.Setup
	counts bool // it is the run's next, and not for practice
	record bool // the run has ended as the best
}

func (e *encounter) open() {
	e.talk(story.At(e.step).Before, false, text.Fight, e.start).OnBack = e.road.Shell.Pop
}

func (e *encounter) talk(lines []story.Line, party bool, last *text.Phrase, then func()) *shell.MenuScene {
	return openTalk(e.road.Shell, e.stage(party), e.step.Stage(), lines, last, then)
}

func (e *encounter) stage(party bool) menu.Talk {
	return menu.Talk{Cast: [2]logic.Character{e.road.seats.Roster.SeatKit(0).Character, e.step.Rival()}, Party: party}
}

func (e *encounter) start() {
	e.road.links.Start(e.setup, e.road.seats.Roster.Sides(&e.setup), e)
}

// settle enters a match that has ended or been given up into the run.
func (e *encounter) settle(won bool, ticks int32) {
	if !e.counts {
		return
	}
	e.road.record(won, ticks)
	e.counts = !won
	journey := e.road.journey()
	e.record = journey.Run.Finished() && journey.Best == journey.Run
	e.road.pointAtNext()
}

// conclude follows the match, in place of the results.
func (e *encounter) conclude(p *play.Match) {
	e.road.Shell.Dismiss(p)
	switch {
	case p.MatchWinner() != 1:
		e.offerContinue(p)
	case e.step.Last():
		e.talk(story.At(e.step).After, false, text.GoOn, func() { e.talk(story.Ending, true, text.GoOn, e.theEnd) })
	default:
		e.talk(story.At(e.step).After, false, text.GoOn, func() {})
	}
}

func (e *encounter) offerContinue(p *play.Match) {
	sh := e.road.Shell
	talk := e.stage(false)
	talk.Speaker = 1
	talk.Moods = [2]logic.Mood{logic.Sad, logic.Glad}
	lessonTitle, takeLesson, advised := e.road.links.FindLesson(story.Lessons(p.Setup, p.Recording))
	m := sh.OpenMenu(text.ContinueQ, func(m *shell.MenuScene) {
		m.Shape, m.Stage, m.Talk, m.Body = menu.Talking, e.step.Stage(), &talk, sh.Say(story.At(e.step).Gloat)
		m.Button(text.Continue, m.Closing(e.start))
		m.Button(text.Review, func() { p.Links.Review(p.Recorded, 0) })
		if advised {
			m.Button(text.TakeLesson, takeLesson)
			m.Note = sh.Say(text.FukuAdvice, lessonTitle())
		}
		m.Button(text.WatchReplay, p.Watch)
		m.BackButton()
		m.PillRow(len(m.Items), 228)
		m.Items[0].Look = menu.MainPill
	})
	m.Hook = ignoreLateMoves(m)
}

func (e *encounter) theEnd() {
	sh := e.road.Shell
	journey := e.road.journey()
	talk := e.stage(true)
	sh.OpenMenu(text.TheEnd, func(m *shell.MenuScene) {
		m.Shape, m.Stage, m.Talk, m.Note = menu.Talking, e.step.Stage(), &talk, sh.Say(text.NoHarder)
		if harder := int(journey.Difficulty) + 1; harder < len(text.Difficulties) {
			m.Note = sh.Say(text.TryHarder, sh.Say(text.Difficulties[harder]))
		}
		m.Panels = []menu.Panel{{Box: menu.Box{X: 322, Y: 130, W: 636, H: 132}, Table: e.road.table(&journey)}}
		if e.record {
			m.Panels[0].Table.Marked = 1
		}
		m.BackButton().Place(menu.MainPill, 510, shell.PillTop, 260, shell.PillHeight)
	})
}

// MatchOver implements play.Stakes.
func (e *encounter) MatchOver(p *play.Match) {
	e.Friendly.MatchOver(p)
	e.settle(p.MatchWinner() == 1, p.Tally.Ticks)
}

// GivenUp implements play.Stakes. To give a match up costs a continue, as to lose it does.
func (e *encounter) GivenUp(p *play.Match) {
	if p.Tally.Rounds == 0 && p.Round.Status[0].Pieces == 0 {
		return
	}
	played := p.Tally.Ticks
	if p.Live() {
		played += p.Round.Clock()
	}
	e.settle(false, played)
}

// Linger implements play.Stakes. Talk follows the match, in place of the results.
func (e *encounter) Linger(p *play.Match, in *input.Tick) {
	if p.SinceOver >= shell.NextRoundTicks || (in.Confirm || in.Back) && p.Deliberate(in) || in.Pointer.Clicked {
		e.conclude(p)
	}
}
