package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/boss"
	"rensa/logic/input"
	"rensa/logic/people"
	"rensa/logic/text"
)

// FallTicks is how long the end of a fight is shown before its results, so that the giant has time to fall or to gloat.
const FallTicks = 7 * logic.TicksPerSecond / 2

// Fight is the Stakes of a boss fight. A win earns the team's people a medal, and may be the team's best result. After
// a loss the team can go on. Nothing of a fight goes into the records of versus.
//
// The zero value is ready for use. A kind of fight that leads somewhere else embeds it, and is passed as a pointer.
type Fight struct {
	Friendly
	// Result adds up the tries that have ended since the giant last had its full health.
	Result people.BossResult

	earlierBest people.BossResult // the team's best before this fight ended; zero for none
	newBest     bool
}

// Won reports whether the giant has been beaten.
func (f *Fight) Won() bool { return f.Result.Beaten > 0 }

// MatchOver implements Stakes.
func (f *Fight) MatchOver(m *Match) {
	m.UpdateSides()
	roster := m.Seats.Roster
	state := m.Round.Fight()
	challenge := people.Challenge{Giant: state.Giant, Difficulty: state.Difficulty}
	f.earlierBest, _ = roster.TeamBest(m.Team(), challenge)
	f.Result.Ticks += int64(m.Round.Clock())
	if state.Phase != boss.Won {
		return
	}

	f.Result.Beaten = 1
	f.Result.Hearts = state.Hearts
	if m.Setup.People() == 0 || !m.Driver.Counts() {
		return
	}
	f.newBest = f.Result.Better(f.earlierBest)
	roster.Commit(people.Change{BeatBoss: &people.BeatBoss{Team: m.Team(), Challenge: challenge, BossResult: f.Result}})
	roster.Save()
}

// GoOn follows a lost fight with another try, in which the team has new hearts and the giant keeps its wounds.
// That counts as a continue. The match must still be open.
func (f *Fight) GoOn(m *Match) {
	state := m.Round.Fight()
	f.Result.Continues++
	m.chosen.Boss.Wounds = state.FullHealth - state.Health

	// The awards at the end are for all the tries together.
	figures := m.Figures
	m.startOver()
	m.Figures = figures
}

// PrepareRematch implements Stakes. The fight starts again, against a giant in full health.
func (f *Fight) PrepareRematch(m *Match) bool {
	*f = Fight{}
	m.chosen.Boss.Wounds = 0
	return true
}

// Linger implements Stakes. It leads to the results, and never straight to another fight.
func (*Fight) Linger(m *Match, in *input.Tick) {
	due := m.SinceOver >= FallTicks && m.Setup.People() > 0
	if due || m.CutsShort(in) && !m.guardsPodium() {
		m.OpenResults()
	}
}

// Results implements Stakes.
func (f *Fight) Results(m *Match, page *shell.MenuScene) *text.Phrase {
	f.ShowResults(m, page)
	if f.Won() {
		page.Button(text.FightAgain, m.Rematch)
	} else {
		f.OfferToGoOn(m, page)
	}
	return text.Back
}

// OfferToGoOn adds the two buttons that follow a lost fight: to go on, and to start again.
func (f *Fight) OfferToGoOn(m *Match, page *shell.MenuScene) {
	giant := m.Shell.Say(text.Characters[m.Setup.Boss.Giant])
	goOn := page.Button(text.FightOn, func() { f.GoOn(m) })
	goOn.Note = m.Shell.Say(text.FightOnNote, giant)
	again := page.Button(text.FightAfresh, m.sparingWounds(text.FightAfresh, m.Rematch))
	again.Note = m.Shell.Say(text.FightAfreshNote, giant)
}

// guardsWounds reports whether a lost fight has hurt its giant, and one stray press must not undo that for a whole team
// or for a small child.
func (m *Match) guardsWounds() bool {
	state := m.Round.Fight()
	return state != nil && state.Phase == boss.Lost && state.Health < state.FullHealth && m.guardsPodium()
}

// sparingWounds returns an action of the results that asks first, if it would throw away wounds that are guarded.
func (m *Match) sparingWounds(answer *text.Phrase, do func()) func() {
	if !m.guardsWounds() {
		return do
	}
	return func() {
		giant := m.Shell.Say(text.Characters[m.Setup.Boss.Giant])
		m.Seats.AwaitRest(-1)
		m.Shell.AskAbout(text.GiveUpFightQuestion, m.Shell.Say(text.FightAfreshNote, giant), answer, do)
	}
}

// Team returns who plays at each of the match's boards.
func (m *Match) Team() (players []people.Player) {
	for _, side := range m.Sides[:m.Setup.Boards()] {
		players = append(players, side.Player)
	}
	return players
}
