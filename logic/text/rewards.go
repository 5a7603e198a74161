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
	NextReward    = New("reward.next", "have", "goal")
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

// These are the words of the wardrobe.
var (
	Wardrobe     = New("wardrobe.title")
	RewardsOwned = New("wardrobe.owned", "have", "all")
	CoatRail     = New("wardrobe.coats")
	HatRail      = New("wardrobe.hats")
	PiecesRail   = New("wardrobe.pieces")
	OwnCoat      = New("wardrobe.own_coat")

	// Measures is indexed by rewards.Measure.
	Measures = [...]*Phrase{
		New("measure.stars"),
		New("measure.belts"),
		New("measure.bosses"),
		New("measure.medals"),
		New("measure.trophies"),
		New("measure.matches"),
	}
)

// These are the words of the page that shows what somebody has just earned.
var (
	NewReward   = New("celebration.title")
	NewRewards  = New("celebration.several", "number")
	MoreRewards = New("celebration.more", "number")
	WearIt      = New("celebration.wear_it")
	WornBy      = New("celebration.worn_by", "character")
	Later       = New("celebration.later")
	LaterNote   = New("celebration.later_note")
)

// These are the words of a person's shelf.
var (
	Records        = New("shelf.records")
	GuestShelfNote = New("shelf.guest_note")
	ShelfTrophies  = New("shelf.trophies", "have")
	ShelfBelts     = New("shelf.belts", "have", "all")
	ShelfAdventure = New("shelf.adventure", "have", "all")
	ShelfBosses    = New("shelf.bosses", "have", "all")
	ShelfWins      = New("shelf.wins")
	ShelfChain     = New("shelf.chain")
	ShelfScore     = New("shelf.score")
)

// These are the words about belts.
var (
	// Belts names the belts, in the order of School's courses.
	Belts = [...]*Phrase{
		New("belt.white"),
		New("belt.yellow"),
		New("belt.orange"),
		New("belt.green"),
		New("belt.blue"),
		New("belt.purple"),
		New("belt.brown"),
		New("belt.black"),
		New("belt.sky"),
		New("belt.red"),
		New("belt.pink"),
		New("belt.teal"),
		New("belt.silver"),
		New("belt.gold"),
		New("belt.navy"),
	}
	BeltLeft   = New("belt.left", "count", "belt")
	BeltEarned = New("belt.earned", "belt")
)
