package logic

// Sight is what a scene of the story shows besides its stage and its speakers.
type Sight uint8

// The sights, in the order of the story. One that is an action plays as its line begins.
const (
	NoSight      Sight = iota
	Stars              // the real stars twinkle
	Theft              // a shadow draws the stars into its sack
	GarbageHeap        // garbage lies where the rain has left it
	HeldStar           // the rival holds a star
	GivenStar          // the rival hands the star over
	FoxFire            // the rival's double appears
	Sack               // the sack of stars stands by the rival
	Growing            // the rival grows into a giant
	Giant              // the rival is a giant
	BeatenGiant        // the giant has fallen, and gives the sack up
	Release            // the stars fly from the sack back into the sky
	PocketedStar       // under the stars, somebody holds the last one
	Sleep              // under the stars, somebody falls asleep
	SightCount
)

// HasGiant reports whether the rival is a giant in the sight.
func (s Sight) HasGiant() bool { return s == Growing || s == Giant || s == BeatenGiant }
