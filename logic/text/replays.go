package text

// These are the words of the list of replays and of their viewer.
var (
	NoReplays   = New("replays.no_replays")
	ReplaysNote = New("replays.replays_note")
	Against     = New("replays.against", "left", "right")
	Keep        = New("replays.keep")
	Kept        = New("replays.kept")
	Unreadable  = New("replays.unreadable")
	Replay      = New("replays.replay")
	PlayPause   = New("replays.play_pause")
	Seek        = New("replays.seek")
	StepTick    = New("replays.step_frame")
	StepPiece   = New("replays.step_piece")
	StepSecond  = New("replays.step_second")
	Still       = New("replays.still")
	Speed       = New("replays.speed")
	Round       = New("replays.round")
	TakeOver    = New("replays.take_over", "name")
	OnSide      = [...]*Phrase{
		New("replays.on_side.left", "name"),
		New("replays.on_side.right", "name"),
	}
	OtherBoard   = New("replays.other_board")
	StopWatching = New("replays.stop_watching")
)

// These are the words of a row in the list of replays, of its folder, and of a replay that is dropped on the window.
var (
	WonBy            = New("replays.won_by", "name")
	Drawn            = New("replays.drawn")
	LeftUnfinished   = New("replays.unfinished")
	PointsScored     = New("replays.points", "count")
	BestOfKind       = New("replays.best", "kind", "length")
	ResultAndChain   = New("replays.result_and_chain", "result", "chain")
	ReplayFolderNote = New("replays.folder_note")
	CannotOpenReplay = New("replays.cannot_open", "problem")
	DroppedWhileBusy = New("replays.dropped_while_busy")
)
