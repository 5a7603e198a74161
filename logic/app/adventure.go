package app

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// roadMap is the adventure's first screen: its rivals in a row, and how far the first seat's person has come.
type roadMap struct {
	*menuScene
	seats    *seats
	book     rulebook
	choice   *settings.AdventureChoice
	newMatch func(match.Setup) *play
	syllabus func() *syllabus
}

func (r *roadMap) open(sh *shell) {
	r.menuScene = sh.newMenu(text.Adventure, r.page)
	r.pointAtNext()
	sh.push(r.menuScene)
}

func (r *roadMap) road() people.Road {
	return people.Road{Game: r.choice.Game, Difficulty: r.choice.Difficulty}
}

func (r *roadMap) name() string { return r.seats.roster.prefs.Profiles[0].Name }

func (r *roadMap) journey() people.Journey {
	return r.seats.roster.ProgressOf(r.seats.roster.soloist()).Journeys.On(r.road(), adventure.HeadStart(r.choice.Difficulty, int(r.choice.Beaten[r.choice.Game])))
}

// record enters a match against the next rival into the run.
func (r *roadMap) record(won bool, ticks int32) {
	roster := r.seats.roster
	roster.change(people.Change{Encounter: &people.Encounter{
		Person: roster.soloist(), Road: r.road(), Before: r.journey().Run, Won: won, Ticks: int64(ticks),
	}})
	roster.save()
}

func (r *roadMap) startOver() {
	roster := r.seats.roster
	roster.change(people.Change{StartOver: &people.StartOver{Person: roster.soloist(), Road: r.road(), At: r.journey().Run.At}})
	roster.save()
}

func (r *roadMap) pointAtNext() { r.Cursor = min(int(r.journey().Run.At), adventure.Length-1) }

func (r *roadMap) page(m *menuScene) {
	sh := m.sh
	c := r.choice
	journey := r.journey()
	m.Shape, m.Stage = menu.Parade, adventure.Step(min(int(journey.Run.At), adventure.Length-1)).Stage()
	m.Home = min(int(journey.Run.At), adventure.Length-1)
	for step := range adventure.Step(adventure.Length) {
		r.addRival(m, step, &journey)
	}
	menu.Named(&m.Menu, text.RoadDifficulty, &c.Difficulty, text.Difficulties[:]...)
	m.gameChoice(sh.say(text.Game), &c.Game, match.Versus)
	r.book.choice(m, sh.say(text.Rules), c.Game, match.Versus, &c.Rules[c.Game])
	for line := range 3 {
		m.Items[adventure.Length+line].Place(menu.Line, 60, 432+44*int32(line), 500, 44)
	}
	m.Panels = []menu.Panel{
		{Box: menu.Box{X: 48, Y: 426, W: 524, H: 146}},
		{Box: menu.Box{X: 596, Y: 426, W: 636, H: 146}, Table: r.table(&journey)},
	}
	m.Button(text.StartOver, func() {
		sh.ask(text.StartOverQ, text.StartOver, func() {
			r.startOver()
			r.pointAtNext()
			sh.pop()
		})
	}).Disabled = journey.Run == people.Run{}
	m.pupilButton(r.seats, r.pointAtNext)
	m.backButton()
	m.pillRow(3, 260)
}

func (r *roadMap) addRival(m *menuScene, step adventure.Step, journey *people.Journey) {
	sh := m.sh
	run := journey.Run
	item := m.Add(menu.Item{Label: sh.say(text.Characters[step.Rival()]), Picture: int32(step.Rival()), Choose: func() { r.meet(step) }})
	rise := 14 * int32(step)
	item.Place(menu.Pillar, 48+150*int32(step), 326-rise, 134, 76+rise)
	switch {
	case step == run.At && step > 0 && run == people.Run{From: step, At: step}:
		item.Value, item.Note = sh.say(text.NextRival), sh.say(text.HeadStart)
	case step == run.At:
		item.Value = sh.say(text.NextRival)
		if !r.choice.Game.Info().Races {
			item.Note = sh.say(text.Styles[step.Rival()])
		}
	case step < run.At:
		item.Value, item.Note = sh.say(text.Beaten), sh.say(text.ForFun)
	case step <= journey.Best.At:
		item.Note = sh.say(text.ForFun)
	default:
		item.Label, item.Note, item.Disabled = sh.say(text.Locked), sh.say(text.NotYet), true
	}
}

// table sets the present run beside the best.
func (r *roadMap) table(journey *people.Journey) *menu.Table {
	sh := r.sh
	table := &menu.Table{Columns: []menu.Column{{Percent: 34, Align: -1}, {Percent: 18, Align: 1, Seat: 1}, {Percent: 28, Align: 1, Seat: 1}, {Percent: 20, Align: 1, Seat: 1}}}
	table.Add(cmp.Or(r.name(), sh.say(text.Guest)), sh.say(text.RivalsBeaten), sh.say(text.Continues), sh.say(text.StatTime))
	add := func(label *text.Phrase, run people.Run) {
		wins := text.Number(int(run.At-run.From)) + " / " + text.Number(adventure.Length-int(run.From))
		table.Add(sh.say(label), wins, text.Number(run.Continues), string(text.AppendClock(nil, run.Ticks/logic.TicksPerSecond)))
	}
	add(text.ThisRun, journey.Run)
	if journey.Best.At > 0 {
		add(text.BestRun, journey.Best)
	} else {
		table.Add(sh.say(text.BestRun), "-", "-", "-")
	}
	return table
}

// meet begins a step. The rivals keep to their own game, in which they have a style, unless it is a race.
func (r *roadMap) meet(step adventure.Step) {
	c := r.choice
	theirs := match.Puyo
	if c.Game.Info().Races {
		theirs = c.Game
	}
	setup := step.Setup(c.Difficulty, r.book.find(c.Game, match.Versus, c.Rules[c.Game]), r.book.find(theirs, match.Versus, c.Rules[theirs]))
	e := &encounter{road: r, step: step, setup: setup, counts: step == r.journey().Run.At}
	e.open()
}
