// Package puyo holds the rules of Rensa, the pair-dropping chain game.
//
// The player steers pairs of coloured blobs, called puyos, into a field. Four or more of one
// colour that touch will pop. Those above them then fall, and may pop in turn. Such a series is
// a chain, and each of its steps is a link. A chain sends the rival garbage: colourless puyos
// that vanish only when a group pops beside them.
//
// Under the fever rules some pieces have three or four puyos, and cancelling garbage leads to a fever, in which the
// player fires one ready-made chain after another. That is in fever.go.
//
// Start reading at Board.Step, which plays one tick. Control steers the piece, Field holds the
// cells, and Field.NextLink finds what pops. CPUs and puzzles search with Move, Heights and
// Field.Resolve, which plays a whole chain at once.
package puyo
