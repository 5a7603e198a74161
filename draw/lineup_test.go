package draw

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
)

// pressPad taps buttons on one of the first pads, each in a tick of its own. Pads count from 0.
func pressPad(pad int, buttons ...logic.Buttons) func(*scene) {
	return func(s *scene) {
		for _, button := range buttons {
			in := s.lasting
			in.Slots[input.FirstPad+pad].Pad = logic.Tap(button)
			s.tick(&in)
			s.wait(5)
		}
	}
}

// lineupOfPads opens the set-up with some pads, whose holders have taken the names that were offered.
func lineupOfPads(pads int) func(*scene) {
	return func(s *scene) {
		for pad := range pads {
			s.lasting.Slots[input.FirstPad+pad].Device = input.Device{ID: int32(pad + 1), Model: "m", Family: input.Xbox}
			pressPad(pad, logic.Other, logic.Confirm)(s)
		}
		then(wait(260), show("versus"), wait(40))(s)
	}
}

// withSeatNames starts the game again with people of the given names in the seats.
func withSeatNames(names ...string) func(*scene) {
	return func(s *scene) {
		prefs := s.app.Settings
		for seat, name := range names {
			prefs.Profiles[seat].Name = name
		}
		*s = *newScene(s.tb, s.painter, prefs)
	}
}

// busyLineup has three people at work as in an ordinary evening: one is ready, one moves a token, and one turns a dial.
func busyLineup(s *scene) {
	s.app.Settings.Versus.Games[0] = match.Tetro
	s.app.Settings.Versus.Teams = [logic.MaxSeats]match.Team{match.Sun, match.Sun, match.Bolt}
	then(
		withSeatNames("Dad", "Maya", "Emi"), lineupOfPads(3),
		pressPad(1, logic.Down), pressPad(2, logic.Up, logic.Confirm, logic.Left, logic.Left), pressPad(0, logic.Pause),
	)(s)
}

// crowdedLineup has four long names on one character, with the longest words on their cards.
func crowdedLineup(s *scene) {
	for seat := range s.app.Settings.Profiles {
		s.app.Settings.Profiles[seat].Kit = loadout.NewKit(logic.Hibana)
		s.app.Settings.Profiles[seat].Dial = match.Dials[seat]
		s.app.Settings.Versus.Games[seat] = match.Game(seat % 2)
	}
	s.app.Settings.Profiles[2].GarbageRows = 2
	s.app.Settings.Versus.FirstTo = 50
	s.app.Settings.Versus.Teams = [logic.MaxSeats]match.Team{match.Bolt, match.NoTeam, match.Bolt, match.Sun}
	withSeatNames("WWWWWWWWWWWW", "じゅげむじゅげむごこうの", "Maximilienne", "Al")(s)
	lineupOfPads(logic.MaxSeats)(s)
}

// everyCursorOn moves all the cursors to one item.
func everyCursorOn(item int) func(*scene) {
	return func(s *scene) {
		for seat := range logic.MaxSeats {
			s.app.Menu().MoveCursor(seat, item)
		}
		s.app.Refresh()
	}
}

func inLineupTheme(theme appearance.Theme) func(*scene) {
	return func(s *scene) { s.app.Settings.Look.Theme = theme }
}

func TestTheSetupHasRoomForItsWords(t *testing.T) {
	withGames := func(games ...match.Game) func(*scene) {
		return func(s *scene) { copy(s.app.Settings.Versus.Games[:], games) }
	}
	withTeams := func(teams ...match.Team) func(*scene) {
		return func(s *scene) { copy(s.app.Settings.Versus.Teams[:], teams) }
	}
	withTally := func(s *scene) {
		s.app.Menu().Body = "12 - 10"
	}
	checkScreens(t, map[string]func(*scene){
		"lineup-busy":     busyLineup,
		"lineup-light":    then(inLineupTheme(appearance.LightTheme), busyLineup),
		"lineup-contrast": then(inLineupTheme(appearance.ContrastTheme), busyLineup),
		"lineup-crowded":  then(crowdedLineup, pressPad(1, logic.Down, logic.Down), pressPad(3, logic.Up, logic.Up)),
		"lineup-one-pad":  lineupOfPads(1),
		"lineup-tally":    then(lineupOfPads(2), pressPad(1, logic.Up), pressPad(0, logic.Pause), withTally),
		"lineup-cpus":     then(show("cpu"), press(logic.Next, logic.Down, logic.Down, logic.Down, logic.Right, logic.Confirm, logic.Left), wait(40)),
		"lineup-race":     then(withGames(match.Drill, match.Tetro), lineupOfPads(3)),
		"lineup-one-team": then(withTeams(match.Sun, match.Sun, match.Sun), lineupOfPads(3)),
		"lineup-alone":    then(withTeams(match.Sun, match.Bolt, match.Bolt, match.Bolt), crowdedNames, lineupOfPads(4)),
		"lineup-rules":    then(crowdedLineup, pressPad(0, logic.Extra), wait(20)),
		"lineup-names":    then(crowdedLineup, pressPad(2, logic.Down, logic.Down, logic.Confirm), wait(20)),
	})
}

func crowdedNames(s *scene) { withSeatNames("WWWWWWWWWWWW", "Bo", "Cy", "Di")(s) }

func TestTheSetupsCursorsCoverNoWordsWhereverTheyAre(t *testing.T) {
	checkScreens(t, map[string]func(*scene){
		"lineup-cursors": func(s *scene) {
			crowdedLineup(s)
			for item := range view.CardItem(logic.MaxSeats, 0) {
				everyCursorOn(item)(s)
				if found := faults(s); len(found) > 0 {
					s.tb.Errorf("on %q: %v", s.app.Menu().Items[item].Label, found)
				}
			}
		},
	})
}
