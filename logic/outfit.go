package logic

// Outfit is how a player has dressed their character and their pieces. It only decorates. The zero value is the
// character as it comes.
type Outfit struct {
	Coat   Coat
	Hat    Hat
	Pieces PieceLook
}

// Coat is one of the sets of colours that a character can have.
type Coat uint8

// A character has its own coat, three spare ones that tell several seats with that character apart, and three to earn.
const (
	OwnCoat         Coat = 0
	FirstEarnedCoat Coat = MaxSeats
	CoatCount            = FirstEarnedCoat + 3
)

// Hat is something that any character can wear on its head.
type Hat uint8

// The hats.
const (
	NoHat Hat = iota
	StrawHat
	PartyHat
	Bow
	Cap
	FlowerCrown
	Headphones
	PirateHat
	ChefHat
	WizardHat
	TopHat
	Halo
	GoldCrown
	HatCount
)

// HatNames spell the hats in stored files.
var HatNames = [HatCount]string{
	"none", "straw", "party", "bow", "cap", "flowers", "headphones", "pirate", "chef", "wizard", "top", "halo", "crown",
}

// PieceLook is a way to draw puyos and the tiles of Blocks. Every look keeps their colours.
type PieceLook uint8

// The looks of pieces.
const (
	PlainPieces PieceLook = iota
	CandyPieces
	KittenPieces
	GemPieces
	StarryPieces
	PieceLookCount
)

// PieceLookNames spell the looks of pieces in stored files.
var PieceLookNames = [PieceLookCount]string{"plain", "candy", "kitten", "gem", "starry"}

// Outfits dresses the characters of the seats so that no two look alike. A seat gets the outfit that it wants, but in a
// spare coat if an earlier seat has the same character in the same coat.
func Outfits(cast [MaxSeats]Character, wanted [MaxSeats]Outfit) [MaxSeats]Outfit {
	outfits := wanted
	isTaken := func(seat int) bool {
		for earlier := range seat {
			if cast[earlier] == cast[seat] && outfits[earlier].Coat == outfits[seat].Coat {
				return true
			}
		}
		return false
	}

	for seat := range outfits {
		for spare := OwnCoat; isTaken(seat); spare++ {
			outfits[seat].Coat = spare
		}
	}
	return outfits
}
