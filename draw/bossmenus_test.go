package draw

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// fightEnding has a team with long names fight Hibana on hard, and ends the fight at once by the given change. The
// first seat is little.
func fightEnding(seats int, end func(*boss.State)) func(*scene) {
	return func(s *scene) {
		setup := match.Setup{Mode: match.Boss, Count: int32(seats), FirstTo: 1}
		setup.Boss = boss.Terms{Giant: logic.Hibana, Difficulty: logic.Hard}
		for seat := range seats {
			game := match.Games(match.Boss)[seat%2]
			setup.Seats[seat] = match.Seat{Rules: game.DefaultRules(match.Boss), Who: match.Idle}
		}
		setup.Seats[0].Who = match.Human
		setup.Seats[0].Dial = match.Little
		s.app.Play(setup, 1, nil)
		s.wait(int(setup.Countdown()) + 5*logic.TicksPerSecond)

		for seat := range seats {
			s.app.Arena().Setup.Seats[seat].Name = longestNames[seat]
		}
		end(s.app.Arena().Round.Fight())
		s.waitForMenu()
		s.wait(3 * logic.TicksPerSecond)
	}
}

func TestWhatFollowsABossFightHasRoom(t *testing.T) {
	win := func(fight *boss.State) { fight.Health = 0 }
	lose := func(fight *boss.State) { fight.Hearts = 0 }
	loseNarrowly := func(fight *boss.State) {
		lose(fight)
		fight.Health = 1
	}
	checkScreens(t, map[string]func(*scene){
		"fight-won-alone": fightEnding(1, win),
		"fight-won-four":  fightEnding(4, win),
		"fight-lost-two":  fightEnding(2, lose),
		"fight-listed":    then(fightEnding(4, lose), func(s *scene) { s.app.ToTitle() }, show("replays"), wait(20)),
		"fight-question":  then(fightEnding(2, loseNarrowly), choosingLabel(text.FightAfresh), wait(20)),
		"run-question":    then(show("boss-run"), choosingLabel(text.LeaveRun), wait(20)),
	})
}

func TestEveryGiantsFactsHaveRoomBesideAFullTeam(t *testing.T) {
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		show("giants")(s)

		for tile := range view.AllGiantsItem + 1 {
			s.app.Menu().Cursor = tile
			s.app.Refresh()
			giants := view.GiantsOf(s.app.Menu())
			giants.Team = slices.Repeat(giants.Team[:1], logic.MaxSeats)
			giants.Chosen.Best = s.app.Say(text.TeamsBest, "188:88 "+s.app.Say(text.ContinueCount, "88"))
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}
	}
}
