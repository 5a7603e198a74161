package tetrobot

// feature is one thing that counts for or against a line of play.
type feature int

const (
	// Of the stack.
	holes     feature = iota // empty cells under a filled one
	holedRows                // rows that have any
	cover                    // rows that lie over the two highest of those
	edges                    // changes between filled and empty along a row
	steps                    // rows of difference between neighbouring columns
	cliffs                   // the squares of those differences
	height
	danger // the square of the rows above safeHeight, with the garbage that is coming

	// Of what it promises.
	readyRows  // that lack only the well, up to four
	wellAtWall // the well's place
	wellByWall // in the second column, where no T-spin fits
	armed      // for back-to-back
	bareSlot   // a T-spin's, which would clear no row
	singleSlot
	doubleSlot
	tripleSlot
	keptT // in the hold

	// Of a lock.
	cleared // lines
	sent    // lines of attack
	burn    // a clear that is neither of four lines nor a spin
	burnt   // its lines after the first
	broken  // back-to-back, by such a clear
	wastedT // that makes no T-spin double or triple
	cancelled

	featureCount
)

// Weights says how much each feature counts.
type Weights [featureCount]int32

// plainWeights stack flat and wait for four lines.
var plainWeights = Weights{
	holes: -300, holedRows: -150, cover: -20, edges: -12, steps: -18, cliffs: -6, height: -8, danger: -25,
	readyRows: 45, armed: 60, cleared: 20, sent: 110, burn: -110, burnt: -110,
}

// ExpertWeights build for T-spins too. They come from the tune command.
func ExpertWeights() Weights {
	return Weights{
		-247, -109, -27, -22, -25, -13, -30, -30,
		29, -5, -31, 105, 22, 144, 318, 434, 20,
		8, 166, -92, -38, -65, -135, 12,
	}
}
