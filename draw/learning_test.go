package draw

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// fireSeed paints the trigger of the seed in training, and waits for the next seed.
func fireSeed(s *scene) {
	session := s.app.Arena().Mode.(*view.ChainTraining).Session
	field := session.Field()
	trigger := session.SeedMark().Trigger
	field.Fill(trigger.Cells, trigger.Colour)
	session.SetField(field)
	for moments := session.Moments(); session.Moments() == moments; {
		s.wait(1)
	}
	s.wait(30)
}

func TestTheScreensThatTeachFeverHaveRoom(t *testing.T) {
	seedSetup := then(show("training"), choosing(3))
	seeds := then(seedSetup, choosing(0), wait(60))
	longSeeds := func(s *scene) {
		s.app.Settings.Training.SeedLinks = puyo.MaxSeedLinks
		s.app.Settings.Training.Hint = true
		seeds(s)
	}
	feverRules := func(s *scene) {
		s.app.Settings.Training.Rules = "fever"
		s.app.Settings.Training.Previews = settings.MostPreviews
		s.app.Settings.Training.Hint = true
		show("training")(s)
	}
	// The item for the character is the seventh, and two steps lead from the first character to one with many shapes.
	feverBoard := then(feverRules, func(s *scene) { s.app.Menu().Cursor = 6 }, press(logic.Right), choosing(0), wait(60))
	lesson := func(id string) func(*scene) { return then(takeLesson("fever-"+id), wait(30)) }
	hints := press(logic.Extra, logic.Extra, logic.Extra)

	checkScreens(t, map[string]func(*scene){
		"seeds-setup":       seedSetup,
		"seeds-fired":       then(seeds, fireSeed),
		"seeds-long":        then(longSeeds, fireSeed),
		"seeds-menu":        then(seeds, press(logic.Pause)),
		"fever-rules-setup": feverRules,
		"fever-rules-board": feverBoard,
		"fever-rules-menu":  then(feverBoard, press(logic.Pause)),
		"fever-course":      then(show("school"), press(logic.Previous)),
		"fever-shapes":      then(lesson("shapes"), hints),
		"fever-lamps":       then(lesson("lamps"), press(logic.HardDrop), wait(120)),
		"fever-gauge": then(
			lesson("gauge"), press(logic.Left, logic.Left, logic.HardDrop), wait(200),
			press(logic.Right, logic.Right, logic.Right, logic.HardDrop), wait(330),
		),
		"fever-park":  then(lesson("park"), hints),
		"fever-whole": then(lesson("whole"), wait(100)),
		"help-gauge":  then(show("help7"), wait(480)),
		"help-fever":  then(show("help8"), wait(200)),
		"help-swap":   then(show("help9"), wait(620)),
	})
}

func TestEveryRemarkOfTheFeverCourseHasRoom(t *testing.T) {
	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		show("lesson")(s)
		class := s.app.Arena().Mode.(*view.Classroom)
		for _, words := range []*text.Phrase{
			text.AboutSquare, text.AboutBig, text.SeedsFired, text.SeedMissed, text.LastPiece,
			text.SlipUnturned, text.SlipAlone, text.SlipFell, text.SlipTogether, text.SlipFewLamps, text.SlipUsedUp,
			text.SlipShort, text.SlipCovered, text.SlipNoNewLink, text.SlipTooSlow, text.SlipCrosses,
		} {
			class.Speech = words.In(s.app.Language(), "2", "3")
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}
	}
}
