package draw

import (
	"slices"
	"testing"

	"rensa/draw/art/medallions"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/puzzle"
	"rensa/logic/rewards"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func (s *scene) path() *view.Path { return s.app.Menu().Content.(*view.Path) }

// itemOf finds the item of one of a path's own buttons.
func (s *scene) itemOf(button view.PathButton) int {
	return slices.IndexFunc(s.app.Menu().Items, func(item menu.Item) bool { return item.Box == button.Box })
}

// everyStop turns the path on top to each stop of each tab.
func (s *scene) everyStop(yield func(*view.PathStop) bool) {
	for tab := range s.path().Tabs {
		s.choose(s.itemOf(s.path().Tabs[tab]))
		for stop := range s.path().Stops {
			s.choose(s.itemOf(s.path().Stops[stop].PathButton))
			if !yield(&s.path().Stops[stop]) {
				return
			}
		}
	}
}

// everyExercise puts the cursor on each lesson or puzzle of the path on top, and yields its item.
func (s *scene) everyExercise(yield func(item int) bool) {
	for range s.everyStop {
		for _, exercise := range s.path().Card.Exercises {
			s.app.Menu().Cursor = s.itemOf(exercise)
			s.press(logic.Other)
			if !yield(s.itemOf(exercise)) {
				return
			}
		}
	}
}

// takeLesson finds a lesson on the path of School, and begins it.
func takeLesson(id string) func(*scene) {
	return func(s *scene) {
		show("school")(s)
		for stop := range s.everyStop {
			course := slices.IndexFunc(school.Courses, func(c school.Course) bool { return c.ID == stop.ID })
			lesson := slices.IndexFunc(school.Courses[course].Lessons, func(l school.Lesson) bool { return l.ID == id })
			if lesson >= 0 {
				s.choose(s.itemOf(s.path().Card.Exercises[lesson]))
				return
			}
		}
		s.tb.Fatalf("the path has no lesson %q", id)
	}
}

func TestEveryCourseAndSetIsOnAPathWithAPictureOfItsOwn(t *testing.T) {
	s := offscreenScene(t, 640, 360, settings.Default())
	for list, want := range map[string]int{"school": len(school.Courses), "puzzles": puzzle.TierCount * len(puzzle.Tiers()[0])} {
		show(list)(s)
		ids := map[string]bool{}
		for stop := range s.everyStop {
			ids[stop.ID] = true
			picture, found := medallions.Find(stop.ID)
			if !found {
				t.Errorf("%s has no picture", stop.ID)
			}
			for _, other := range s.path().Stops {
				if its, _ := medallions.Find(other.ID); its == picture && other.ID != stop.ID {
					t.Errorf("%s and %s have the same picture on one tab", stop.ID, other.ID)
				}
			}
		}
		if len(ids) != want {
			t.Errorf("%s has %d stops, want %d", list, len(ids), want)
		}
	}
}

func TestTheWordsOfEveryEndingHaveRoom(t *testing.T) {
	eachCourse := func(s *scene) {
		then(show("course-end"), wait(100))(s)
		m := s.app.Menu()
		for i, course := range school.Courses {
			m.Title = s.app.Say(text.CourseEnding.Done, s.app.Say(text.Belts[i]))
			m.Body = s.app.Say(text.CourseLearnt[course.ID])
			m.Content.(*view.Graduation).Name = s.app.Say(course.Title)
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	}
	eachSet := func(s *scene) {
		then(show("set-end"), wait(100))(s)
		for _, name := range text.PuzzleSets {
			s.app.Menu().Title = s.app.Say(text.SetEnding.Done, s.app.Say(name))
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	}
	eachPrize := func(s *scene) {
		then(show("course-end"), wait(100))(s)
		page := s.app.Menu().Content.(*view.Graduation)
		for _, prize := range (rewards.Standing{}).Open() {
			page.Prizes = slices.Repeat([]view.Prize{page.Prizes[0]}, 2)
			page.Prizes[0].Name = s.app.Say(text.RewardName(prize.Reward))
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	}
	checkScreens(t, map[string]func(*scene){"course-ends": eachCourse, "set-ends": eachSet, "end-prizes": eachPrize})
}

func TestThePathHasRoomForTheButtonsOfEachPad(t *testing.T) {
	withPad := func(device input.Device) func(*scene) {
		return func(s *scene) {
			s.lasting.Slots[input.FirstPad].Device = device
			in := s.lasting
			in.Slots[input.FirstPad].Pad = logic.Tap(logic.Other)
			s.tick(&in)
			then(wait(260), show("school"), wait(20))(s)
		}
	}
	checkScreens(t, map[string]func(*scene){
		"school-xbox": withPad(input.Device{ID: 1, Model: "x", Family: input.Xbox}),
		"school-plain-pad": func(s *scene) {
			then(show("school"), wait(20))(s)
			s.path().TabKeys[0] = s.app.Say(text.ButtonNumber, "5")
		},
		"school-joy-con": then(withJoyCon, show("school"), wait(20)),
	})
}

func TestTheDojosCardHasRoomForEachDrill(t *testing.T) {
	checkScreens(t, map[string]func(*scene){"school-dojo": func(s *scene) {
		then(show("dojo-progress"), show("school-midway"), wait(20))(s)
		card := s.path().Dojo
		if len(card.Plot.Days) == 0 || card.Passes == 0 {
			s.tb.Errorf("the card shows nothing of a week's practice: %+v", card)
		}
		for _, kata := range dojo.Katas {
			card.Title = kata.Title(s.app.Language())
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	}})
}
