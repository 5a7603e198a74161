// Package cause names the reasons for which a round is lost. The review finds them, a person's record keeps them,
// and the school has something to practise for each.
package cause

import "slices"

// Kind is one reason for a loss. Its value is its name in the output of the command review, and in the people file.
type Kind string

// None is the kind of a round that was not lost, or whose loss cannot be explained.
const None Kind = ""

// All lists every kind but None.
func All() []Kind { return slices.Concat(puyoKinds, tetroKinds, modeKinds) }
