package puyobot

// feature is one thing that counts for or against a field.
type feature int

const (
	// Of the chain that the best trigger starts.
	links        feature = iota
	linksSquared         // in eighths
	surplus              // puyos beyond four a link
	oneKey               // puyos that the trigger needs
	twoKeys
	threeKeys
	triggerHeight
	triggerOffCentre // columns from where pairs appear
	cramped          // rows by which the trigger comes near the top
	levelBeside      // columns beside it that are no higher
	lowerBeside      // those of them that are lower

	// Of what that chain leaves, which is where its tail can grow.
	restTwos
	restThrees
	restGapped
	restHeight // puyos above the fourth row

	// Of the field as it stands.
	twos
	threes
	slope0 // not a weight: the best height of each column against the mean, in 1/100 rows
	slope1
	slope2
	slope3
	slope4
	slope5
	offSlope    // squared rows away from those heights, in quarters
	well        // depth of columns below both neighbours
	wallWell    // the same beside a wall
	peak        // height of columns above both neighbours
	unreachable // empty cells behind a full column
	choked      // rows by which the spawn column comes near the top
	garbageCells
	inForm // puyos, for a character that has one

	// Of the moves that led to it.
	delay // ticks, as while the halves of a pair come apart
	spent // puyos popped

	featureCount
)

// Tunable is how many of the weights, from the first, a Trial can measure. The
// rest are for garbage, forms and time, of which it has none.
const Tunable = int(garbageCells)

// Weights says how much each feature counts.
type Weights [featureCount]int32

// DefaultWeights are the weights with which the CPU plays. The tunable ones started
// from the tune command; the rest were picked by matches of the CPU against itself.
func DefaultWeights() Weights {
	return Weights{
		2193, 78, 150, -450, -380, -610, 884, 80, -94, 80, 154,
		303, 790, -135, -176,
		125, 250, 860, -16, -22, -184, -215, -82, -215, -350, -350, -296, -120, -225,
		-650, 1200, -20, -80,
	}
}
