package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/turns"
)

// adding saves a person whose id is their name.
func adding(name string) people.Change {
	return people.Change{Add: &people.Add{ID: people.ID(name), Name: name, Kit: loadout.NewKit(logic.Mofu)}}
}

func wantPeople(t *testing.T, s *Store, want string) {
	t.Helper()
	var names []string
	for _, person := range loadSaved(t, s).People.People {
		names = append(names, person.Name)
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("people = %s, want %s", got, want)
	}
}

func TestTwoCopiesKeepEachOthersPeople(t *testing.T) {
	s := newStore(t)
	must(t, savePeople(s, adding(`"},\`)))
	must(t, savePeople(anotherCopy(s), adding("../れんさ")))
	must(t, savePeople(s, adding("Cy")))
	wantPeople(t, s, `"},\ ../れんさ Cy`)
}

func TestPeopleReadAlikeFromAnyEditor(t *testing.T) {
	for _, save := range editors() {
		s := newStore(t)
		put(t, s.PeoplePath(), save(contents(t, fixtures+"/people.json")))
		wantPeople(t, s, "れんさ Bo Cy")
	}
}

func TestANameIsEnoughForAPerson(t *testing.T) {
	for version := 1; version <= peopleVersion; version++ {
		s := newStore(t)
		put(t, s.PeoplePath(), fmt.Sprintf(`{"version": %d, "people": [{"name": "Di"}]}`, version))
		if di := loadSaved(t, s).People.Named("Di"); di.Kit != loadout.NewKit(logic.Keko) || di.ID == people.Guest {
			t.Errorf("version %d gives %+v", version, di)
		}
	}
}

func TestResultsWaitBesideABadFileOfPeopleUntilItIsMended(t *testing.T) {
	good := contents(t, fixtures+"/people.json")
	for cause, bad := range map[string]string{
		"newer":                  strings.Replace(good, `"version": 1`, `"version": 3`, 1),
		"damaged":                strings.Replace(good, `"daily 2026-12-24": 2`, `"daily 2026-12-24": 2,`, 1),
		`"move" has more than 3`: strings.Replace(good, `"move": 3`, `"move": 4`, 1),
		"person 1: れんさ: the file is damaged: a dial is little": strings.Replace(good, `"dial": 2`, `"dial": 9`, 1),
		`unknown character "ko"`:                               strings.Replace(good, `"horu"`, `"ko"`, 1),
		`unknown field "hat"`:                                  strings.Replace(good, `"dial"`, `"hat"`, 1),
	} {
		s := newStore(t)
		put(t, s.PeoplePath(), bad)
		// The game knows nothing of the stored Bo, so it makes a person of the name in the settings.
		win := people.Match{ID: "win", Sides: []people.Side{{Player: people.Player{Person: "Bo"}}, {Player: people.Player{Person: "Di"}}}}
		wantError(t, savePeople(s, adding("Bo"), adding("Di"), people.Change{Record: &win}), s.PeoplePath(), cause, "people.waiting.json")
		wantContents(t, s.PeoplePath(), bad)

		nextLaunch, problems := anotherCopy(s).LoadSaved()
		wantError(t, errors.Join(problems...), cause)
		if wins, _ := nextLaunch.People.Records("Bo").Totals(); wins != 1 {
			t.Errorf("%s: Bo has %d wins while the file is broken", cause, wins)
		}

		put(t, s.PeoplePath(), good)
		must(t, savePeople(anotherCopy(s), adding("Ed")))
		wantFiles(t, s.Dir(), "people.json")
		wantPeople(t, s, "れんさ Bo Cy Di Ed")
		if wins, _ := loadSaved(t, s).People.Records(people.IDFromName("Bo")).Totals(); wins != 2 {
			t.Errorf("%s: Bo has %d wins, want the stored one and the new one", cause, wins)
		}
	}
}

func TestResultsOutliveAFileThatBreaksInPlayAndIsThenDeleted(t *testing.T) {
	s := newStore(t)
	must(t, savePeople(s, adding("Ann")))
	put(t, s.PeoplePath(), "{")
	earned := people.Change{EarnStars: &people.EarnStars{Person: "Ann", Exercise: "move", Stars: 2}}
	wantError(t, savePeople(s, earned), "people.waiting.json")
	must(t, os.Remove(s.PeoplePath()))
	if stars := loadSaved(t, s).People.ProgressOf("Ann").Stars; stars["move"] != 2 {
		t.Errorf("Ann's stars are %v", stars)
	}
}

func TestABadWaitingFileIsNamedAndKeptAndHoldsNothingUp(t *testing.T) {
	const bad = `{"version": 1, "id": "x", "changes": [{"add": {"id": "cy", "name": "Cy", "kit": {"dial": 9}}}]}`
	s := newStore(t)
	put(t, s.people.waitingPath(), bad)
	wantError(t, savePeople(s, adding("Ann")), s.people.waitingPath(), "dial")
	wantContents(t, s.people.waitingPath(), bad)
	must(t, os.Remove(s.people.waitingPath()))
	wantPeople(t, s, "Ann")
}

func TestTheSeatsAreNotedOnlyOnceTheSettingsAreSaved(t *testing.T) {
	s := newStore(t)
	prefs := settings.Default()
	must(t, s.SaveSettings(&prefs))
	must(t, os.Chmod(s.SettingsPath(), 0o444))

	prefs.Profiles[0].Name = "Ann"
	var seats people.EditSeats
	for seat, profile := range prefs.Profiles {
		seats.Now[seat] = people.Seat(profile)
	}
	saver := newSaver(s)
	saver.SaveSettings(&prefs)
	saver.ChangePeople([]people.Change{adding("Ann"), {EditSeats: &seats}})
	for _, want := range []string{"", "Ann"} {
		saver.saveBacklog()
		wantPeople(t, s, "Ann")
		if got := loadSaved(t, s).People.Seats[0].Name; got != want {
			t.Errorf("the first seat is noted as %q, want %q", got, want)
		}
		must(t, os.Chmod(s.SettingsPath(), 0o644))
	}
}

func TestAReadOnlyFileOfPeopleIsLeftAloneAndLosesNothing(t *testing.T) {
	s := newStore(t)
	must(t, savePeople(s, adding("Ann")))
	must(t, os.Chmod(s.PeoplePath(), 0o444))
	wantError(t, savePeople(s, adding("Bo")), "read-only", "people.waiting.json")
	wantPeople(t, s, "Ann Bo")
}

// fullRoster is at every limit that the manual states, with far more stars than the game has to give.
func fullRoster(tb testing.TB) people.Roster {
	const exercises = 1000
	var roster people.Roster
	for i := range people.MaxPeople {
		roster.Apply(adding(fmt.Sprint("なまえなまえなまえ", 100+i)))
	}
	var rivals []people.Player
	for _, person := range roster.People {
		rivals = append(rivals, people.Player{Person: person.ID})
	}
	for style := range logic.Gekka + 1 {
		for level := 1; level <= match.CPULevels; level++ {
			rivals = append(rivals, people.Player{Who: match.Rival(style, logic.GradeOf(level))})
		}
	}
	for i := range roster.People {
		person := &roster.People[i]
		person.Stars = people.Stars{}
		person.Trends = people.Trends{}
		for _, rival := range rivals {
			person.Earlier.Against = append(person.Earlier.Against, people.Score{Rival: rival, Wins: 1000, Losses: 1000})
		}
		for exercise := range exercises {
			person.Stars[fmt.Sprintf("%040d", exercise)] = people.MostStars
		}
		for game := range match.GameCount {
			fillGame(person, game)
		}
	}
	for i := range people.MaxMatches {
		roster.Apply(people.Change{Record: &people.Match{ID: people.ID(fmt.Sprint(i)), Sides: []people.Side{{Player: rivals[0]}, {Player: rivals[1]}}}})
	}
	evening := &people.Evening{Goal: turns.MaxGoal}
	for _, rival := range rivals[:turns.MostPresent] {
		must(tb, evening.Join(people.Entrant{Player: rival, Kit: loadout.NewKit(logic.Mofu)}))
	}
	roster.Apply(roster.Keeping(evening, "evening"))
	return roster
}

func fillGame(person *people.Person, game match.Game) {
	feat := people.Feat{Game: game, Chain: 19, Points: 1_000_000, Date: "2026-12-24", Replay: "2026-12-24_20-15-00.rensa"}
	for range people.RecentMatches {
		person.Earlier.Recent = append(person.Earlier.Recent, people.Feat{Game: game, Chain: 19})
	}
	for range people.BestMatches + 1 {
		person.Earlier.Best = append(person.Earlier.Best, feat)
	}
	for difficulty := range logic.Difficulty(3) {
		person.Journeys = append(person.Journeys, people.Journey{Road: people.Road{Game: game, Difficulty: difficulty}})
	}
	for _, preset := range game.Info().Presets {
		trend := people.Trend{Best: 1_000_000, Splits: tetro.Splits{1, 2, 3, 4}}
		for range people.TrendLength {
			trend.Recent = append(trend.Recent, 1_000_000)
		}
		person.Trends[game.String()+"/"+preset] = trend
	}
}

// fullStore has a file of the fullRoster.
func fullStore(tb testing.TB) *Store {
	s := newStore(tb)
	file := &peopleFile{Roster: fullRoster(tb)}
	file.Version = peopleVersion
	must(tb, s.writeJSON(s.PeoplePath(), file))
	return s
}

func TestWhateverTheLimitsAllowIsSaved(t *testing.T) {
	s := fullStore(t)
	must(t, savePeople(s, people.Change{EarnStars: &people.EarnStars{Exercise: "move", Stars: 2}}))
	wantFiles(t, s.Dir(), "people.json")
	if size := len(contents(t, s.PeoplePath())); size < 5*megabyte || size > maxJSONBytes/4 {
		t.Errorf("the file has %d bytes, which is too few for this test or too near the limit", size)
	}
}
