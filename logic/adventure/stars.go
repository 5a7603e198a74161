package adventure

import "math/bits"

// StarsPerRival is the number of goals that each rival has. Each goal earns one star.
const StarsPerRival = 3

// MostStars is the number of stars that the whole adventure has.
const MostStars = Length * StarsPerRival

// Stars is a set of one rival's goals. It has a bit for each, and the lowest bit is for the win.
type Stars uint8

// These are the sets that have names.
const (
	WinStar  Stars = 1
	AllStars Stars = 1<<StarsPerRival - 1
)

// Has reports whether the set has the star of a goal, counted from 0.
func (s Stars) Has(goal int) bool { return s&(1<<goal) != 0 }

// With returns the set with the star of a goal added.
func (s Stars) With(goal int) Stars { return s | 1<<goal }

// Count is the number of stars in the set.
func (s Stars) Count() int { return bits.OnesCount8(uint8(s)) }
