package cause

// These are the reasons for losing at Blocks.
const (
	LeftHoles     Kind = "left_holes"     // pieces covered empty cells, so that rows could not be cleared
	WastedWell    Kind = "wasted_well"    // a well that was ready for four rows was covered, or spent on fewer
	MissedSpin    Kind = "missed_spin"    // a T-spin stood ready, and the T went elsewhere
	MissedCancel  Kind = "missed_cancel"  // garbage rose that a clear would have cancelled
	StackedSlowly Kind = "stacked_slowly" // the rival had placed many more pieces in the same time
	SmallClears   Kind = "small_clears"   // the lines were cleared so few at a time that they sent little
	StackedHigh   Kind = "stacked_high"   // the stack stood too high to take an attack
	DugSlowly     Kind = "dug_slowly"     // garbage stayed under the stack until more came
	BlockedEntry  Kind = "blocked_entry"  // a move left no room for the next piece, and another would have
)

var tetroKinds = []Kind{
	LeftHoles, WastedWell, MissedSpin, MissedCancel, StackedSlowly, SmallClears, StackedHigh, DugSlowly, BlockedEntry,
}
