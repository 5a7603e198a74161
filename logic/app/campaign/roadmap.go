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

// road is the chosen game and difficulty, each pair of which has its own progress.
func (r *RoadMap) road() people.Road {
	return people.Road{Game: r.choice.Game, Difficulty: r.choice.Difficulty}
}

// journey returns the player's present run and best run on the chosen road. A run is one try at all the rivals.
func (r *RoadMap) journey() people.Journey {
	roster := r.seats.Roster
	headStart := adventure.HeadStart(r.choice.Difficulty, int(r.choice.Beaten[r.choice.Game]))
	return roster.ProgressOf(roster.Soloist()).Journeys.On(r.road(), headStart)
}

// record adds a match against the next rival to the player's progress through the adventure.
func (r *RoadMap) record(won bool, ticks int32) {
	roster := r.seats.Roster
	roster.Commit(people.Change{Encounter: &people.Encounter{
		Person: roster.Soloist(), Road: r.road(), Before: r.journey().Run, Won: won, Ticks: int64(ticks),
	}})
	roster.Save()
}

func (r *RoadMap) startOver() {
	roster := r.seats.Roster
	roster.Commit(people.Change{StartOver: &people.StartOver{
		Person: roster.Soloist(),
		Road:   r.road(),
		At:     r.journey().Run.At,
	}})
	roster.Save()
}

// nextRival returns the index of the rival to beat next, or of the last one if all are beaten.
func (r *RoadMap) nextRival() int { return min(int(r.journey().Run.At), adventure.Length-1) }

func (r *RoadMap) pointAtNext() { r.Cursor = r.nextRival() }

func (r *RoadMap) page(m *shell.MenuScene) {
	journey := r.journey()
	m.Home = r.nextRival()
	m.Shape = menu.Parade
	m.Stage = adventure.Step(m.Home).Stage()
	m.Panels = []menu.Panel{
		{Box: menu.Box{X: 48, Y: 426, W: 524, H: 146}},
		{Box: menu.Box{X: 596, Y: 426, W: 636, H: 146}, Table: r.table(&journey)},
	}

	for step := range adventure.Step(adventure.Length) {
		r.addRival(m, step, &journey)
	}
	r.addChoices(m)

	startOver := m.Button(text.StartOver, r.askStartOver)
	startOver.Disabled = journey.Run == people.Run{}
	widgets.AddPupilButton(m, r.seats, r.pointAtNext)
	m.BackButton()
	m.PillRow(3, 260)
}

// addChoices adds a line each for the difficulty, the game and the rules.
func (r *RoadMap) addChoices(m *shell.MenuScene) {
	choice := r.choice
	first := len(m.Items)
	menu.Named(&m.Menu, text.RoadDifficulty, &choice.Difficulty, text.Difficulties[:]...)
	m.GameChoice(m.Shell.Say(text.Game), &choice.Game, match.Versus)
	r.book.Choice(m, m.Shell.Say(text.Rules), choice.Game, match.Versus, &choice.Rules[choice.Game])
	for line := range len(m.Items) - first {
		m.Items[first+line].Place(menu.Line, 60, 432+44*int32(line), 500, 44)
	}
}

func (r *RoadMap) askStartOver() {
	r.Shell.Ask(text.StartOverQ, text.StartOver, func() {
		r.startOver()
		r.pointAtNext()
		r.Shell.Pop()
	})
}

// addRival adds one of the adventure's rivals to the page, on a pillar that is taller than the one before.
func (r *RoadMap) addRival(m *shell.MenuScene, step adventure.Step, journey *people.Journey) {
	sh := m.Shell
	run := journey.Run
	item := m.Add(menu.Item{
		Label:   sh.Say(text.Characters[step.Rival()]),
		Picture: int32(step.Rival()),
		Choose:  func() { r.meet(step) },
	})
	rise := 14 * int32(step)
	item.Place(menu.Pillar, 48+150*int32(step), 326-rise, 134, 76+rise)

	switch {
	case step == run.At && step > 0 && run == people.Run{From: step, At: step}:
		item.Value = sh.Say(text.NextRival)
		item.Note = sh.Say(text.HeadStart)
	case step == run.At:
		item.Value = sh.Say(text.NextRival)
		if !r.choice.Game.Info().Races {
			item.Note = sh.Say(text.Styles[step.Rival()])
		}
	case step < run.At:
		item.Value = sh.Say(text.Beaten)
		item.Note = sh.Say(text.ForFun)
	case step <= journey.Best.At:
		item.Note = sh.Say(text.ForFun)
	default:
		item.Label = sh.Say(text.Locked)
		item.Note = sh.Say(text.NotYet)
		item.Disabled = true
	}
}

// table sets the player's present try at the adventure beside their best one.
func (r *RoadMap) table(journey *people.Journey) *menu.Table {
	sh := r.Shell
	table := &menu.Table{Columns: []menu.Column{
		{Percent: 34, Align: -1},
		{Percent: 18, Align: 1, Seat: 1},
		{Percent: 28, Align: 1, Seat: 1},
		{Percent: 20, Align: 1, Seat: 1},
	}}
	name := cmp.Or(r.seats.Roster.NameOf(r.seats.Roster.Soloist()), sh.Say(text.Guest))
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

// meet begins the encounter with a rival. The rivals play Rensa, in which each has a style, unless the player's game
// cannot face another.
func (r *RoadMap) meet(step adventure.Step) {
	choice := r.choice
	rivalGame := match.Puyo
	if !choice.Game.FacesOthers() {
		rivalGame = choice.Game
	}
	ownRules := r.book.Find(choice.Game, match.Versus, choice.Rules[choice.Game])
	rivalRules := r.book.Find(rivalGame, match.Versus, choice.Rules[rivalGame])
	if rivalRules.HasFever() && !ownRules.HasFever() {
		// The map names only the rules of the player's own game, so a fever that was chosen for Rensa would be a surprise.
		rivalRules = rivalGame.DefaultRules(match.Versus)
	}

	setup := step.Setup(choice.Difficulty, ownRules, rivalRules)
	e := &encounter{roadMap: r, step: step, setup: setup, counts: step == r.journey().Run.At}
	e.open()
}
