package people

import (
	"slices"

	"rensa/logic"
)

// Wardrobe is the rewards that somebody has been given, and those that they wear. Package rewards says what is due.
type Wardrobe struct {
	// Given is in the order in which the rewards were shown. It only grows, so a reward outlasts the result that earned it.
	Given []Gift `json:"given,omitempty"`
	// Worn has at most one hat, one look of pieces, and one coat for each character.
	Worn []logic.Reward `json:"worn,omitempty"`
}

// Gift is a reward that somebody has been shown.
type Gift struct {
	Reward logic.Reward `json:"reward"`
	// For names the goal that earned it, such as "stars/3".
	For string `json:"for"`
}

// Has reports whether a reward has been given.
func (w Wardrobe) Has(reward logic.Reward) bool {
	return slices.ContainsFunc(w.Given, func(gift Gift) bool { return gift.Reward == reward })
}

// Outfit returns what is worn with a character.
func (w Wardrobe) Outfit(who logic.Character) (outfit logic.Outfit) {
	for _, reward := range w.Worn {
		if reward.Kind() != logic.CoatReward || reward.Character == who {
			outfit = outfit.With(reward)
		}
	}
	return outfit
}

// takeSamePlace reports whether two rewards cannot be worn together. Only a coat has a character.
func takeSamePlace(a, b logic.Reward) bool { return a.Kind() == b.Kind() && a.Character == b.Character }

func (w Wardrobe) check() error {
	isMissing := func(gift Gift) bool { return gift.Reward == logic.Reward{} }
	if slices.ContainsFunc(w.Given, isMissing) || slices.Contains(w.Worn, logic.Reward{}) {
		return logic.Errorf("wardrobe.missing", "a reward has no name")
	}
	for i, gift := range w.Given {
		if (Wardrobe{Given: w.Given[:i]}).Has(gift.Reward) {
			return logic.Errorf("wardrobe.given_twice", "%s is given twice", gift.Reward.String())
		}
	}
	for i, reward := range w.Worn {
		for _, earlier := range w.Worn[:i] {
			if takeSamePlace(earlier, reward) {
				return logic.Errorf("wardrobe.worn_together", "%s and %s cannot both be worn", earlier.String(), reward.String())
			}
		}
	}
	return nil
}

// Give notes that somebody has been shown some rewards, which are theirs from then on.
type Give struct {
	Person ID     `json:"person,omitempty"`
	Gifts  []Gift `json:"gifts"`
}

func (r *Roster) give(c Give) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	wardrobe := &progress.Wardrobe
	for _, gift := range c.Gifts {
		if !wardrobe.Has(gift.Reward) {
			wardrobe.Given = append(slices.Clip(wardrobe.Given), gift)
		}
	}
}

// Wear puts a reward on in the place of any other of its kind, or takes it off.
type Wear struct {
	Person ID           `json:"person,omitempty"`
	Reward logic.Reward `json:"reward"`
	Off    bool         `json:"off,omitempty"`
}

func (r *Roster) wear(c Wear) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	isReplaced := func(worn logic.Reward) bool { return takeSamePlace(worn, c.Reward) }
	worn := slices.DeleteFunc(slices.Clone(progress.Wardrobe.Worn), isReplaced)
	if !c.Off {
		worn = append(worn, c.Reward)
	}
	progress.Wardrobe.Worn = worn
}
