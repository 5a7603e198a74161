package seating

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// This file says what players wear, and what they have yet to earn.

// Outfit returns what a player wears with a character. All guests share one wardrobe, and a CPU has none.
func (r *Roster) Outfit(player people.Player, who logic.Character) logic.Outfit {
	if player.Who != match.Human {
		return logic.Outfit{}
	}
	return r.ProgressOf(player.Person).Wardrobe.Outfit(who)
}

// rowWithFace returns a row of a bubble, with a side's dressed character beside its label.
func (r *Roster) rowWithFace(label string, s Side) view.BubbleRow {
	who := r.Kit(s).Character
	return view.BubbleRow{Label: label, Character: who, Outfit: r.Outfit(s.Player, who)}
}

// SideOf returns the side of a saved person. For the guests, it returns the one who plays alone, or else the first who
// has a seat.
func (r *Roster) SideOf(id people.ID) Side {
	if id != people.Guest {
		return Side{Player: people.Player{Person: id}, Seat: NoSeat}
	}
	if alone := r.Alone(match.Human); alone.IsGuest() {
		return alone
	}
	for seat := range SofaSeats {
		if side := r.PersonAt(seat); side.IsGuest() {
			return side
		}
	}
	return Side{Seat: NoSeat}
}

// Standing returns where a side stands with the rewards.
func (r *Roster) Standing(s Side) rewards.Standing {
	return rewards.StandingOf(&r.Roster, s.Person, r.Kit(s).Character)
}

// NextReward returns the nearest reward that a side has yet to earn. It prefers those of the given measures, which are
// what the screen that shows it can add to.
func (r *Roster) NextReward(s Side, preferred ...rewards.Measure) view.NextReward {
	standing := r.Standing(s)
	next, found := standing.Next(preferred...)
	if !found {
		worn := view.Prize{Wearer: standing.Character, Outfit: standing.Wardrobe.Outfit(standing.Character)}
		return view.NextReward{Prize: worn, AllEarned: true}
	}
	prize := r.ShowPrize(&standing, next)
	heading := r.Shell.Say(text.NextReward, text.Number(prize.Have), text.Number(prize.Goal))
	return view.NextReward{Prize: prize, Heading: heading}
}

// ShowPrize describes a prize for somebody with the given standing.
func (r *Roster) ShowPrize(standing *rewards.Standing, prize rewards.Prize) view.Prize {
	wearer := standing.Character
	if prize.Reward.Kind() == logic.CoatReward {
		wearer = prize.Reward.Character
	}
	return view.Prize{
		Reward:  prize.Reward,
		Name:    r.Shell.Say(text.RewardName(prize.Reward)),
		Wearer:  wearer,
		Outfit:  standing.Wardrobe.Outfit(wearer).With(prize.Reward),
		Need:    r.Shell.Say(text.RewardNeeds[prize.Measure], text.Number(prize.Count)),
		Measure: prize.Measure,
		Have:    min(standing.Counts[prize.Measure], prize.Count),
		Goal:    prize.Count,
	}
}
