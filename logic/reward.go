package logic

import (
	"strconv"
	"strings"
)

// RewardKind says which part of an outfit a reward is.
type RewardKind uint8

// The kinds of reward.
const (
	CoatReward RewardKind = iota
	HatReward
	PiecesReward
)

// Reward is one part of an outfit that has to be earned. It is a coat of one character, a hat, or a look of pieces, and
// the fields of the other two kinds are zero.
type Reward struct {
	Character Character // whose coat it is
	Coat      Coat
	Hat       Hat
	Pieces    PieceLook
}

// Kind says which part of an outfit the reward is.
func (r Reward) Kind() RewardKind {
	switch {
	case r.Hat != NoHat:
		return HatReward
	case r.Pieces != PlainPieces:
		return PiecesReward
	}
	return CoatReward
}

// With returns the outfit with a reward in the place of its coat, its hat or its look of pieces.
func (o Outfit) With(r Reward) Outfit {
	switch r.Kind() {
	case CoatReward:
		o.Coat = r.Coat
	case HatReward:
		o.Hat = r.Hat
	case PiecesReward:
		o.Pieces = r.Pieces
	}
	return o
}

// EarnedCoats lists the coats that a character has to earn.
func EarnedCoats(who Character) (coats []Reward) {
	for coat := FirstEarnedCoat; coat < CoatCount; coat++ {
		coats = append(coats, Reward{Character: who, Coat: coat})
	}
	return coats
}

// AllRewards lists the coats of each character, then the hats, and then the looks of pieces.
func AllRewards() (all []Reward) {
	for who := Mofu; who <= Gekka; who++ {
		all = append(all, EarnedCoats(who)...)
	}
	for hat := NoHat + 1; hat < HatCount; hat++ {
		all = append(all, Reward{Hat: hat})
	}
	for look := PlainPieces + 1; look < PieceLookCount; look++ {
		all = append(all, Reward{Pieces: look})
	}
	return all
}

// String spells the reward as stored files do: "coat/keko/1", "hat/straw" or "pieces/candy".
func (r Reward) String() string {
	switch r.Kind() {
	case HatReward:
		return "hat/" + HatNames[r.Hat]
	case PiecesReward:
		return "pieces/" + PieceLookNames[r.Pieces]
	default:
		number := int(r.Coat) - int(FirstEarnedCoat) + 1
		return "coat/" + CharacterNames[r.Character] + "/" + strconv.Itoa(number)
	}
}

// MarshalText implements encoding.TextMarshaler.
func (r Reward) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Reward) UnmarshalText(name []byte) error {
	for _, reward := range AllRewards() {
		if strings.EqualFold(reward.String(), string(name)) {
			*r = reward
			return nil
		}
	}
	return Errorf("wardrobe.unknown", "unknown reward %q: use a name such as coat/keko/1, hat/straw or pieces/candy", name)
}
