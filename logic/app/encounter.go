package app

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// encounter is one step of the adventure: the talk, the match, and what comes of it.
type encounter struct {
	road   *roadMap
	step   adventure.Step
	setup  match.Setup
	counts bool // it is the run's next, and not for practice
	record bool // the run has ended as the best
}

func (e *encounter) open() {
	e.talk(e.step.Script().Before, false, text.Fight, e.start).back = e.road.sh.pop
}

func (e *encounter) talk(lines []adventure.Line, party bool, last *text.Phrase, then func()) *menuScene {
	return openTalk(e.road.sh, e.stage(party), e.step.Stage(), lines, last, then)
}

func (e *encounter) stage(party bool) menu.Talk {
	return menu.Talk{Cast: [2]logic.Character{e.road.seats.roster.seatKit(0).Character, e.step.Rival()}, Party: party}
}

func (e *encounter) start() {
	p := e.road.newMatch(e.setup)
	p.encounter = e
	p.open()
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
func (e *encounter) conclude(p *play) {
	e.road.sh.close(p)
	switch {
	case p.MatchWinner() != 1:
		e.offerContinue(p)
	case e.step.Last():
		e.talk(e.step.Script().After, false, text.GoOn, func() { e.talk(adventure.Ending, true, text.GoOn, e.theEnd) })
	default:
		e.talk(e.step.Script().After, false, text.GoOn, func() {})
	}
}

func (e *encounter) offerContinue(p *play) {
	sh := e.road.sh
	list := e.road.syllabus()
	talk := e.stage(false)
	talk.Speaker = 1
	talk.Moods = [2]logic.Mood{logic.Sad, logic.Glad}
	list.listSchool(sh)
	row, at, advised := list.firstUnpassed(adventure.Lessons(p.Setup, p.recording))
	m := sh.open(text.ContinueQ, func(m *menuScene) {
		m.Shape, m.Stage, m.Talk, m.Body = menu.Talking, e.step.Stage(), &talk, sh.say(e.step.Script().Gloat)
		m.Button(text.Continue, m.closing(e.start))
		m.Button(text.Review, func() { p.review(p.shown, 0) })
		if advised {
			lesson := list.series[row][at : at+1]
			m.Button(text.TakeLesson, func() { list.teach([][]exercise{lesson}, 0, 0, nil) })
			m.Note = sh.say(text.FukuAdvice, lesson[0].title())
		}
		m.Button(text.WatchReplay, func() { p.watch(p.shown) })
		m.backButton()
		m.pillRow(len(m.Items), 228)
		m.Items[0].Look = menu.MainPill
	})
	m.hook = m.ignoreLateMoves
}

func (e *encounter) theEnd() {
	sh := e.road.sh
	journey := e.road.journey()
	talk := e.stage(true)
	sh.open(text.TheEnd, func(m *menuScene) {
		m.Shape, m.Stage, m.Talk, m.Note = menu.Talking, e.step.Stage(), &talk, sh.say(text.NoHarder)
		if harder := int(journey.Difficulty) + 1; harder < len(text.Difficulties) {
			m.Note = sh.say(text.TryHarder, sh.say(text.Difficulties[harder]))
		}
		m.Panels = []menu.Panel{{Box: menu.Box{X: 322, Y: 130, W: 636, H: 132}, Table: e.road.table(&journey)}}
		if e.record {
			m.Panels[0].Table.Marked = 1
		}
		m.backButton().Place(menu.MainPill, 510, pillTop, 260, pillHeight)
	})
}
