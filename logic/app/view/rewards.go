package view

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/rewards"
)

// Prize is a reward as somebody would wear it, with what it needs.
type Prize struct {
	Reward logic.Reward
	Name   string
	// Wearer and Outfit picture the reward. They are the person's own, with the reward put on.
	Wearer logic.Character
	Outfit logic.Outfit

	Need       string // says what earns it, such as "Earn 10 stars"
	Measure    rewards.Measure
	Have, Goal int // the count so far, and the count that earns it
}

// NextReward is the nearest reward that somebody has yet to earn.
type NextReward struct {
	Prize
	Heading   string // says that it is next, with the count so far
	AllEarned bool   // nothing is left, and the prize has only a wearer and an outfit
}

// Mirror is the left part of the shelf and of the wardrobe: somebody's dressed character, above their next reward.
type Mirror struct {
	Name      string
	Character logic.Character
	Outfit    logic.Outfit
	Owned     string // counts the rewards that they have
	Next      NextReward
}

// Wardrobe is the page on which somebody dresses their character. Each of its hangers pictures the item of the same
// index.
type Wardrobe struct {
	Mirror
	Hangers []Hanger
	Rails   []menu.Caption // a panel with a heading for each kind of hanger
}

// HangerKind says what a Hanger shows.
type HangerKind uint8

// These are the kinds of hanger.
const (
	CharacterHanger HangerKind = iota
	CoatHanger
	HatHanger
	PiecesHanger
)

// Hanger is one choice in a wardrobe. Its prize says what it needs only while it is locked.
type Hanger struct {
	Prize
	Kind   HangerKind
	Worn   bool
	Locked bool
}

// Shelf is the page of all that somebody has won.
type Shelf struct {
	Mirror
	Counts   rewards.Counts
	Belts    []rewards.Belt
	DojoBelt int // the highest of the Dojo's belts, counted from 1, or 0 for none
	Rivals   [CastTiles]ShelfRival
	Plaques  []Plaque

	// These head the rows, each with its count.
	TrophyTitle, BeltTitle, AdventureTitle, BossTitle string
}

// ShelfRival is how somebody has done against one of the cast.
type ShelfRival struct {
	Who    logic.Character
	Stars  int // in the adventure; 0 until the rival has been beaten
	Medals int // against the giant: 1 for easy, 2 for normal and 3 for hard
}

// PlaqueKind says which record a Plaque shows.
type PlaqueKind uint8

// These are the kinds of plaque.
const (
	StarsPlaque PlaqueKind = iota
	WinsPlaque
	ChainPlaque
	ScorePlaque
)

// Plaque is one of somebody's records.
type Plaque struct {
	Kind         PlaqueKind
	Label, Value string
}

// Celebration is the page that shows somebody what they have just earned.
type Celebration struct {
	Name   string // whose it is
	Wearer logic.Character
	Outfit logic.Outfit
	// Prizes has the first few of the new rewards, and More counts the rest in words.
	Prizes []Prize
	More   string
	Next   NextReward
}

// IsContent implements menu.Content.
func (*Wardrobe) IsContent() {}

// IsContent implements menu.Content.
func (*Shelf) IsContent() {}

// IsContent implements menu.Content.
func (*Celebration) IsContent() {}
