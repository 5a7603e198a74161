package adventure

// Twist is what sets the match against one rival apart from the others.
type Twist uint8

// The twists.
const (
	Plain      Twist = iota // a gentle first match
	Washout                 // the rain has washed garbage onto every board
	Fever                   // Rensa is played by the rules of Fever
	DrillRace               // everybody races down a shaft of Drill
	Swap                    // everybody plays Rensa and Blocks in turn
	Double                  // the rival brings a fox-fire double
	Exam                    // small attacks send nothing
	Showdown                // a duel, after which the rival is fought as a giant
	TwistCount              // the number of twists
)

// twists has the twist of each step.
var twists = [Length]Twist{Plain, Washout, Fever, DrillRace, Swap, Double, Exam, Showdown}

// Twist is what sets the step's match apart.
func (s Step) Twist() Twist { return twists[s] }
