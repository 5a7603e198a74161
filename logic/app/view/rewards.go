package view

import "rensa/logic"

// Prize is a reward as somebody would wear it, with what it needs.
type Prize struct {
	Reward logic.Reward
	Name   string
	// Wearer and Outfit picture the reward. They are the person's own, with the reward put on.
	Wearer logic.Character
	Outfit logic.Outfit

	Need       string // says what earns it, such as "Earn 10 stars"
	Have, Goal int    // the count so far, and the count that earns it
}

// NextReward is the nearest reward that somebody has yet to earn.
type NextReward struct {
	Prize
	AllEarned bool // nothing is left, and the prize has only a wearer and an outfit
}
