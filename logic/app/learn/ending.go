package learn

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// way is a button that leads on.
type way struct {
	label *text.Phrase
	take  func()
}

// ending is the page at the end of a course or a set. It also hands over any rewards that are due, so that no second
// celebration follows it.
type ending struct {
	*shell.MenuScene
	path *path
	at   place

	done      bool // every exercise of the stop has a star
	trackDone bool // the stop has just been done, and was the last of its track that was left

	haul     *wardrobe.Haul // nil if no reward was due
	worn     bool           // the haul has been put on
	suspense wardrobe.Suspense
}

// wearBox is the place of the button that puts a new reward on.
var wearBox = menu.Box{X: 1040, Y: 360, W: 176, H: shell.PillHeight}

// openEnding closes a stop, which may have been done before it was played this time.
func (p *path) openEnding(at place, wasDone bool) *ending {
	roster := p.screens.seats.Roster
	e := &ending{path: p, at: at, haul: wardrobe.Collect(roster, roster.Alone(match.Human))}
	e.done = p.syllabus.stop(at).lacking(p.stars()) == 0
	_, moreOnTrack := p.syllabus.nextOnTrack(at, p.stars())
	justDone := e.done && !wasDone
	e.trackDone = justDone && !moreOnTrack
	p.offer(p.syllabus.resumeOnTrack(at, p.stars()))

	isNews := justDone || e.haul != nil
	e.suspense.Over = !isNews
	e.MenuScene = p.Shell.NewMenu(nil, e.fill)
	e.Hook = func(in *input.Tick) bool { return e.suspense.HoldInputBack(e.MenuScene, in) }
	if e.haul != nil {
		e.Cursor = len(e.ways()) + 1 // The button that wears it follows the ways and Back.
	}
	p.Shell.Push(e.MenuScene)
	if isNews {
		p.Shell.Blip(logic.EventReward)
	}
	return e
}

func (e *ending) fill(m *shell.MenuScene) {
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.VioletWallpaper
	if e.trackDone {
		m.Wallpaper = appearance.SkyWallpaper
	}
	m.Title, m.Body = e.words()
	m.Content = e.describe()

	for _, way := range e.ways() {
		m.Button(way.label, m.Closing(way.take))
	}
	m.Button(e.path.subject.endingWords().Back, m.GoBack)
	m.PillRow(len(m.Items), 290)
	m.Items[mainItem].Look = menu.MainPill
	if e.haul != nil && !e.worn {
		m.Add(menu.Item{Label: m.Shell.Say(text.WearIt), Look: menu.Pill, Box: wearBox, Choose: e.wear})
	}
	e.suspense.HideButtons(m)
}

func (e *ending) wear() {
	e.haul.Wear()
	e.worn = true
	e.Cursor = mainItem
}

// words returns the headline, and what Fuku, the teacher, says.
func (e *ending) words() (headline, speech string) {
	sh := e.Shell
	subject := e.path.subject
	words := subject.endingWords()
	track := &e.path.syllabus[e.at.track]
	stop := e.path.syllabus.stop(e.at)
	switch {
	case e.trackDone:
		return sh.Say(words.All), sh.Say(words.Farewell, text.Number(track.exerciseCount()), sh.Say(track.name))
	case e.done:
		return sh.Say(words.Done, subject.prize(stop)), subject.praise(stop)
	}
	lacking := text.Number(stop.lacking(e.path.stars()))
	return sh.Say(words.Open), sh.Say(words.Lacking, lacking, subject.prize(stop))
}

// ways lists the ways on, the best first.
func (e *ending) ways() (ways []way) {
	p := e.path
	words := p.subject.endingWords()
	playFrom := func(label *text.Phrase, at place) way { return way{label, func() { p.play(at) }} }

	stop := p.syllabus.stop(e.at)
	missing := playFrom(words.Missing, place{track: e.at.track, stop: e.at.stop, exercise: stop.firstLacking(p.stars())})
	// A course builds on the one before it and ends in a belt, so its gaps come first. A hard puzzle holds nobody up.
	gapsFirst := stop.belt != view.NoBelt
	if !e.done && gapsFirst {
		ways = append(ways, missing)
	}
	next, moreOnTrack := p.syllabus.nextOnTrack(e.at, p.stars())
	if moreOnTrack {
		ways = append(ways, playFrom(words.Next, next))
	}
	if !e.done && !gapsFirst {
		ways = append(ways, missing)
	}
	if !e.done {
		return ways
	}

	if beyond, ready := p.subject.beyond(e.at, !moreOnTrack); ready {
		ways = append(ways, beyond)
	}
	if other, found := p.syllabus.nextTrack(e.at, p.stars()); found && !moreOnTrack {
		ways = append(ways, way{p.syllabus[other.track].name, func() { p.offer(other) }})
	}
	return ways
}

func (e *ending) describe() *view.Graduation {
	p := e.path
	roster := p.screens.seats.Roster
	stop := p.syllabus.stop(e.at)
	page := &view.Graduation{
		Medallion: stop.medallion(p.stars()),
		Name:      e.Shell.Say(stop.name),
		Stars:     p.starCount(*stop),
		Pupil:     p.screens.pupil(),
		Next:      roster.NextReward(roster.Alone(match.Human), rewards.Stars, rewards.Belts),
	}
	if e.trackDone {
		track := &p.syllabus[e.at.track]
		page.Name = e.Shell.Say(text.Diploma, e.Shell.Say(track.name))
		page.Stars = p.starCount(track.stops...)
		for i := range track.stops {
			page.Diploma = append(page.Diploma, track.stops[i].medallion(p.stars()))
		}
	}
	if e.haul != nil {
		shown := e.haul.Describe()
		page.PrizeTitle = e.haul.Title()
		page.Prizes = shown.Prizes
		page.Pupil.Character = shown.Wearer
		page.Pupil.Outfit = shown.Outfit
	}
	return page
}
