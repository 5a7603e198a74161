package text

// These are the words of "Watch me", in which Fuku, the teacher, plays a lesson himself.
var (
	Watch    = New("watch.watch")
	Watching = New("watch.watching")
	WatchMe  = New("watch.watch_me", "hint")
	YourTurn = New("watch.your_turn")
)

// These are the goals, hints and slips of the lessons that lead to the Dojo, and of Blocks under attack.
var (
	GoalInTime = New("goal.in_time", "goal", "count")
	GoalKeep   = New("goal.keep", "garbage", "links")
	AimCancel  = New("goal.cancel", "count")

	TakenBack = New("fuku.taken_back", "count", "hint")
	HintFire  = New("fuku.hint_fire")
	// HintOnGhosts is indexed by the number of a pair's puyos that belong on ghosts.
	HintOnGhosts = [...]*Phrase{
		New("fuku.on_ghosts.neither"),
		New("fuku.on_ghosts.half"),
		New("fuku.on_ghosts.both"),
	}

	SlipJoins       = New("fuku.slip.joins")
	SlipBuried      = New("fuku.slip.buried")
	SlipCut         = New("fuku.slip.cut")
	SlipBlocked     = New("fuku.slip.blocked")
	SlipSpent       = New("fuku.slip.spent", "links")
	SlipOutOfTime   = New("fuku.slip.out_of_time")
	SlipUncancelled = New("fuku.slip.uncancelled", "cancelled", "count")
)

// These are the words around a rival's board in a lesson, and of the menu of a puzzle.
var (
	RivalBoard   = New("classroom.rival")
	RivalHolds   = New("classroom.rival_holds", "count")
	RivalFires   = New("classroom.rival_fires", "count")
	RivalHasNone = New("classroom.rival_has_none")
	SkipPuzzle   = New("classroom.skip_puzzle")
)

// HelpPage names a page of "How to play" as something to practise.
var HelpPage = New("classroom.help_page", "title")

// These are the words of training's ghosts.
var (
	OwnForm        = New("training.own_form")
	MirrorForm     = New("training.mirror_form")
	KeepAsForm     = New("training.keep_as_form")
	KeepAsFormNote = New("training.keep_as_form_note")
	FormKept       = New("training.form_kept")
	FormNotKept    = New("training.form_not_kept", "problem")
	ReplaceForm    = New("training.replace_form")
)
