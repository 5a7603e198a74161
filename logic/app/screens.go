package app

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
	"rensa/logic/app/campaign"
	"rensa/logic/app/help"
	"rensa/logic/app/learn"
	"rensa/logic/app/online"
	"rensa/logic/app/options"
	"rensa/logic/app/practice"
	"rensa/logic/app/records"
	"rensa/logic/app/replays"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/solo"
	"rensa/logic/app/title"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// screens returns a function that opens each named screen, with the parts of the app that it needs.
// The title's tiles and the --screen flag both use these names.
func (a *App) screens() map[string]func() {
	sh := &a.Shell
	seats := a.seats
	prefs := &a.Settings
	screens := map[string]func(){
		"title":          func() {},
		"people":         func() { records.OpenPeople(sh, seats, a.openPerson) },
		"online":         func() { a.newOnline().Open() },
		"seats":          func() { seating.OpenMenu(sh, seats) },
		"ladder":         func() { a.openAdventure() },
		"adventure":      func() { a.openAdventure() },
		"solo":           a.openSolo,
		"training":       func() { practice.OpenSetup(seats, a.rulebook(), &prefs.Training, &a.shelf, a.playFromMenu) },
		"fever-training": func() { practice.OpenSeedSetup(seats, a.rulebook(), &prefs.Training, a.playFromMenu) },
		"school":         func() { a.learnScreens().OpenSchool() },
		"lesson":         func() { a.learnScreens().OpenFirstLesson() },
		"puzzles":        func() { a.learnScreens().OpenPuzzles() },
		"dojo":           a.openDojo,
		"maker":          func() { a.learnScreens().MakePuzzle(nil) },
		"replays":        func() { a.replayScreens().OpenList() },
		"options":        a.openOptions,
		"players":        func() { options.OpenPlayers(sh, seats) },
		"handling":       func() { widgets.OpenHandling(seats, a.roster.Alone(match.Human)) },
		"keys":           func() { options.OpenRebinding(sh, seats, input.LeftKeys) },
		"name":           func() { shell.OpenNameEditor(sh, seats.OnPad, "", func(string) {}) },
	}
	for page := range help.Topics {
		screens["help"+strconv.Itoa(page+1)] = func() { help.Open(sh, seats, page) }
	}
	maps.Copy(screens, a.newTitle(screens).Pages())
	maps.Copy(screens, a.versusScreens())
	maps.Copy(screens, a.bossScreens())
	maps.Copy(screens, a.eveningScreens())
	maps.Copy(screens, a.learnScreens().Samples())
	maps.Copy(screens, a.kataScreens().Samples())
	maps.Copy(screens, a.samples())
	return screens
}

func (a *App) newTitle(screens map[string]func()) *title.Title {
	return &title.Title{
		Shell:    &a.Shell,
		Seats:    a.seats,
		Settings: &a.Settings,
		Show:     func(name string) { screens[name]() },
		NewSeed:  a.newSeed,
		Quit:     func() { a.Quit = true },
	}
}

// Meet hosts or joins an online match without going through the menus.
func (a *App) Meet(plan netplay.Plan) error {
	screens := a.newOnline()
	screens.Open()
	return screens.Meet(plan)
}

// Watch plays a replay.
func (a *App) Watch(recorded *replay.Replay) { a.replayScreens().Watch(recorded) }

// rulebook returns the built-in rule sets and the user's rules files, which it reads afresh.
func (a *App) rulebook() widgets.Rulebook {
	return widgets.ReadRulebook(&a.Shell, a.storage.RulesFiles)
}

func (a *App) newTerms() *widgets.VersusTerms {
	return &widgets.VersusTerms{Shell: &a.Shell, Seats: a.seats, Settings: &a.Settings, Book: a.rulebook()}
}

func (a *App) newOnline() *online.Screens {
	links := online.Links{Network: a.network, Release: a.release, NewMatch: a.newMatch, NewSeed: a.newSeed}
	return online.New(a.newTerms(), links)
}

func (a *App) openAdventure() *campaign.RoadMap {
	links := campaign.Links{Start: a.startMatch, FindLesson: a.learnScreens().FindLesson}
	return campaign.Open(a.seats, a.rulebook(), links)
}

func (a *App) openSolo() {
	progress := func(id people.ID, game match.Game) { records.OpenProgress(a.roster, id, game) }
	solo.Open(a.seats, a.rulebook(), a.playFromMenu, progress)
}

func (a *App) openPerson(id people.ID) {
	links := records.Links{Storage: a.storage, Watch: a.Watch, PracticeFor: a.PracticeFor, Practise: a.Practise}
	records.OpenShelf(a.seats, id, links)
}

func (a *App) openOptions() { options.Open(&a.Shell, a.seats, &a.Settings, a.clips.ShowFolder) }

func (a *App) learnScreens() *learn.Screens {
	return learn.New(a.seats, &a.shelf, learn.Links{Options: a.openOptions, Dojo: a.openDojo})
}

func (a *App) replayScreens() *replays.Screens {
	return replays.New(a.seats, a.storage, a.newMatch, a.clips, a.review)
}

// ScreenNames lists the names that Show accepts, in alphabetical order.
func (a *App) ScreenNames() []string { return slices.Sorted(maps.Keys(a.screens())) }

// Show opens the menu with the given name.
func (a *App) Show(name string) error {
	open, known := a.screens()[strings.ToLower(name)]
	if !known {
		names := strings.Join(a.ScreenNames(), ", ")
		return logic.Errorf("value.unknown_screen", "unknown screen %q: use %s", name, names)
	}
	open()
	return nil
}
