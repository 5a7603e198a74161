// Package drill holds the rules of the digging game: a digger works down a shaft
// of blocks that wobble, fall, stick to their colour and vanish in chains, while
// the air runs out.
//
// Start reading at Board.Step. The digger's moves are in digger.go and drilling.go, and
// the blocks' in falling.go. Blocks move only on a beat, which comes once in FallTicks.
// An X block takes several hits and costs air, and a capsule refills the air.
//
// # Drawing
//
// Columns count from the left and rows downward. Row 0 is empty, the blocks fill
// the rows below it, and Floor fills every row below those. In units of one cell,
// and reading each Progress as Done/Total, nothing jumps between ticks if
//
//   - the cell (x, y) is drawn at row Origin() + y, plus Fall() if it is Falling;
//   - the digger is drawn at From + (At-From)*Progress, with Origin() added to the
//     row, whatever its Action;
//   - an event is placed at row Origin() + Y, with Origin read after the Step.
//
// A Falling block is on its way out of its cell, so it overlaps a digger in the
// cell below before it crushes; squeeze the digger into the room that is left.
// Shake Wobbling cells in time with Clock, so that a group moves as one.
//
// When the floor is drilled, its top row becomes row 0 of the next stage. In that
// tick Origin grows, the old blocks are gone, the nearest with a shatter event,
// and the new ones stand where the rest of the floor was. Fade the floor out over
// them during the StageClear phase.
//
// A shatter, pop, wobble, land or drill event has the Kind of its blocks as Colour.
package drill
