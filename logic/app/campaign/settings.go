package campaign

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// openSettings shows the page on which the road and the hero are chosen, under the hero's runs.
func (r *RoadMap) openSettings() {
	r.Cursor = playItem
	r.Shell.OpenMenu(text.RoadSettings, r.settingsPage)
}

func (r *RoadMap) settingsPage(m *shell.MenuScene) {
	sh := m.Shell
	choice := r.choice
	journey := r.journey()
	m.Stage = r.chosen().Stage()
	m.Table = r.table(&journey)
	if start := journey.Run.From; start > 0 && journey.Run.At == start {
		m.Note = sh.Say(text.HeadStart)
	}

	menu.Named(&m.Menu, text.RoadDifficulty, &choice.Difficulty, text.Difficulties[:]...).Then(r.jumpToNext)
	m.GameChoice(sh.Say(text.Game), &choice.Game, match.Versus).Then(r.jumpToNext)
	r.book.Choice(m, sh.Say(text.Rules), choice.Game, match.Versus, &choice.Rules[choice.Game])
	r.addMatesGame(m)
	widgets.AddPupilButton(m, r.seats, r.jumpToNext)

	startOver := m.Button(text.StartOver, r.askStartOver)
	startOver.Disabled = journey.Run == people.Run{}
	m.BackButton()
}

func (r *RoadMap) askStartOver() {
	r.Shell.Ask(text.StartOverQ, text.StartOver, func() {
		r.startOver()
		r.choose(r.nextRival())
		r.Shell.PopTo(r.MenuScene)
	})
}

// table sets the hero's present try at the adventure beside their best one.
func (r *RoadMap) table(journey *people.Journey) *menu.Table {
	sh := r.Shell
	table := &menu.Table{Columns: []menu.Column{
		{Percent: 34, Align: -1},
		{Percent: 18, Align: 1, Seat: 1},
		{Percent: 28, Align: 1, Seat: 1},
		{Percent: 20, Align: 1, Seat: 1},
	}}
	name := cmp.Or(r.seats.Roster.SideName(r.hero()), sh.Say(text.Guest))
	table.Add(name, sh.Say(text.RivalsBeaten), sh.Say(text.Continues), sh.Say(text.StatTime))
	add := func(label *text.Phrase, run people.Run) {
		wins := text.Number(int(run.At-run.From)) + " / " + text.Number(adventure.Length-int(run.From))
		clock := string(text.AppendClock(nil, run.Ticks/logic.TicksPerSecond))
		table.Add(sh.Say(label), wins, text.Number(run.Continues), clock)
	}
	add(text.ThisRun, journey.Run)
	if journey.Best.At > 0 {
		add(text.BestRun, journey.Best)
	} else {
		table.Add(sh.Say(text.BestRun), "-", "-", "-")
	}
	return table
}
