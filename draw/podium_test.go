package draw

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/awards"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

var (
	familyNames  = []string{"Dad", "Maya", "Emi", "ゆうたろう"}
	longestNames = []string{"Maximilienne", "WWWWWWWWWWWW", "あいうえおかきくけこさし", "Christophers"}
)

// An ending says how a match is to have ended, with an entry of each list for each seat. Lists may be left out.
type ending struct {
	names   []string
	wins    []int32
	teams   []match.Team
	games   []match.Game
	dials   []match.Dial
	firstTo int32
	change  func(*match.Setup)
}

// show plays one round in which all seats but the first press at random, and shows the results with the ending's wins.
func (e ending) show(s *scene) {
	games := make([]match.Game, len(e.wins))
	copy(games, e.games)
	setup := s.setup(match.Versus, match.Random, games...)
	setup.Count = int32(len(e.wins))
	setup.Seats[0].Who = match.Human
	for seat, team := range e.teams {
		setup.Seats[seat].Team = team
	}
	for seat, dial := range e.dials {
		setup.Seats[seat].Dial = dial
	}
	if e.change != nil {
		e.change(&setup)
	}
	s.app.Play(setup, 1, nil)
	s.waitForMenu()

	arena := s.app.Arena()
	arena.Setup.FirstTo = e.firstTo
	for seat, wins := range e.wins {
		arena.Tally.Seats[seat].Wins = wins
		arena.Setup.Seats[seat].Name = e.names[seat]
	}
	s.app.LabelArena(arena)
	s.app.Invalidate()
	s.wait(100)
}

func sameCharacter(setup *match.Setup) {
	for seat := range setup.Seats {
		setup.Seats[seat].Character = logic.Hibana
	}
}

// idleButTheLast has three seats do the same, and so go out in one tick and share a place.
func idleButTheLast(setup *match.Setup) {
	setup.Seats[1].Who = match.Idle
	setup.Seats[2].Who = match.Idle
	setup.Seats[3].Who = match.CPU(2)
}

func otherHandicaps(setup *match.Setup) {
	setup.Seats[0].GarbageRows = 8
	setup.Seats[1].Rules.Puyo.Colours = 3
}

func TestEveryPodiumHasRoomForItsText(t *testing.T) {
	const sun, bolt = match.Sun, match.Bolt
	dials := []match.Dial{match.LeastHelp, 0, match.Little, 2}
	mixed := []match.Game{match.Tetro, match.Puyo, match.Puyo, match.Tetro}
	race := []match.Game{match.Drill, match.Drill, match.Drill, match.Drill}
	ways := map[string]func(*scene){}
	for name, e := range map[string]ending{
		"four":      {names: familyNames, wins: []int32{0, 3, 1, 2}, firstTo: 3},
		"long":      {names: longestNames, wins: []int32{0, 5, 1, 2}, firstTo: 5, dials: dials, games: mixed},
		"three":     {names: familyNames, wins: []int32{1, 0, 2}, firstTo: 2, dials: dials[:3], change: sameCharacter},
		"three-far": {names: longestNames, wins: []int32{12, 99, 98}, firstTo: 99, change: otherHandicaps},
		"shared":    {names: familyNames, wins: []int32{0, 0, 0, 1}, firstTo: 1, change: idleButTheLast},
		"race":      {names: familyNames, wins: []int32{0, 0, 0, 1}, firstTo: 1, games: race},
		"2v2":       {names: longestNames, wins: []int32{1, 2, 1, 2}, firstTo: 2, teams: []match.Team{sun, bolt, sun, bolt}},
		"1v3":       {names: familyNames, wins: []int32{1, 2, 2, 2}, firstTo: 2, teams: []match.Team{bolt, sun, sun, sun}},
		"3v1":       {names: familyNames, wins: []int32{0, 0, 0, 2}, firstTo: 2, teams: []match.Team{sun, sun, sun, bolt}},
		"1v2":       {names: familyNames, wins: []int32{1, 2, 2}, firstTo: 2, teams: []match.Team{bolt, sun, sun}},
		"duel-long": {names: longestNames[1:], wins: []int32{1, 2}, firstTo: 2},
		"duel":      {names: familyNames, wins: []int32{1, 2}, firstTo: 2, dials: []match.Dial{2, match.Little}},
	} {
		ways["podium-"+name] = e.show
	}
	checkScreens(t, ways)
}

func TestEveryAwardHasRoomOnThePodium(t *testing.T) {
	largest := map[awards.Kind]int64{
		awards.Score: 8_888_888, awards.Start: 88, awards.Sport: 88, awards.Company: 3, awards.Pace: 888,
		awards.Burst: 888, awards.Cover: 888, awards.Tasks: 88,
	}
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		ending{names: familyNames, wins: []int32{0, 3, 1, 2}, firstTo: 3}.show(s)

		for kind := range awards.KindCount {
			award := awards.Award{Kind: kind, Figure: cmp.Or(largest[kind], 8888)}
			for seat := range 2 {
				shown := &view.RankingOf(s.app.Menu()).Finishers[seat].Award
				award.Most = seat == 1 && kind < awards.Damage
				shown.Title, shown.Figure = award.Words(s.app.Language())
			}
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}
	}
}

// losingUntilOffered has the first person lose to CPUs until the results offer a step of the dial.
func losingUntilOffered(cpus int) func(*scene) {
	return func(s *scene) {
		find := func(label *text.Phrase) int {
			words := label.In(s.app.Language())
			return slices.IndexFunc(s.app.Menu().Items, func(item menu.Item) bool { return item.Label == words })
		}
		s.app.Settings.Versus.FirstTo = 1
		show("cpu")(s)
		for range cpus - 1 {
			s.choose(find(text.AddCPU))
		}
		s.choose(s.app.Menu().Home)

		for range 6 {
			s.waitForMenu()
			s.wait(100)
			if offer := find(text.OfferButton); offer >= 0 {
				s.app.Arena().Setup.Seats[0].Name = longestNames[0]
				s.app.LabelArena(s.app.Arena())
				s.press(logic.Up)
				if s.app.Menu().Cursor != offer || s.app.Arena().Setup.Boards() != 1+cpus {
					s.tb.Fatalf("Up leads to item %d of the results of %d seats", s.app.Menu().Cursor, s.app.Arena().Setup.Boards())
				}
				return
			}
			s.choose(0)
		}
		s.tb.Fatal("nothing was offered")
	}
}

func TestAnOfferHasRoomOnBothKindsOfResults(t *testing.T) {
	takeIt := func(s *scene) {
		s.press(logic.Confirm)
		if m := s.app.Menu(); m.Cursor != 0 || m.Note == "" {
			s.tb.Errorf("the cursor is on item %d, and the note is %q", m.Cursor, m.Note)
		}
	}
	checkScreens(t, map[string]func(*scene){
		"offer-duel":  losingUntilOffered(1),
		"offer-four":  losingUntilOffered(3),
		"offer-taken": then(losingUntilOffered(2), takeIt),
	})
}
