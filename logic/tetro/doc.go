// Package tetro holds the rules of Blocks, the line-clearing game.
//
// Start reading at Board.Step, which plays one tick. It turns the buttons into a Move
// (controls.go), has a Motion apply that to the falling piece (fall.go and motion.go), and,
// when the piece locks, has Scoring say what the lines that it clears are worth (lock.go).
//
// Columns count from the left wall and rows from the floor, both from 0.
package tetro
