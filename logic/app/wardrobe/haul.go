package wardrobe

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// mostPictured is the most rewards that one page pictures. It only counts any others.
const mostPictured = 6

// Haul is the rewards that a side has just been given. A page that is a celebration already shows one itself, and so
// leaves the Herald nothing to announce after it.
type Haul struct {
	roster *seating.Roster
	side   seating.Side
	prizes []rewards.Prize // begins with those that are on show
	onShow int             // how many of the prizes the character is shown in
}

// Collect gives a side all the rewards that are due. It returns nil if there are none.
func Collect(roster *seating.Roster, side seating.Side) *Haul {
	due := roster.Standing(side).Due()
	if len(due) == 0 {
		return nil
	}
	roster.Commit(rewards.Giving(side.Person, due))
	roster.Save()
	return newHaul(roster, side, due)
}

func newHaul(roster *seating.Roster, side seating.Side, prizes []rewards.Prize) *Haul {
	worn, others := pickOutfit(prizes)
	return &Haul{roster: roster, side: side, prizes: slices.Concat(worn, others), onShow: len(worn)}
}

// pickOutfit takes the first prize of each kind, which can all be worn together.
func pickOutfit(prizes []rewards.Prize) (worn, others []rewards.Prize) {
	for _, prize := range prizes {
		sameKind := func(other rewards.Prize) bool { return other.Reward.Kind() == prize.Reward.Kind() }
		if slices.ContainsFunc(worn, sameKind) {
			others = append(others, prize)
		} else {
			worn = append(worn, prize)
		}
	}
	return worn, others
}

// Title says that there is a new reward, or how many there are.
func (h *Haul) Title() string {
	if len(h.prizes) > 1 {
		return h.roster.Shell.Say(text.NewRewards, text.Number(len(h.prizes)))
	}
	return h.roster.Shell.Say(text.NewReward)
}

// Describe dresses the side's character in the prizes that are on show. If one is the coat of another character, that
// one wears them.
func (h *Haul) Describe() *view.Celebration {
	standing := h.roster.Standing(h.side)
	shown := &view.Celebration{Name: nameOf(h.roster, h.side), Wearer: standing.Character}
	shown.Next = h.roster.NextReward(h.side, h.prizes[0].Measure)
	for _, prize := range h.prizes[:h.onShow] {
		if prize.Reward.Kind() == logic.CoatReward {
			shown.Wearer = prize.Reward.Character
		}
	}
	shown.Outfit = standing.Wardrobe.Outfit(shown.Wearer)
	for _, prize := range h.prizes[:h.onShow] {
		shown.Outfit = shown.Outfit.With(prize.Reward)
	}

	for _, prize := range h.prizes[:min(len(h.prizes), mostPictured)] {
		shown.Prizes = append(shown.Prizes, h.roster.ShowPrize(&standing, prize))
	}
	if more := len(h.prizes) - mostPictured; more > 0 {
		shown.More = h.roster.Shell.Say(text.MoreRewards, text.Number(more))
	}
	return shown
}

// Wear puts on the prizes that are on show.
func (h *Haul) Wear() {
	for _, prize := range h.prizes[:h.onShow] {
		h.roster.Commit(wearing(h.side, prize.Reward))
	}
}
