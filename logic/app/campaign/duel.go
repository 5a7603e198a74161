package campaign

import (
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// duel is the stakes of the match against a rival, and against the rival's double if there is one.
type duel struct {
	play.Friendly
	*encounter
	counted featCount
}

// featCount remembers the heroes' feats up to one tick of a round, because to count them plays the round again.
type featCount struct {
	feats     adventure.Feats
	recording *replay.Recording
	ticks     int32
}

// of returns the feats of a match's round so far.
func (c *featCount) of(p *play.Match) adventure.Feats {
	if c.recording != p.Recording || c.ticks != p.Recording.Ticks {
		*c = featCount{adventure.CountFeats(p.Setup, p.Recording), p.Recording, p.Recording.Ticks}
	}
	return c.feats
}

// Describe implements play.Stakes. The twist's name stands in place of that of the rules, which it may have changed.
func (d *duel) Describe(p *play.Match) []shell.Action {
	sh := p.Shell
	p.StarsStolen = true
	if twist := d.meeting.Twist(); twist != adventure.Plain && twist != adventure.PlainRace {
		p.Caption = twistName(sh, d.meeting)
	}
	if p.IsParty() {
		rival := len(d.heroes)
		p.Names[rival] = sh.Say(text.Characters[d.meeting.Rival()])
		p.Names[rival+1] = sh.Say(text.RivalsDouble)
	}
	return d.Friendly.Describe(p)
}

// AmendPause implements play.Stakes.
func (d *duel) AmendPause(p *play.Match, page *shell.MenuScene) {
	feats := d.counted.of(p)
	d.listGoals(p, page, &feats)
}

// MatchOver implements play.Stakes.
func (d *duel) MatchOver(p *play.Match) {
	d.Friendly.MatchOver(p)
	feats := d.counted.of(p)
	d.settle(p, &feats)
}

// GivenUp implements play.Stakes.
func (d *duel) GivenUp(p *play.Match) { d.giveUp(p) }

// Linger implements play.Stakes. The adventure's own pages follow the match, in place of the results.
func (d *duel) Linger(p *play.Match, in *input.Tick) {
	if p.SinceOver >= shell.NextRoundTicks || p.CutsShort(in) {
		d.conclude(p)
	}
}

func (d *duel) conclude(p *play.Match) {
	sh := p.Shell
	switch {
	case p.MatchWinner() != 1:
		sh.Dismiss(p)
		d.offerContinue(p)
	case d.meeting.Last():
		sh.Dismiss(p)
		d.narrator.growing(d.faceGiant)
	default:
		d.showVerdict(d.verdict(), p, func() {
			sh.Dismiss(p)
			d.narrator.after(d.meeting, func() {})
		})
	}
}

// offerContinue follows a lost match. The rival gloats, and the heroes may try again or learn from it.
func (e *encounter) offerContinue(p *play.Match) {
	sh := e.roadMap.Shell
	advice := story.NewAdvice(p.Setup, p.Recording)
	p.StudyLastRound()

	m := sh.OpenMenu(text.ContinueQ, func(m *shell.MenuScene) {
		e.narrator.stageGloat(m, e.meeting)
		m.Button(text.Continue, m.Closing(e.start))
		m.Button(text.Review, p.Review)
		lessons := advice.Lessons(p.Links.Weaknesses(p.Recording, 0))
		if lessonTitle, takeLesson, advised := e.roadMap.links.FindLesson(lessons); advised {
			m.Button(text.TakeLesson, takeLesson)
			m.Note = sh.Say(text.FukuAdvice, lessonTitle())
		}
		finishContinuePage(m, p)
	})
	m.Hook = continuePageHook(m, p)
}

// finishContinuePage adds the buttons that follow every lost match, and lays all the page's buttons out.
func finishContinuePage(m *shell.MenuScene, lost *play.Match) {
	m.Button(text.WatchReplay, lost.Watch)
	m.BackButton()
	m.PillRow(len(m.Items), 228)
	m.Items[0].Look = menu.MainPill
	lost.AddCornerClip(m)
}

// continuePageHook returns the hook of a page that finishContinuePage has filled.
func continuePageHook(m *shell.MenuScene, lost *play.Match) func(*input.Tick) bool {
	isLateMove := ignoreLateMoves(m)
	return func(in *input.Tick) bool { return isLateMove(in) || lost.ClipShortcut(in) }
}
