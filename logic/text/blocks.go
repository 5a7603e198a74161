package text

// These are the words of the screen that sets how the pieces of Blocks answer to the controls.
var (
	HalfTurn     = New("handling.half_turn")
	HalfTurnNote = New("handling.half_turn_note")
	Handling     = New("handling.title")
	HandlingOf   = New("handling.heading")
	OwnHandling  = New("handling.own")
	Instant      = New("handling.instant")
	TryIt        = New("handling.try_it")
	StopTrying   = New("handling.stop_trying", "button")

	RepeatPause   = New("handling.repeat_pause")
	Recharge      = New("handling.recharge")
	DropGuard     = New("handling.drop_guard")
	LateDropGuard = New("handling.late_drop_guard")
	EarlyTurn     = New("handling.early_turn")
	EarlyHold     = New("handling.early_hold")
	EarlyNames    = [...]*Phrase{
		New("handling.early.pressed"),
		New("handling.early.held"),
		New("handling.early.never"),
	}

	// HandlingNotes explain the items of the screen for handling in Blocks, in the order of those items.
	HandlingNotes = [...]*Phrase{
		New("handling.note.delay"),
		New("handling.note.interval"),
		New("handling.note.soft_drop"),
		New("handling.note.pause"),
		New("handling.note.recharge"),
		New("handling.note.drop_guard"),
		New("handling.note.late_drop_guard"),
		New("handling.note.early_turn"),
		New("handling.note.early_hold"),
	}
)

// These name the statistics of a game of Blocks.
var (
	PiecesPerSecond = New("blocks_figures.pieces_per_second")
	KeysPerPiece    = New("blocks_figures.keys_per_piece")
	Faults          = New("blocks_figures.faults")
	Split           = New("blocks_figures.split")
	APM             = New("blocks_figures.apm")
	StatAttack      = New("blocks_figures.attack_per_minute")
	TimeUp          = New("blocks_figures.time_up")
	Progress        = New("blocks_figures.progress")
	ProgressOf      = New("blocks_figures.progress_of", "name", "game")
	NoProgress      = New("blocks_figures.no_progress", "game")
	LastAndBest     = New("blocks_figures.last_and_best", "last", "best")
)

// These are the words of training in Blocks.
var (
	SamePieces  = New("blocks_training.same_pieces")
	NewPieces   = New("blocks_training.new_pieces")
	EditPieces  = New("blocks_training.edit_pieces")
	PiecesNote  = New("blocks_training.pieces_note")
	CopyFumen   = New("blocks_training.copy_fumen")
	CopyPages   = New("blocks_training.copy_pages")
	PasteFumen  = New("blocks_training.paste_fumen")
	FumenCopied = New("blocks_training.fumen_copied")
	ShowOpener  = New("blocks_training.show_opener")
	Openers     = [...]*Phrase{
		None,
		New("blocks_training.opener.tki"),
		New("blocks_training.opener.perfect_clear"),
		New("blocks_training.opener.dt_cannon"),
	}
	FinesseDrill = New("blocks_training.finesse_drill")
	EndDrill     = New("blocks_training.end_drill")
	DrillTask    = New("blocks_training.drill_task")
	DrillAgain   = New("blocks_training.drill_again")
	Streak       = New("blocks_training.streak")
	FullRows     = New("blocks_training.full_rows")
	ClearRows    = New("blocks_training.clear_rows")
	HoldFirst    = New("blocks_training.hold_first")

	// FinesseKeys name the presses of the shortest way to place a piece, in the order of tetro.Key.
	FinesseKeys = [...]*Phrase{
		New("blocks_training.press.hold_left"),
		New("blocks_training.press.hold_right"),
		New("blocks_training.press.tap_left"),
		New("blocks_training.press.tap_right"),
		Clockwise,
		Anticlockwise,
		HalfTurn,
	}
)
