package bosses

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/boss"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// run is a team's try at beating all the giants in a row. Each fight begins with full hearts, and the time and the
// continues add up. Its page comes before each fight, and is the ending after the last.
type run struct {
	team *team
	sh   *shell.Shell
	menu *shell.MenuScene

	challenge   people.Challenge
	result      people.BossResult // so far
	earlierBest people.BossResult // the team's best as the run began; zero for none
}

func openRun(t *team, level logic.Difficulty) *run {
	r := &run{team: t, sh: t.seats.Shell, challenge: people.Challenge{Giant: people.AllGiants, Difficulty: level}}
	r.earlierBest, _ = t.seats.Roster.TeamBest(t.players(), r.challenge)
	r.menu = r.sh.NewMenu(text.AllGiants, r.page)
	r.menu.OnBack = r.leave
	r.sh.Push(r.menu)
	return r
}

func (r *run) finished() bool { return r.result.Beaten == people.GiantCount }

// next returns the fight that is to be won next. The run must not be finished.
func (r *run) next() people.Challenge {
	return people.Challenge{Giant: logic.Mofu + logic.Character(r.result.Beaten), Difficulty: r.challenge.Difficulty}
}

func (r *run) page(m *shell.MenuScene) {
	const buttonWidth = 280
	m.Shape = menu.GiantRun
	shown := &view.GiantRun{
		Team:       r.team.mates(),
		Difficulty: r.challenge.Difficulty,
		Beaten:     int(r.result.Beaten),
		Effort:     play.EffortOf(r.sh, r.result),
	}
	m.Content = shown
	shown.Effort.NewBest = r.finished() && r.result.Better(r.earlierBest)
	if !shown.Effort.NewBest && r.earlierBest.Beaten > 0 {
		shown.Effort.Best = r.team.sayBest(r.challenge)
	}

	if r.finished() {
		r.addEnding(m)
	} else {
		m.Wallpaper = appearance.VioletWallpaper
		m.Stage = boss.Of(r.next().Giant).Home // It shows behind the question before leaving.
		m.Body = r.sh.Say(text.GiantsDown, text.Number(r.result.Beaten), text.Number(people.GiantCount))
		shown.Next = r.team.introduce(r.next())
		r.addFightButton(m, shown.Next.Name)
		m.Button(text.LeaveRun, r.leave)
	}
	m.PillRow(len(m.Items), buttonWidth)
	m.Items[0].Look = menu.MainPill
}

// addFightButton adds the button that opens the next fight. A pad may have gone since the last one, so the page says who
// then plays with what, and the button waits while somebody has nothing.
func (r *run) addFightButton(m *shell.MenuScene, giant string) {
	seats := r.team.seats
	present := r.team.present()
	sides := present[:r.team.setup.Boards()]
	m.Note = seats.ShareNote(sides)
	m.Add(menu.Item{Label: r.sh.Say(text.FightGiant, giant), Choose: r.fight, Disabled: !seats.Share(sides).Enough})
}

// addEnding celebrates a finished run, and suggests the next difficulty.
func (r *run) addEnding(m *shell.MenuScene) {
	m.Wallpaper = appearance.SkyWallpaper
	m.Title = r.sh.Say(text.RunWon)
	m.Note = r.sh.Say(text.RunMastered)
	if level := r.challenge.Difficulty; level < logic.Hard {
		m.Note = r.sh.Say(text.RunHarder, r.sh.Say(text.Difficulties[level+1]))
	}
	m.Button(text.OtherGiants, r.close)
}

func (r *run) fight() { r.team.fight(r.next(), &runFight{run: r}) }

// leave closes the run. It asks first if that would throw a beaten giant away.
func (r *run) leave() {
	if r.finished() || r.result.Beaten == 0 {
		r.close()
		return
	}
	r.team.awaitRest(r.team.seats.LastUsed())
	r.sh.AskAbout(text.LeaveRunQuestion, r.sh.Say(text.LeaveRunNote), text.LeaveRun, r.close)
}

func (r *run) close() { r.sh.Dismiss(r.menu) }

// countLoss counts a try that was lost or given up after some ticks of play.
func (r *run) countLoss(ticks int32) {
	r.result.Ticks += int64(ticks)
	r.result.Continues++
}

// countWin counts a beaten giant, and stores how far the team has come, so that a run which is left still counts.
func (r *run) countWin(ticks, hearts int32) {
	r.result.Ticks += int64(ticks)
	r.result.Beaten++
	r.result.Hearts = hearts

	roster := r.team.seats.Roster
	beaten := people.BeatBoss{Team: r.team.players(), Challenge: r.challenge, BossResult: r.result}
	roster.Commit(people.Change{BeatBoss: &beaten})
	roster.Save()
}

// runFight is the stakes of one fight of a run. It counts as a single fight too.
type runFight struct {
	play.Fight
	run *run
}

// MatchOver implements play.Stakes.
func (f *runFight) MatchOver(m *play.Match) {
	f.Fight.MatchOver(m)
	if f.Won() {
		f.run.countWin(m.Round.Clock(), f.Result.Hearts)
	} else {
		f.run.countLoss(m.Round.Clock())
	}
}

// GivenUp implements play.Stakes. To start a fight again before the last heart is lost costs a continue too.
func (f *runFight) GivenUp(m *play.Match) {
	if m.Live() {
		f.run.countLoss(m.Round.Clock())
	}
}

// PrepareRematch implements play.Stakes. A giant who has been beaten is not fought again.
func (f *runFight) PrepareRematch(m *play.Match) bool { return !f.Won() && f.Fight.PrepareRematch(m) }

// Results implements play.Stakes. Every way out leads to the run's page, which asks before the run is left.
func (f *runFight) Results(m *play.Match, page *shell.MenuScene) *text.Phrase {
	r := f.run
	f.ShowResults(m, page)
	page.OnBack = func() {
		r.menu.Cursor = 0
		r.team.awaitRest(-1)
		r.sh.Dismiss(m)
	}
	if f.Won() {
		page.Button(text.RunOnwards, page.GoBack)
	} else {
		f.OfferToGoOn(m, page)
		page.BackButton()
	}
	return nil
}
