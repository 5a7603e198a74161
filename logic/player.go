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

	Swap  SwapView  // the zero value in any game but Swap
	Fight FightView // the zero value in any mode but a boss fight

	Deadline Deadline // nil unless a person waits for this tick
	Hurry    bool     // people wait for the round's result, so a CPU that thinks long should think less
}

// SwapView is the timers that a player of Swap sees.
type SwapView struct {
	TicksLeft  int32 // until the boards change places
	ComboTicks int32 // the time left in which a clear raises the player's swap combo, or 0
}

// FightView is what a player sees of a boss fight.
type FightView struct {
	On    bool
	Still bool     // the board cannot be played, because a burst is beginning or ending
	Task  TaskView // the zero value unless a task is shown that the player has yet to do

	// These members say which trick hinders the player.
	NoPreviews bool
	NoTurning  bool
	Mirrored   bool // left and right are exchanged
	Hidden     bool // much of the field cannot be seen
}

// TaskView is what is left to do of the task that stops a giant's move. Whatever the task does not ask for is 0.
type TaskView struct {
	TicksLeft int32
	Pieces    int32 // to place
	Colour    uint8 // to pop in Rensa
	Puyos     int32 // to pop in Rensa
	Links     int32 // of a chain in Rensa
	Lines     int32 // to clear in Blocks
}

// Shown reports whether there is a task.
func (t *TaskView) Shown() bool { return t.TicksLeft > 0 }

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
