package wardrobe

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/rewards"
)

// Herald opens a celebration at the first calm point after somebody has earned a reward. It looks only at the roster and
// at the stack of scenes, so no screen has to tell it what was won.
//
// It leaves alone whoever has won nothing since the launch, as they may not be in the room. What they have earned on
// earlier days is shown with their next result, or when their shelf or wardrobe is opened.
type Herald struct {
	roster   *seating.Roster
	atLaunch map[people.ID]rewards.Counts // nil until the first tick
	lastTop  shell.Scene
}

// Rester is a scene with boards that has calm points of its own.
type Rester interface {
	// Resting reports whether the last tick has ended one piece of play, and nothing has moved in the next.
	Resting() bool
}

// NewHerald returns a herald for the people of a roster.
func NewHerald(roster *seating.Roster) *Herald { return &Herald{roster: roster} }

// Tick follows a tick in which the top scene has been updated.
func (h *Herald) Tick() {
	if h.atLaunch == nil {
		h.noteCounts()
	}

	top := h.roster.Shell.Top()
	arrived := top != h.lastTop
	h.lastTop = top
	rester, canRest := top.(Rester)
	if canRest && rester.Resting() || arrived && h.isCalm() {
		h.celebrateOne()
	}
}

// everybody lists the saved people, and then the guests.
func (h *Herald) everybody() (ids []people.ID) {
	for i := range h.roster.People {
		ids = append(ids, h.roster.People[i].ID)
	}
	return append(ids, people.Guest)
}

func (h *Herald) noteCounts() {
	h.atLaunch = map[people.ID]rewards.Counts{}
	for _, id := range h.everybody() {
		h.atLaunch[id] = rewards.CountsOf(&h.roster.Roster, id)
	}
}

// isCalm reports whether a page from which play is chosen is on top, with no game under it and no connection open.
// Anything else is left to end first, such as a question, a conversation, a ceremony or another celebration.
func (h *Herald) isCalm() bool {
	sh := h.roster.Shell
	m := sh.Menu()
	if m == nil || sh.TopGame() != nil || sh.Background != nil {
		return false
	}
	switch content := m.Content.(type) {
	case *view.Lineup, *view.RoadMap, *view.Giants, *view.GiantRun, *view.Path, *view.KataHall:
		return true
	case *view.Evening:
		return content.Ceremony == nil
	case nil:
		return m.Shape == menu.UnderLogo || m.Shape == menu.Gallery || m.Shape == menu.Sheet
	}
	return false
}

// celebrateOne opens the celebration of the first who has one due. The next follows when that one has closed.
func (h *Herald) celebrateOne() {
	for _, id := range h.everybody() {
		hasPlayed := rewards.CountsOf(&h.roster.Roster, id) != h.atLaunch[id]
		if hasPlayed && Celebrate(h.roster, h.roster.SideOf(id)) {
			return
		}
	}
}
