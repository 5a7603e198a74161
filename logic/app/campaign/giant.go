package campaign

import (
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/boss"
	"rensa/logic/input"
	"rensa/logic/text"
)

// giantFight is the stakes of the boss fight with which the adventure ends. They last through its continues.
type giantFight struct {
	play.Fight
	*encounter
	counted featCount
}

// faceGiant leads to the boss fight, by way of its briefing.
func (e *encounter) faceGiant() {
	e.setup = e.meeting.Fight(e.company)
	e.stakes = &giantFight{encounter: e}
	e.brief(text.GiantTwist.Name, giantBriefing)
}

// feats returns the heroes' feats in a try. The hearts of the tries before it count as lost.
func (g *giantFight) feats(p *play.Match) adventure.Feats {
	feats := g.counted.of(p)
	feats[adventure.HeartsLost] += boss.Hearts * g.Result.Continues
	return feats
}

// Describe implements play.Stakes.
func (g *giantFight) Describe(p *play.Match) []shell.Action {
	p.StarsStolen = true
	return g.Fight.Describe(p)
}

// AmendPause implements play.Stakes.
func (g *giantFight) AmendPause(p *play.Match, page *shell.MenuScene) {
	feats := g.feats(p)
	g.listGoals(p, page, &feats)
}

// MatchOver implements play.Stakes.
func (g *giantFight) MatchOver(p *play.Match) {
	g.Fight.MatchOver(p)
	feats := g.feats(p)
	g.settle(p, &feats)
}

// GivenUp implements play.Stakes.
func (g *giantFight) GivenUp(p *play.Match) { g.giveUp(p) }

// Linger implements play.Stakes. A win leads to the fight's results, and a loss to the giant's gloating.
func (g *giantFight) Linger(p *play.Match, in *input.Tick) {
	if g.Won() {
		g.Fight.Linger(p, in)
		return
	}
	if p.SinceOver >= play.FallTicks || p.CutsShort(in) {
		p.Shell.Dismiss(p)
		g.offerToGoOn(p)
	}
}

// Results implements play.Stakes. They follow only a win, and every way out of them leads on to the ending.
func (g *giantFight) Results(p *play.Match, page *shell.MenuScene) *text.Phrase {
	showEnding := func() {
		p.Shell.Dismiss(p)
		g.narrator.ending(g.theEnd)
	}
	goOn := func() {
		p.Shell.PopTo(p)
		g.showVerdict(g.verdict(), p, showEnding)
	}
	g.ShowResults(p, page)
	page.Button(text.GoOn, goOn)
	page.OnBack = goOn
	return nil
}

// PrepareRematch implements play.Stakes. A giant who has been beaten stays so.
func (g *giantFight) PrepareRematch(p *play.Match) bool { return !g.Won() && g.Fight.PrepareRematch(p) }

// offerToGoOn follows a lost fight. The heroes may go on against a giant who keeps his wounds, or start afresh.
func (g *giantFight) offerToGoOn(lost *play.Match) {
	sh := lost.Shell
	giant := sh.Say(text.Characters[g.meeting.Rival()])
	goOn := func() {
		state := lost.Round.Fight()
		g.Result.Continues++
		g.setup.Boss.Wounds = state.FullHealth - state.Health
		g.start()

		// The awards at the end are for all the tries together.
		if next, opened := sh.Top().(*play.Match); opened {
			next.Figures = lost.Figures
		}
	}
	startAfresh := func() {
		g.Fight = play.Fight{}
		g.setup.Boss.Wounds = 0
		g.start()
	}

	m := sh.OpenMenu(text.ContinueQ, func(m *shell.MenuScene) {
		g.narrator.stageGiantsGloat(m)
		m.Button(text.Continue, m.Closing(goOn)).Note = sh.Say(text.FightOnNote, giant)
		m.Button(text.FightAfresh, m.Closing(startAfresh)).Note = sh.Say(text.FightAfreshNote, giant)
		m.Button(text.Review, lost.Review)
		finishContinuePage(m, lost)
	})
	m.Hook = continuePageHook(m, lost)
}
