package app

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puzzle"
	"rensa/logic/replay"
	"rensa/logic/school"
	"rensa/logic/text"
)

// screens opens each menu that has a name, with the parts of the app that it needs.
func (a *App) screens() map[string]func() {
	sh := &a.shell
	seats := &a.seats
	prefs := &a.Settings
	book := func() rulebook { return readRulebook(sh, a.storage.RulesFiles) }
	start := func(setup match.Setup) { a.Play(setup, a.newSeed(), nil) }
	screens := map[string]func(){
		"title":     func() {},
		"versus":    func() { a.newVersus(&prefs.Versus.Friends).open(text.Versus) },
		"cpu":       func() { a.newVersus(&prefs.Versus.Machines).open(text.VersusCPU) },
		"more":      func() { a.newVersus(&prefs.Versus.Friends).openMore() },
		"handicap":  func() { a.newVersus(&prefs.Versus.Friends).openHandicap() },
		"turns":     func() { a.newEvening().open() },
		"people":    func() { openPeople(sh, seats, a.openPerson) },
		"online":    func() { a.newOnline().open() },
		"seats":     func() { openSeats(sh, seats) },
		"ladder":    func() { a.openAdventure() },
		"adventure": func() { a.openAdventure() },
		"solo":      func() { openSolo(sh, seats, book(), &prefs.Solo, &a.scores, start) },
		"training":  func() { openTrainingSetup(seats, book(), &prefs.Training, &a.shelf, start) },
		"school":    func() { a.newSyllabus().openSchool(sh) },
		"lesson": func() {
			list := a.newSyllabus()
			list.openSchool(sh)
			list.teach(list.series, 0, 0, list.pointAt)
		},
		"puzzles":  func() { a.newSyllabus().openPuzzles(sh, a.storage.Today(), a.makePuzzle) },
		"maker":    func() { a.makePuzzle(nil) },
		"replays":  func() { openReplays(sh, a.storage, a.newViewer) },
		"options":  a.openOptions,
		"players":  func() { openPlayers(sh, seats) },
		"handling": func() { openHandling(seats, a.roster.seated(0, match.Human)) },
		"keys":     func() { openRebinding(sh, seats, input.LeftKeys) },
		"name":     func() { openNameEditor(sh, seats.onPad, "", func(string) {}) },
	}
	for page := range topics {
		screens["help"+strconv.Itoa(page+1)] = func() { openHelp(sh, seats, page) }
	}
	maps.Copy(screens, a.samples())
	return screens
}

// ScreenNames lists what Show takes.
func (a *App) ScreenNames() []string { return slices.Sorted(maps.Keys(a.screens())) }

// Show opens the menu with the given name.
func (a *App) Show(name string) error {
	open, known := a.screens()[strings.ToLower(name)]
	if !known {
		return logic.Errorf("value.unknown_screen", "unknown screen %q: use %s", name, strings.Join(a.ScreenNames(), ", "))
	}
	open()
	return nil
}

// Play goes straight into a game. If archive is not nil, it receives the set-up
// and every round.
func (a *App) Play(setup match.Setup, seed uint64, archive *replay.Replay) {
	if setup.Mode == match.Training {
		c := coach{boards: a.newBoards(a.dressed(setup, a.roster.sides(&setup))), choice: &a.Settings.Training, newSeed: a.newSeed, options: a.openOptions}
		if setup.Seats[0].Rules.Game == match.Tetro {
			(&stacker{c}).open(seed)
		} else {
			(&trainer{c, a.makePuzzle, &a.shelf}).open(seed)
		}
		return
	}
	p := a.newMatch(setup, a.roster.sides(&setup))
	p.seed = seed
	p.archive = archive
	if archive != nil {
		p.nextStage = nil
	}
	p.open()
}

func (a *App) newMatch(setup match.Setup, sides [2]side) *play {
	p := a.newPlay(a.dressed(setup, sides))
	p.sides = sides
	if setup.Mode == match.Versus && cmp.Or(setup.Stage, a.Settings.Stage) == logic.AnyStage {
		p.nextStage = a.nextStage
	}
	return p
}

func (a *App) newVersus(who *[2]match.Who) *versus {
	return &versus{
		sh: &a.shell, seats: &a.seats, book: readRulebook(&a.shell, a.storage.RulesFiles), prefs: &a.Settings, who: who, tour: &a.tour,
		turns: func() { a.newEvening().open() },
		play: func(setup match.Setup, sides [2]side, o *occasion) {
			p := a.newMatch(setup, sides)
			p.seed = a.newSeed()
			p.occasion = o
			p.open()
		},
	}
}

func (a *App) newOnline() *online {
	return &online{versus: a.newVersus(nil), network: a.network, release: a.release, newPlay: a.newPlay, newSeed: a.newSeed}
}

// Meet goes straight to hosting or joining.
func (a *App) Meet(m Meeting) error {
	o := a.newOnline()
	o.open()
	return o.meet(m)
}

func (a *App) newEvening() evening {
	return evening{a.newVersus(&a.Settings.Versus.Friends), &a.roster}
}

func (a *App) openPerson(id people.ID) {
	page := &personPage{seats: &a.seats, id: id, load: a.storage.LoadReplay, watch: a.Watch}
	page.open(&a.shell)
}

func (a *App) newSyllabus() *syllabus { return &syllabus{seats: &a.seats, teach: a.teach} }

func (a *App) teach(series [][]exercise, row, at int, left func(row, at int)) {
	(&teacher{boards: a.newBoards(match.Setup{}), series: series, row: row, at: at, options: a.openOptions, left: left}).open()
}

// makePuzzle edits a puzzle, or with nil the one that was last edited.
func (a *App) makePuzzle(from *puzzle.Puzzle) {
	draft := a.shelf.draft()
	if from != nil {
		draft = *from
	}
	k := &maker{seats: &a.seats, draft: &draft, shelf: &a.shelf, play: func(p *puzzle.Puzzle) {
		a.teach([][]exercise{{{Lesson: &school.Lesson{Puzzle: p}, title: func() string { return a.say(text.OwnPuzzle) }}}}, 0, 0, nil)
	}}
	k.open(&a.shell)
}

// dressed fills in the characters and the stage that a set-up leaves open.
func (a *App) dressed(setup match.Setup, sides [2]side) match.Setup {
	for seat := range setup.Boards() {
		setup.Seats[seat].Character = cmp.Or(setup.Seats[seat].Character, setup.Seats[seat].Who.Style(), a.roster.kit(sides[seat]).Character)
	}
	if setup.Mode == match.Versus {
		setup.Stage = cmp.Or(setup.Stage, a.Settings.Stage)
		if setup.Stage == logic.AnyStage {
			setup.Stage = a.nextStage()
		}
	}
	return setup
}

func (a *App) nextStage() (stage logic.Stage) {
	stage, a.tour = a.tour, a.tour.Next()
	return stage
}

// Watch plays a replay.
func (a *App) Watch(recorded *replay.Replay) { a.push(a.newViewer(recorded)) }

func (a *App) openAdventure() *roadMap {
	r := &roadMap{
		seats: &a.seats, book: readRulebook(&a.shell, a.storage.RulesFiles), choice: &a.Settings.Adventure, syllabus: a.newSyllabus,
		newMatch: func(setup match.Setup) *play {
			p := a.newMatch(setup, a.roster.sides(&setup))
			p.seed = a.newSeed()
			return p
		},
	}
	r.open(&a.shell)
	return r
}

func (a *App) openOptions() { openOptions(&a.shell, &a.seats, &a.Settings) }

func (a *App) newBoards(setup match.Setup) boards {
	return boards{Arena: Arena{Setup: &setup}, sh: &a.shell, seats: &a.seats}
}

func (a *App) newPlay(setup match.Setup) *play {
	return &play{
		boards: a.newBoards(setup), chosen: setup, scores: &a.scores, store: a.storage.SaveReplay, watch: a.Watch, options: a.openOptions,
		review: func(recorded *replay.Replay, seat int) { a.review(recorded, seat, len(recorded.Rounds)-1) },
	}
}

func (a *App) newViewer(recorded *replay.Replay) *viewer {
	v := newViewer(a.newBoards(recorded.Setup), recorded.Rounds, a.newPlay)
	v.review = func(seat, round int) { a.review(recorded, seat, round) }
	return v
}

func (a *App) review(recorded *replay.Replay, seat, round int) {
	(&reviewer{roster: &a.roster, newPlay: a.newPlay, recorded: recorded, seat: seat}).open(&a.shell, round)
}

// newSeed is short enough to read out and type.
func (a *App) newSeed() uint64 { return a.random.Uint64() >> 32 }
