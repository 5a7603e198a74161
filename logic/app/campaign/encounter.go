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

// encounter is the meeting with one rival of the adventure: the talk, the match, and what comes of it. It is the stakes
// of that match.
type encounter struct {
	play.Friendly
	roadMap *RoadMap
	step    adventure.Step
	setup   match.Setup
	counts  bool // the rival is the next one to beat, so the match is not just practice
	record  bool // the adventure has ended with the player's best result
}

// open shows the talk before the match. Here Back leaves the encounter, whereas in other talk it skips the lines.
func (e *encounter) open() {
	m := e.showTalk(story.At(e.step).Before, false, text.Fight, e.start)
	m.OnBack = e.roadMap.Shell.Pop
}

// showTalk shows lines of the story on the rival's stage. The last line's button has the given label, and calls the
// function then.
func (e *encounter) showTalk(lines []story.Line, party bool, last *text.Phrase, then func()) *shell.MenuScene {
	d := &dialogue{talk: e.speakers(party), stage: e.step.Stage(), lines: lines, lastLabel: last, then: then}
	return d.open(e.roadMap.Shell)
}

// speakers sets the player's character opposite the rival. With party, the whole cast is shown too.
func (e *encounter) speakers(party bool) menu.Talk {
	hero := e.roadMap.seats.Roster.SoloKit().Character
	return menu.Talk{Cast: [2]logic.Character{hero, e.step.Rival()}, Party: party}
}

func (e *encounter) start() {
	e.roadMap.links.Start(e.setup, e.roadMap.seats.Roster.Sides(&e.setup), e)
}

// settle records a match that has ended or been given up in the player's progress through the adventure.
func (e *encounter) settle(won bool, ticks int32) {
	if !e.counts {
		return
	}
	e.roadMap.record(won, ticks)
	e.counts = !won
	journey := e.roadMap.journey()
	e.record = journey.Run.Finished() && journey.Best == journey.Run
	e.roadMap.pointAtNext()
}

// conclude shows what follows a match of the adventure, in place of the usual results.
func (e *encounter) conclude(p *play.Match) {
	e.roadMap.Shell.Dismiss(p)
	switch {
	case p.MatchWinner() != 1:
		e.offerContinue(p)
	case e.step.Last():
		showEnding := func() { e.showTalk(story.Ending, true, text.GoOn, e.theEnd) }
		e.showTalk(story.At(e.step).After, false, text.GoOn, showEnding)
	default:
		e.showTalk(story.At(e.step).After, false, text.GoOn, func() {})
	}
}

// offerContinue follows a lost match. The rival gloats, and the player may try again or learn from it.
func (e *encounter) offerContinue(p *play.Match) {
	sh := e.roadMap.Shell
	talk := e.speakers(false)
	talk.Speaker = 1
	talk.Moods = [2]logic.Mood{logic.Sad, logic.Glad}
	lessonTitle, takeLesson, advised := e.roadMap.links.FindLesson(story.Lessons(p.Setup, p.Recording))

	m := sh.OpenMenu(text.ContinueQ, func(m *shell.MenuScene) {
		stageTalk(m, e.step.Stage(), &talk)
		m.Body = sh.Say(story.At(e.step).Gloat)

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

// theEnd shows the result of the finished adventure beside the player's best, and suggests the next difficulty.
func (e *encounter) theEnd() {
	sh := e.roadMap.Shell
	journey := e.roadMap.journey()
	talk := e.speakers(true)
	sh.OpenMenu(text.TheEnd, func(m *shell.MenuScene) {
		stageTalk(m, e.step.Stage(), &talk)
		m.Note = sh.Say(text.NoHarder)
		if harder := int(journey.Difficulty) + 1; harder < len(text.Difficulties) {
			m.Note = sh.Say(text.TryHarder, sh.Say(text.Difficulties[harder]))
		}

		m.Panels = []menu.Panel{{Box: menu.Box{X: 322, Y: 130, W: 636, H: 132}, Table: e.roadMap.table(&journey)}}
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

// GivenUp implements play.Stakes. To give a match up counts in the adventure as a loss.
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
	pressed := (in.Confirm || in.Back) && p.Deliberate(in)
	if p.SinceOver >= shell.NextRoundTicks || pressed || in.Pointer.Clicked {
		e.conclude(p)
	}
}
