package tetrobot

// feature is one thing that counts for or against a line of play.
type feature int

const (
	// These features describe the stack.
	holes     feature = iota // empty cells under a filled one
	holedRows                // rows that have a hole
	cover                    // rows that lie over the two highest rows with a hole
	edges                    // changes between filled and empty along a row
	steps                    // rows of difference between neighbouring columns
	cliffs                   // the squares of the differences between neighbouring columns
	height                   // the height of the highest column
	danger                   // the square of the rows above safeHeight, with the garbage that is coming

	// These features describe the attack that the stack promises. The well is the stack's lowest column.
	readyRows  // rows that lack only the well, up to four
	wellAtWall // 1 if the well is an outer column
	wellByWall // 1 if the well is the second column from a wall, where no T-spin fits
	backToBack // 1 if the last clear was of four rows or a spin, so the next such earns a bonus
	bareSlot   // a slot for a T-spin that would clear no row
	singleSlot // a slot for a T-spin that would clear one row
	doubleSlot // a slot for a T-spin that would clear two rows
	tripleSlot // a slot for a T-spin that would clear three rows
	keptT      // 1 if a T is in the hold

	// These features describe what happens as a piece locks.
	cleared          // rows that the piece clears
	sent             // rows of attack
	burn             // 1 for a burn, which is a clear that is neither of four rows nor a spin
	burntLines       // the rows of a burn after the first
	brokenBackToBack // 1 if a burn ends back-to-back
	wastedT          // 1 for a T that makes no T-spin double or triple
	cancelled        // rows of incoming garbage that the piece cancels

	featureCount
)

// Weights says how much each feature counts.
type Weights [featureCount]int32

// plainWeights make the CPU keep its stack flat, and wait to clear four rows at once.
var plainWeights = Weights{
	holes: -300, holedRows: -150, cover: -20, edges: -12, steps: -18, cliffs: -6, height: -8, danger: -25,
	readyRows: 45, backToBack: 60, cleared: 20, sent: 110, burn: -110, burntLines: -110,
}

// ExpertWeights build for T-spins too. They come from the tune command.
func ExpertWeights() Weights {
	return Weights{
		holes: -247, holedRows: -109, cover: -27, edges: -22, steps: -25, cliffs: -13, height: -30, danger: -30,

		readyRows: 29, wellAtWall: -5, wellByWall: -31, backToBack: 105,
		bareSlot: 22, singleSlot: 144, doubleSlot: 318, tripleSlot: 434, keptT: 20,

		cleared: 8, sent: 166, burn: -92, burntLines: -38, brokenBackToBack: -65, wastedT: -135, cancelled: 12,
	}
}
