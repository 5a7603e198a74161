// Package campaign is the screens of the adventure: its map, the talk and the briefing before each match, and what
// follows it. Start with RoadMap, and go on to encounter, which leads through the meeting with one rival.
package campaign

import (
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/rewards"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// RoadMap is the adventure's first screen: the rivals on their islands, and how far the hero has come. The hero is
// whoever opened it.
type RoadMap struct {
	*shell.MenuScene
	seats  *seating.Seats
	book   widgets.Rulebook
	choice *settings.AdventureChoice
	links  Links

	opener int // the seat of whoever opened the map, who may have handed the hero's part to somebody else
	mate   mate
	shown  view.RoadMap
}

// Links lead from the adventure to the rest of the game.
type Links struct {
	Start play.Starter
	// FindLesson picks one of the named lessons to advise after a loss.
	FindLesson func(ids []string) (title func() string, open func(), found bool)
}

// playItem is the index of the button that plays the chosen rival.
const playItem = 0

// Open shows the adventure's first screen.
func Open(seats *seating.Seats, book widgets.Rulebook, links Links) *RoadMap {
	r := &RoadMap{seats: seats, book: book, choice: &seats.Settings.Adventure, links: links}
	r.opener = seats.Roster.SoloSeat()
	r.MenuScene = seats.Shell.NewMenu(text.Adventure, r.page)
	r.Hook = r.update
	r.jumpToNext()
	seats.Shell.Push(r.MenuScene)
	return r
}

// chosen is the step that the button Play leads to.
func (r *RoadMap) chosen() adventure.Step { return adventure.Step(r.shown.Chosen) }

// choose sends the heroes walking to a rival.
func (r *RoadMap) choose(step adventure.Step) {
	r.shown.Chosen = int(step)
	r.Cursor = playItem
	r.Shell.Invalidate()
}

// jumpToNext stands the heroes before the next rival at once, because the road or the hero is another.
func (r *RoadMap) jumpToNext() {
	r.choose(r.nextRival())
	r.shown.Walked = r.shown.Halt()
}

// update moves the heroes on by a tick, and handles the input that is not for the page's items.
func (r *RoadMap) update(in *input.Tick) (usedUp bool) {
	r.walk()
	switch {
	case r.watchMate(in):
		return true
	case in.DX != 0:
		r.chooseNeighbour(adventure.Step(in.DX))
		return true
	case in.Pointer.Clicked:
		return r.clickRival(in.Pointer)
	}
	return false
}

// walk takes the heroes a tick's way towards the chosen rival. They hurry if it is far.
func (r *RoadMap) walk() {
	const slowest, hurry = 7, 20
	left := r.shown.Halt() - r.shown.Walked
	pace := max(slowest, left/hurry, -left/hurry)
	r.shown.Walked += min(max(left, -pace), pace)
}

// chooseNeighbour chooses the nearest rival who can be played, ahead if way is 1 and behind if it is -1.
func (r *RoadMap) chooseNeighbour(way adventure.Step) {
	for step := r.chosen() + way; step >= 0 && step <= adventure.LastStep; step += way {
		if r.shown.Stops[step].Open {
			r.Shell.Blip(logic.EventCursor)
			r.choose(step)
			return
		}
	}
}

// clickRival chooses the rival under the pointer, or plays the one who is chosen already. It reports whether there is one.
func (r *RoadMap) clickRival(pointer input.Pointer) bool {
	for i, stop := range r.shown.Stops {
		switch {
		case !view.StopBox(i).Under(pointer):
			continue
		case !stop.Open:
			r.Shell.Blip(logic.EventCancel)
		case i == r.shown.Chosen:
			r.Shell.Blip(logic.EventAccept)
			r.meet()
		default:
			r.Shell.Blip(logic.EventCursor)
			r.choose(adventure.Step(i))
		}
		return true
	}
	return false
}

func (r *RoadMap) page(m *shell.MenuScene) {
	sh := m.Shell
	m.Shape = menu.Adventure
	m.Wallpaper = appearance.MapWallpaper
	m.Content = &r.shown
	r.describeRoad()
	r.describeChosen()

	rival := sh.Say(text.Characters[r.chosen().Rival()])
	m.Add(menu.Item{Label: sh.Say(text.PlayRival, rival), Choose: r.meet}).Place(menu.MainPill, 490, 560, 300, 58)
	m.Add(r.mateButton()).Place(menu.Pill, 500, 640, 280, 38)
	road := sh.Say(text.RoadName, sh.GameName(r.choice.Game), sh.Say(text.Difficulties[r.choice.Difficulty]))
	m.Add(menu.Item{Label: road, Choose: r.openSettings}).Place(menu.Pill, 356, 50, 290, 40)
	m.BackButton().Place(menu.Pill, 28, 16, 110, 32)

	for i := range m.Items {
		m.Items[i].Extra = r.openSettings
	}
	m.Actions = []shell.Action{
		{Label: text.ChooseRival, Buttons: logic.Sideways},
		{Label: text.RoadSettings, Buttons: logic.Extra},
	}
}

// describeRoad fills in the rivals, the heroes and the hero's stars.
func (r *RoadMap) describeRoad() {
	shown := &r.shown
	journey := r.journey()
	shown.Heroes = r.heroFigures()
	shown.Next = int(r.nextRival())
	shown.Stars = journey.Stars()
	shown.MostStars = adventure.MostStars
	shown.Reward = r.seats.Roster.NextReward(r.hero(), rewards.Stars)

	shown.Stops = nil
	for step := range adventure.Step(adventure.Length) {
		stop := view.Stop{Rival: rivalFigure(step, shown.Heroes), Open: journey.Reaches(step)}
		for goal := range adventure.StarsPerRival {
			stop.Stars = append(stop.Stars, journey.StarsAt(step).Has(goal))
		}
		shown.Stops = append(shown.Stops, stop)
	}
}

// describeChosen fills in the place, the twist and the goals of the chosen rival.
func (r *RoadMap) describeChosen() {
	sh := r.Shell
	shown := &r.shown
	meeting := r.meeting()
	playsBlocks := func(seat match.Seat) bool { return seat.Rules.Game.HasBoard(match.Tetro) }
	shown.Place = sh.Say(text.Stages[meeting.Stage()])
	shown.Twist = twistName(sh, meeting)
	shown.TwistLine = twistLine(sh, meeting, slices.ContainsFunc(r.company().Heroes, playsBlocks))
	if r.skipsDuel() {
		shown.Twist = sh.Say(text.GiantTwist.Name)
		shown.TwistLine = sh.Say(text.GiantTwist.Line)
	}

	shown.Goals = nil
	for goal, earned := range shown.Stops[shown.Chosen].Stars {
		shown.Goals = append(shown.Goals, view.StarGoal{Words: goalWords(sh, meeting, goal), Earned: earned})
	}
}

// meeting is the meeting with the chosen rival.
func (r *RoadMap) meeting() adventure.Meeting {
	return adventure.Meeting{Step: r.chosen(), Game: r.choice.Game, Difficulty: r.choice.Difficulty}
}

// skipsDuel reports whether the chosen meeting begins with the boss fight. It does if the present run has won the duel
// already, and if only the fight has a star left to earn.
func (r *RoadMap) skipsDuel() bool {
	journey := r.journey()
	if !r.chosen().Last() {
		return false
	}
	if journey.Run.At.Last() {
		return journey.Run.AtGiant
	}
	stars := journey.StarsAt(adventure.LastStep)
	return stars.Has(adventure.DuelGoal) && stars != adventure.AllStars
}

// meet begins the encounter with the chosen rival.
func (r *RoadMap) meet() {
	e := r.newEncounter()
	if r.skipsDuel() {
		e.faceGiant()
		return
	}
	e.faceRival()
}
