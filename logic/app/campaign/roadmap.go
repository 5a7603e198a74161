// Package campaign is the screens of the adventure: the row of rivals, their talk, and what follows
// each match. Start with RoadMap.
package campaign

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// RoadMap is the adventure's first screen: its rivals in a row, and how far the first seat's person has come.
type RoadMap struct {
	*shell.MenuScene
	seats  *seating.Seats
	book   widgets.Rulebook
	choice *settings.AdventureChoice
	links  Links
}

func (r *RoadMap) road() people.Road {
	return people.Road{Game: r.choice.Game, Difficulty: r.choice.Difficulty}
}

func (r *RoadMap) name() string { return r.seats.Settings.Profiles[0].Name }

func (r *RoadMap) journey() people.Journey {
	return r.seats.Roster.ProgressOf(r.seats.Roster.Soloist()).Journeys.On(r.road(), adventure.HeadStart(r.choice.Difficulty, int(r.choice.Beaten[r.choice.Game])))
}

// record enters a match against the next rival into the run.
func (r *RoadMap) record(won bool, ticks int32) {
	roster := r.seats.Roster
	roster.Commit(people.Change{Encounter: &people.Encounter{
		Person: roster.Soloist(), Road: r.road(), Before: r.journey().Run, Won: won, Ticks: int64(ticks),
	}})
	roster.Save()
}

func (r *RoadMap) startOver() {
	roster := r.seats.Roster
	roster.Commit(people.Change{StartOver: &people.StartOver{Person: roster.Soloist(), Road: r.road(), At: r.journey().Run.At}})
	roster.Save()
}

func (r *RoadMap) pointAtNext() { r.Cursor = min(int(r.journey().Run.At), adventure.Length-1) }

func (r *RoadMap) page(m *shell.MenuScene) {
	sh := m.Shell
	c := r.choice
	journey := r.journey()
	m.Shape, m.Stage = menu.Parade, adventure.Step(min(int(journey.Run.At), adventure.Length-1)).Stage()
	m.Home = min(int(journey.Run.At), adventure.Length-1)
	for step := range adventure.Step(adventure.Length) {
		r.addRival(m, step, &journey)
	}
	menu.Named(&m.Menu, text.RoadDifficulty, &c.Difficulty, text.Difficulties[:]...)
	m.GameChoice(sh.Say(text.Game), &c.Game, match.Versus)
	r.book.Choice(m, sh.Say(text.Rules), c.Game, match.Versus, &c.Rules[c.Game])
	for line := range 3 {
		m.Items[adventure.Length+line].Place(menu.Line, 60, 432+44*int32(line), 500, 44)
	}
	m.Panels = []menu.Panel{
		{Box: menu.Box{X: 48, Y: 426, W: 524, H: 146}},
		{Box: menu.Box{X: 596, Y: 426, W: 636, H: 146}, Table: r.table(&journey)},
	}
	m.Button(text.StartOver, func() {
		sh.Ask(text.StartOverQ, text.StartOver, func() {
			r.startOver()
			r.pointAtNext()
			sh.Pop()
		})
	}).Disabled = journey.Run == people.Run{}
	widgets.AddPupilButton(m, r.seats, r.pointAtNext)
	m.BackButton()
	m.PillRow(3, 260)
}

func (r *RoadMap) addRival(m *shell.MenuScene, step adventure.Step, journey *people.Journey) {
	sh := m.Shell
	run := journey.Run
	item := m.Add(menu.Item{Label: sh.Say(text.Characters[step.Rival()]), Picture: int32(step.Rival()), Choose: func() { r.meet(step) }})
	rise := 14 * int32(step)
	item.Place(menu.Pillar, 48+150*int32(step), 326-rise, 134, 76+rise)
	switch {
	case step == run.At && step > 0 && run == people.Run{From: step, At: step}:
		item.Value, item.Note = sh.Say(text.NextRival), sh.Say(text.HeadStart)
	case step == run.At:
		item.Value = sh.Say(text.NextRival)
		if !r.choice.Game.Info().Races {
			item.Note = sh.Say(text.Styles[step.Rival()])
		}
	case step < run.At:
		item.Value, item.Note = sh.Say(text.Beaten), sh.Say(text.ForFun)
	case step <= journey.Best.At:
		item.Note = sh.Say(text.ForFun)
	default:
		item.Label, item.Note, item.Disabled = sh.Say(text.Locked), sh.Say(text.NotYet), true
	}
}

// table sets the present run beside the best.
func (r *RoadMap) table(journey *people.Journey) *menu.Table {
	sh := r.Shell
	table := &menu.Table{Columns: []menu.Column{{Percent: 34, Align: -1}, {Percent: 18, Align: 1, Seat: 1}, {Percent: 28, Align: 1, Seat: 1}, {Percent: 20, Align: 1, Seat: 1}}}
	table.Add(cmp.Or(r.name(), sh.Say(text.Guest)), sh.Say(text.RivalsBeaten), sh.Say(text.Continues), sh.Say(text.StatTime))
	add := func(label *text.Phrase, run people.Run) {
		wins := text.Number(int(run.At-run.From)) + " / " + text.Number(adventure.Length-int(run.From))
		table.Add(sh.Say(label), wins, text.Number(run.Continues), string(text.AppendClock(nil, run.Ticks/logic.TicksPerSecond)))
	}
	add(text.ThisRun, journey.Run)
	if journey.Best.At > 0 {
		add(text.BestRun, journey.Best)
	} else {
		table.Add(sh.Say(text.BestRun), "-", "-", "-")
	}
	return table
}

// meet begins a step. The rivals keep to their own game, in which they have a style, unless it is a race.
func (r *RoadMap) meet(step adventure.Step) {
	c := r.choice
	theirs := match.Puyo
	if c.Game.Info().Races {
		theirs = c.Game
	}
	setup := step.Setup(c.Difficulty, r.book.Find(c.Game, match.Versus, c.Rules[c.Game]), r.book.Find(theirs, match.Versus, c.Rules[theirs]))
	e := &encounter{road: r, step: step, setup: setup, counts: step == r.journey().Run.At}
	e.open()
}

// Links lead from the adventure to the rest of the game.
type Links struct {
	Start play.Starter
	// FindLesson picks one of the named lessons to advise after a loss.
	FindLesson func(ids []string) (title func() string, open func(), found bool)
}

// Open shows the adventure's first screen.
func Open(seats *seating.Seats, book widgets.Rulebook, links Links) *RoadMap {
	r := &RoadMap{seats: seats, book: book, choice: &seats.Settings.Adventure, links: links}
	r.MenuScene = seats.Shell.NewMenu(text.Adventure, r.page)
	r.pointAtNext()
	seats.Shell.Push(r.MenuScene)
	return r
}
