package draw

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func TestTheLessonsThatLeadToTheDojoHaveRoom(t *testing.T) {
	lesson := func(id string) func(*scene) { return then(takeLesson(id), wait(30)) }
	watch := func(id string, ticks int) func(*scene) { return then(lesson(id), press(logic.Next), wait(ticks)) }
	slip := then(press(logic.HardDrop), wait(90))
	ownForm := func(s *scene) {
		choice := &s.app.Settings.Training
		choice.OwnPicture, _ = puyo.ParseRows("...R..", "RBGYRR", "RRBGYR", "BBGGYY")
		choice.Form = settings.OwnForm
		choice.Mirrored = true
		choice.Hint = true
		show("training")(s)
	}
	ownBoard := then(ownForm, choosing(0), wait(30), slip)

	checkScreens(t, map[string]func(*scene){
		"further-seven":     watch("build-seven", 1500),
		"further-pace":      watch("pace", 800),
		"further-holds":     lesson("hold-fire"),
		"further-buried":    then(lesson("strike"), slip),
		"further-fires":     then(lesson("answer"), wait(50)),
		"further-poke":      lesson("small-answer"),
		"further-headroom":  then(lesson("headroom"), slip, press(logic.Extra), wait(5)),
		"further-cancel":    lesson("cancel-first"),
		"further-entry":     then(lesson("entry"), slip),
		"further-blocks":    watch("blocks-pace", 700),
		"further-menu":      then(lesson("misfits"), press(logic.Pause)),
		"further-own-setup": ownForm,
		"further-own-board": ownBoard,
		"further-own-menu":  then(ownBoard, press(logic.Pause)),
	})
}

// A hint is at its longest after the words that say what was taken back, or that begin a show.
func TestAllThatFukuSaysInALessonHasRoom(t *testing.T) {
	var remarks []school.Remark
	hints := append(text.HintOnGhosts[:], text.HintFire, text.HintColumns)
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			hints = append(hints, lesson.Hint)
			remarks = append(remarks, school.Remark{Phrase: text.WatchMe, Word: lesson.Hint})
			for _, words := range lesson.Words() {
				remarks = append(remarks, school.Remark{Phrase: words})
			}
		}
	}
	for _, hint := range hints {
		remarks = append(remarks, school.Remark{Phrase: hint, TakenBack: 1})
	}
	for _, slip := range []*text.Phrase{text.SlipJoins, text.SlipBuried, text.SlipCut, text.SlipSpent, text.SlipUncancelled} {
		remarks = append(remarks, school.Remark{Phrase: slip, Numbers: []int32{2, 4}})
	}

	painter := offscreenScene(t, 640, 360, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		prefs := settings.Default()
		prefs.Language = language
		s := newScene(t, painter, prefs)
		show("lesson")(s)
		class, _ := s.app.Arena().Mode.(*view.Classroom)
		for _, remark := range remarks {
			class.Speech = remark.In(s.app.Language())
			if found := faults(s); len(found) > 0 {
				t.Error(strings.Join(found, "\n"))
			}
		}
	}
}
