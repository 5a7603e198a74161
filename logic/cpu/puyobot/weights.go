package puyobot

// feature is one thing that counts for or against a field.
type feature int

const (
	// These features describe the chain that a trigger starts, and the trigger itself.
	links         feature = iota
	linksSquared          // the square of the links, divided by 8
	surplus               // the puyos that the chain pops beyond four a link
	oneKey                // 1 if the trigger needs one more puyo
	twoKeys               // 1 if the trigger needs two more puyos
	threeKeys             // 1 if the trigger needs three more puyos
	triggerHeight         // the height of the trigger's column
	// triggerOffCentre is the trigger's distance from the column where pairs appear.
	triggerOffCentre
	cramped     // the rows by which the trigger's keys would rise above the tenth
	levelBeside // the columns next to the trigger that are no higher
	lowerBeside // the columns next to the trigger that are lower

	// These features describe the puyos that a trigger's chain leaves, from which later links can be built.
	restTwos   // groups of two
	restThrees // groups of three
	restGapped // puyos with another colour between them and their own colour above
	restHeight // puyos above the fourth row

	// These features describe the field as it stands.
	twos   // groups of two
	threes // groups of three
	slope0 // not a weight: how far above the mean column 0 should stand, in hundredths of a row
	slope1
	slope2
	slope3
	slope4
	slope5
	offSlope     // the squared distances of the columns from slope0 to slope5, divided by 4
	well         // the depth of columns that are below both neighbours
	wallWell     // the depth of the outer columns below their neighbours
	peak         // the height of columns that are above both neighbours
	unreachable  // empty cells behind a full column
	choked       // the rows by which the columns that can lose the round rise above the eighth
	garbageCells // garbage in the field
	inForm       // how well the field fits a character's form

	// These features describe the moves that led to the field.
	delay // ticks that were lost, as when a pair splits
	spent // puyos that were popped

	featureCount
)

// Tunable is how many of the weights, counted from the first, a Trial can measure.
// The rest are for garbage, forms and time, and a Trial has none of those.
const Tunable = int(garbageCells)

// Weights says how much each feature counts.
type Weights [featureCount]int32

// DefaultWeights are the weights with which the CPU plays. The tunable ones started
// from the tune command; the rest were picked by matches of the CPU against itself.
func DefaultWeights() Weights {
	return Weights{
		links: 2193, linksSquared: 78, surplus: 150, oneKey: -450, twoKeys: -380, threeKeys: -610,
		triggerHeight: 884, triggerOffCentre: 80, cramped: -94, levelBeside: 80, lowerBeside: 154,

		restTwos: 303, restThrees: 790, restGapped: -135, restHeight: -176,

		twos: 125, threes: 250,
		slope0: 860, slope1: -16, slope2: -22, slope3: -184, slope4: -215, slope5: -82,
		offSlope: -215, well: -350, wallWell: -350, peak: -296, unreachable: -120, choked: -225,
		garbageCells: -650, inForm: 1200,

		delay: -20, spent: -80,
	}
}
