package learn

import (
	"rensa/logic/app/editor"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/people"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

// puzzles is the game's own puzzles as the subject of a path.
type puzzles struct {
	*Screens
	date  string // on which the page was opened
	daily puzzle.Entry
}

func (s *Screens) newPuzzles() *puzzles {
	today := s.seats.Roster.Today()
	return &puzzles{Screens: s, date: today, daily: puzzle.Daily(today)}
}

func (z *puzzles) syllabus() (tracks syllabus) {
	for _, tier := range puzzle.Tiers() {
		track := track{name: text.PuzzleGrades[tier.Grade()]}
		for _, set := range tier {
			track.stops = append(track.stops, z.setStop(set))
		}
		tracks = append(tracks, track)
	}
	return tracks
}

func (z *puzzles) setStop(set puzzle.Set) stop {
	name := text.PuzzleSets[set.ID]
	listed := stop{id: set.ID, name: name, belt: view.NoBelt}
	for i, entry := range set.Entries {
		listed.exercises = append(listed.exercises, exercise{
			Lesson: &school.Lesson{ID: entry.Code, Puzzle: entry.Puzzle},
			title:  func() string { return z.sh.Say(text.PuzzleTitle, z.sh.Say(name), text.Number(i+1)) },
		})
	}
	return listed
}

func (*puzzles) bookmark(bookmarks *people.Bookmarks) *string { return &bookmarks.Set }

func (z *puzzles) furnish(p *path, page *view.Path) {
	p.Title = z.sh.Say(text.Puzzles)
	p.Wallpaper = appearance.PuzzlesWallpaper

	daily := &school.Lesson{ID: people.Daily(z.date), Puzzle: z.daily.Puzzle}
	page.Day = z.describeDaily(daily)
	p.addSideCard(page, text.Daily, func() { z.teachOne(daily, text.DailyTitle, z.date) })
	p.addPills(sideBox, way{text.PastePuzzle, z.teachPasted}, z.wayToMaker())
}

func (z *puzzles) wayToMaker() way { return way{text.MakePuzzle, func() { z.MakePuzzle(nil) }} }

func (z *puzzles) teachPasted() {
	if pasted, found := editor.PastedPuzzle(z.seats); found {
		z.teachOne(&school.Lesson{Puzzle: pasted}, text.OthersPuzzle)
	}
}

func (z *puzzles) describeDaily(daily *school.Lesson) *view.DailyCard {
	card := &view.DailyCard{
		Goal:       daily.Goal(z.sh.Language()),
		Difficulty: z.sh.Say(text.PuzzleGrades[z.daily.Grade()]),
		Note:       z.sh.Say(text.DailyIsNew),
		Grade:      z.daily.Grade(),
		Stars:      z.seats.Roster.Stars()[daily.ID],
		Diagram:    diagramOf(daily),
	}
	if card.Stars > 0 {
		card.Note = z.sh.Say(text.DailySolved)
	}
	return card
}

func (z *puzzles) describe(card *view.ExerciseCard, at place, set *stop) {
	entry := puzzle.Tiers()[at.track][at.stop].Entries[at.exercise]
	pairs := z.sh.Say(text.PairCount, text.Number(entry.Pairs(0)))
	card.Place = z.sh.Say(text.PuzzlePlace, text.Number(at.exercise+1), text.Number(len(set.exercises)))
	card.Title = set.exercises[at.exercise].Goal(z.sh.Language())
	card.Grade = entry.Grade()
	card.Note = z.sh.Say(text.Difficulty, z.sh.Say(text.PuzzleGrades[card.Grade]), pairs)
}

func (*puzzles) endingWords() *text.EndingWords { return &text.SetEnding }

func (z *puzzles) prize(set *stop) string { return z.sh.Say(set.name) }

func (z *puzzles) praise(set *stop) string {
	if earned, most := countStars(z.seats.Roster.Stars(), *set); earned == most {
		return z.sh.Say(text.SetPerfect)
	}
	return z.sh.Say(text.SetPraise)
}

func (z *puzzles) beyond(_ place, trackDone bool) (way, bool) { return z.wayToMaker(), trackDone }
