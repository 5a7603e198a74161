package draw

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// TestEveryTwistAndGoalHasRoom shows each rival of each game on the map, and then the briefing and the pause menu of
// the match. The goals of hard have the largest numbers.
func TestEveryTwistAndGoalHasRoom(t *testing.T) {
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		for _, game := range []match.Game{match.Puyo, match.Tetro, match.Drill, match.Swap} {
			prefs := settings.Default()
			prefs.Language = language
			prefs.Adventure.Game = game
			prefs.Adventure.Difficulty = logic.Hard
			prefs.Adventure.Beaten[game] = match.CPULevels
			s := newScene(t, painter, prefs)
			check := func() {
				if found := faults(s); len(found) > 0 {
					t.Errorf("with %s: %s", game, strings.Join(found, "\n"))
				}
			}

			show("adventure")(s)
			roadMap := s.app.Top()
			for range adventure.Length {
				check()
				s.press(logic.Confirm)
				s.press(logic.Extra)
				if s.app.Menu() != nil {
					check()
					s.choose(0)
				}
				s.press(logic.Pause)
				check()
				s.app.PopTo(roadMap)
				s.press(logic.Left)
			}
		}
	}
}
