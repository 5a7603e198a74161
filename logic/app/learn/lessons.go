package learn

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/dojo"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/school"
	"rensa/logic/text"
)

// lessons is School as the subject of a path.
type lessons struct{ *Screens }

// schoolTabs lists the ids of each tab's courses, in the order in which they are best taken.
var schoolTabs = [...]struct {
	name    *text.Phrase
	courses []string
}{
	{shell.WordsOf(match.Puyo).Name, []string{
		"first_steps", "chains", "stairs", "sandwiches", "head_and_tail", "the_turn", lastCourseBeforeDojo,
		"openings", "long_chains", "under_attack", "the_rival",
	}},
	{shell.WordsOf(match.Tetro).Name, []string{"stacking", "blocks_attacks", "blocks_defence"}},
	{text.FeverTab, []string{"fever"}},
}

// lastCourseBeforeDojo teaches to build from an empty board, which is what the Dojo's first drill asks.
const lastCourseBeforeDojo = "dealt_pairs"

func (l lessons) syllabus() (tracks syllabus) {
	for _, tab := range schoolTabs {
		track := track{name: tab.name}
		for _, id := range tab.courses {
			index := slices.IndexFunc(school.Courses, func(c school.Course) bool { return c.ID == id })
			track.stops = append(track.stops, l.courseStop(index))
		}
		tracks = append(tracks, track)
	}
	return tracks
}

// courseStop returns the course with an index, which is also that of its belt.
func (l lessons) courseStop(index int) stop {
	course := &school.Courses[index]
	listed := stop{id: course.ID, name: course.Title, belt: index}
	for i := range course.Lessons {
		lesson := &course.Lessons[i]
		title := func() string { return l.sh.Say(text.LessonTitle, text.Number(i+1), l.sh.Say(lesson.Title)) }
		listed.exercises = append(listed.exercises, exercise{Lesson: lesson, title: title})
	}
	return listed
}

func (lessons) bookmark(bookmarks *people.Bookmarks) *string { return &bookmarks.Course }

func (l lessons) furnish(p *path, page *view.Path) {
	roster := l.seats.Roster
	p.Title = l.sh.Say(text.School)
	p.Wallpaper = appearance.SchoolWallpaper
	page.Next = new(roster.NextReward(roster.Alone(match.Human), rewards.Stars, rewards.Belts))
	page.Dojo = l.describeDojo()
	p.addSideCard(page, text.Dojo, l.links.Dojo)
	p.addPills(cardBox, way{text.Puzzles, l.OpenPuzzles})

	p.Actions = append(p.Actions, shell.Action{Label: text.Puzzles, Buttons: logic.Extra})
	p.onExtra = l.OpenPuzzles
}

func (l lessons) describeDojo() *view.DojoCard {
	roster := l.seats.Roster
	today := dojo.Today(roster.ProgressOf(roster.Soloist()).Katas)
	passes := min(today.Passes, people.KataPasses)
	return &view.DojoCard{
		Summary: today,
		Title:   today.Kata.Title(l.sh.Language()),
		Passed:  l.sh.Say(text.KataPasses, text.Number(passes), text.Number(people.KataPasses)),
	}
}

func (l lessons) describe(card *view.ExerciseCard, at place, course *stop) {
	card.Place = l.sh.Say(text.LessonPlace, text.Number(at.exercise+1), text.Number(len(course.exercises)))
	card.Title = l.sh.Say(course.exercises[at.exercise].Title)
	card.Note = l.sh.Say(text.BeltEarned, l.prize(course))
	if left := course.lacking(l.seats.Roster.Stars()); left > 0 {
		card.Note = l.sh.Say(text.BeltLeft, text.Number(left), l.prize(course))
	}
}

func (lessons) endingWords() *text.EndingWords { return &text.CourseEnding }

func (l lessons) prize(course *stop) string { return l.sh.Say(text.Belts[course.belt]) }

func (l lessons) praise(course *stop) string { return l.sh.Say(text.CourseLearnt[course.id]) }

func (l lessons) beyond(at place, trackDone bool) (way, bool) {
	first := slices.Index(schoolTabs[at.track].courses, lastCourseBeforeDojo)
	return way{text.Dojo, l.links.Dojo}, first >= 0 && (trackDone || at.stop >= first)
}
