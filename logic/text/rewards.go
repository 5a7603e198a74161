package text

import "rensa/logic"

// RewardName is the name of a coat, a hat or a look of pieces.
func RewardName(reward logic.Reward) *Phrase {
	switch reward.Kind() {
	case logic.HatReward:
		return Hats[reward.Hat]
	case logic.PiecesReward:
		return PieceLooks[reward.Pieces]
	default:
		return EarnedCoat(reward.Character, reward.Coat)
	}
}

// Hats is indexed by logic.Hat, and PieceLooks by logic.PieceLook.
var (
	Hats = [logic.HatCount]*Phrase{
		New("hat.none"),
		New("hat.straw"),
		New("hat.party"),
		New("hat.bow"),
		New("hat.cap"),
		New("hat.flowers"),
		New("hat.headphones"),
		New("hat.pirate"),
		New("hat.chef"),
		New("hat.wizard"),
		New("hat.top"),
		New("hat.halo"),
		New("hat.crown"),
	}
	PieceLooks = [logic.PieceLookCount]*Phrase{
		New("piece_look.plain"),
		New("piece_look.candy"),
		New("piece_look.kitten"),
		New("piece_look.gem"),
		New("piece_look.starry"),
	}
)

// These are on the chip that shows the next reward.
var (
	NextReward    = New("reward.next")
	AllEarned     = New("reward.all_earned")
	AllEarnedNote = New("reward.all_earned_note")

	// RewardNeeds is indexed by rewards.Measure.
	RewardNeeds = [...]*Phrase{
		New("reward.need_stars", "count"),
		New("reward.need_belts", "count"),
		New("reward.need_bosses", "count"),
		New("reward.need_medals", "count"),
		New("reward.need_trophies", "count"),
		New("reward.need_matches", "count"),
	}
)
