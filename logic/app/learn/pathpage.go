package learn

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// This file lays the page of a path out.

// These are the measures of the tabs, the road and the row of exercises.
const (
	tabTop, tabWidth, tabHeight = 24, 136, 38

	stopsInView           = 6
	stopTop               = 96
	stopWidth, stopHeight = 170, 180
	stopWave              = 12 // every other stop stands this much lower
	edgeWidth             = 96 // of the strip at each side in which a click slides the road

	exerciseTop, exerciseHeight = 514, 56
	exercisesLeft               = 56
	exerciseWidth               = 66
)

// The two cards stand side by side below the road, and the main button is on the first.
var (
	cardBox = menu.Box{X: 40, Y: 308, W: 760, H: 276}
	sideBox = menu.Box{X: 826, Y: 308, W: 414, H: 276}
	mainBox = menu.Box{X: 254, Y: 446, W: 290, H: 54}
)

func (p *path) fill(m *shell.MenuScene) {
	page := &view.Path{Pupil: p.screens.pupil(), SlidFrom: p.slidFrom}
	page.Stars = p.starCount(p.syllabus[p.chosen.track].stops...)
	m.Shape = menu.Sheet
	m.Content = page

	// The rows come last, because their lengths change, which would shift the other items under the cursor.
	m.Add(menu.Item{Look: menu.MainPill, Box: mainBox})
	p.subject.furnish(p, page)
	p.addTabs(page)
	p.addStops(page)
	p.addExercises(page)

	// The card shows an exercise for as long as the mouse is on it, even if another is chosen.
	shown := p.chosen
	if p.exercises.holds(m.Cursor) {
		shown.exercise = m.Cursor - p.exercises.first
	}
	p.describeCard(&page.Card, shown)
	m.Items[mainItem].Label = m.Shell.Say(p.mainLabel(shown))
	m.Items[mainItem].Choose = func() { p.play(shown) }
}

// pupil describes whoever plays alone.
func (s *Screens) pupil() view.Pupil {
	roster := s.seats.Roster
	who := roster.SoloKit().Character
	return view.Pupil{
		Name:      cmp.Or(roster.NameOf(roster.Soloist()), s.sh.Say(text.Guest)),
		Character: who,
		Outfit:    roster.Outfit(roster.Alone(match.Human).Player, who),
	}
}

func (p *path) starCount(stops ...stop) view.StarCount {
	earned, most := countStars(p.stars(), stops...)
	return view.StarCount{Earned: earned, OfAll: p.Shell.Say(text.StarsOfAll, text.Number(most))}
}

// addButton adds an item that the page draws in its own way.
func (p *path) addButton(label string, box menu.Box, chosen bool, choose func()) view.PathButton {
	pointed := p.Cursor == len(p.Items)
	p.Add(menu.Item{Label: label, Look: menu.PageOwn, Box: box, Choose: choose})
	return view.PathButton{Label: label, Box: box, Chosen: chosen, Pointed: pointed}
}

// addSideCard adds the card beside that of the exercise, which is one large button that starts play.
func (p *path) addSideCard(page *view.Path, label *text.Phrase, choose func()) {
	page.Side = p.addButton(p.Shell.Say(label), sideBox, false, choose)
	p.Items[len(p.Items)-1].Starts = true
}

// addPills adds the buttons along the foot of the page, as far as the right edge of a card: some ways, the choice of the
// pupil, and Back.
func (p *path) addPills(under menu.Box, ways ...way) {
	const gap = 22
	first := len(p.Items)
	for _, way := range ways {
		p.Button(way.label, way.take)
	}
	widgets.AddPupilButton(p.MenuScene, p.screens.seats, p.resume)
	p.BackButton()

	width := (under.X+under.W-cardBox.X+gap)/int32(len(p.Items)-first) - gap
	for i := range p.Items[first:] {
		p.Items[first+i].Place(menu.Pill, cardBox.X+int32(i)*(width+gap), shell.PillTop, width, shell.PillHeight)
	}
}

func (p *path) addTabs(page *view.Path) {
	p.tabs = itemRow{first: len(p.Items), count: len(p.syllabus)}
	left := (logic.ScreenWidth - tabWidth*int32(len(p.syllabus))) / 2
	for i, track := range p.syllabus {
		box := menu.Box{X: left + tabWidth*int32(i), Y: tabTop, W: tabWidth, H: tabHeight}
		tab := p.addButton(p.Shell.Say(track.name), box, i == p.chosen.track, func() {
			p.chooseTrack(i)
			p.Cursor = mainItem
		})
		page.Tabs = append(page.Tabs, tab)
	}
	p.Actions = append(p.Actions, shell.Action{Label: text.Page, Buttons: logic.Previous | logic.Next})
	for i, button := range [...]logic.Buttons{logic.Previous, logic.Next} {
		page.TabKeys[i] = p.screens.seats.Prompt(shell.Action{Label: text.Page, Buttons: button}).Keys
	}
}

func (p *path) addStops(page *view.Path) {
	stops := p.syllabus[p.chosen.track].stops
	p.stops = itemRow{first: len(p.Items), count: len(stops)}
	page.MoreLeft = p.firstStop > 0
	page.MoreRight = p.firstStop+stopsInView < len(stops)

	inView := int32(min(len(stops), stopsInView))
	left := (logic.ScreenWidth - (inView-1)*view.PathPitch - stopWidth) / 2
	for i := range stops {
		x := left + int32(i-p.firstStop)*view.PathPitch
		box := menu.Box{X: x, Y: stopTop + stopWave*int32(i%2), W: stopWidth, H: stopHeight}
		button := p.addButton(p.Shell.Say(stops[i].name), box, i == p.chosen.stop, func() {
			p.chooseStop(i)
			p.Cursor = mainItem
		})
		page.Stops = append(page.Stops, view.PathStop{PathButton: button, Medallion: stops[i].medallion(p.stars())})
	}
}

// edgeUnder is -1 or 1 if the mouse is at an end of the road that goes on beyond the screen, and otherwise 0.
func (p *path) edgeUnder(pointer input.Pointer) (side int) {
	road := menu.Box{Y: stopTop, W: logic.ScreenWidth, H: stopHeight + stopWave}
	switch {
	case !road.Under(pointer):
		return 0
	case pointer.X < edgeWidth && p.firstStop > 0:
		return -1
	case pointer.X >= logic.ScreenWidth-edgeWidth && p.firstStop+stopsInView < p.stops.count:
		return 1
	}
	return 0
}

func (p *path) addExercises(page *view.Path) {
	exercises := p.syllabus.stop(p.chosen).exercises
	p.exercises = itemRow{first: len(p.Items), count: len(exercises)}
	for i := range exercises {
		at := place{track: p.chosen.track, stop: p.chosen.stop, exercise: i}
		box := menu.Box{X: exercisesLeft + exerciseWidth*int32(i), Y: exerciseTop, W: exerciseWidth, H: exerciseHeight}
		button := p.addButton(text.Number(i+1), box, false, func() { p.play(at) })
		p.Items[len(p.Items)-1].Starts = true
		page.Card.Exercises = append(page.Card.Exercises, button)
	}
}

func (p *path) describeCard(card *view.ExerciseCard, at place) {
	stop := p.syllabus.stop(at)
	card.Box = cardBox
	card.Medallion = stop.medallion(p.stars())
	card.Diagram = diagramOf(p.syllabus.exercise(at).Lesson)
	card.Exercises[at.exercise].Chosen = true
	p.subject.describe(card, at, stop)
}

func (p *path) mainLabel(at place) *text.Phrase {
	earned, _ := countStars(p.stars(), p.syllabus[at.track].stops...)
	isNext := at == p.syllabus.enter(at, p.stars())
	switch {
	case p.stars()[p.syllabus.exercise(at).ID] > 0:
		return text.PathPlayAgain
	case isNext && earned == 0:
		return text.Start
	case isNext:
		return text.PathContinue
	}
	return text.PathPlay
}
