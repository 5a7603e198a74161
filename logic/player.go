package logic

// View is what a player looks at before choosing buttons.
type View struct {
	// Rival is the one rival whom the player watches, and is nil in a solo game. Where there are
	// several, it can be another in the next tick.
	Own, Rival           Board
	OwnTray, RivalTray   Tray
	OwnShare, RivalShare Share

	// The first BystanderCount of Bystanders are the other boards that are still in the round.
	Bystanders     [MaxSeats - 2]Bystander
	BystanderCount int

	Swap SwapView // the zero value in any game but Swap

	Deadline Deadline // nil unless a person waits for this tick
	Hurry    bool     // people wait for the round's result, so a CPU that thinks long should think less
}

// SwapView is the timers that a player of Swap sees.
type SwapView struct {
	TicksLeft  int32 // until the boards change places
	ComboTicks int32 // the time left in which a clear raises the player's swap combo, or 0
}

// Bystander is a board that a player sees but does not watch: a mate's, or a further rival's.
type Bystander struct {
	Board Board
	Tray  Tray
	Share Share

	// These members say whether its attacks go to the view's own board, and to the watched rival.
	HitsOwn, HitsRival bool
}

// Deadline tells a CPU when more thought would hold up a person's board.
type Deadline interface {
	Passed() bool
}

// Late reports whether there is a deadline and it has passed.
func Late(d Deadline) bool { return d != nil && d.Passed() }

// Player is the one entrance for input: a person, a CPU or a recording. It is
// asked once a tick, before the boards step, and never changes what it views.
type Player interface {
	Buttons(View) Pad
}
