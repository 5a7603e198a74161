package text

// Goals has the two wordings of each kind of goal that counts something, in the order of their kinds.
var Goals = [...]struct{ Exactly, AtLeast *Phrase }{
	{New("goal.chain.exactly", "count"), New("goal.chain.at_least", "count")},
	{New("goal.colours_at_once.exactly", "count"), New("goal.colours_at_once.at_least", "count")},
	{New("goal.puyos_at_once.exactly", "count", "puyos"), New("goal.puyos_at_once.at_least", "count", "puyos")},
	{New("goal.groups_at_once.exactly", "count", "puyos"), New("goal.groups_at_once.at_least", "count", "puyos")},
	{New("goal.group_size.exactly", "count", "puyos"), New("goal.group_size.at_least", "count", "puyos")},
	{New("goal.colours_in_all.exactly", "count"), New("goal.colours_in_all.at_least", "count")},
	{New("goal.puyos_in_all.exactly", "count", "puyos"), New("goal.puyos_in_all.at_least", "count", "puyos")},
	{New("goal.garbage.exactly", "count"), New("goal.garbage.at_least", "count")},
}

// These are the other words of goals. Targets, Counted and GoalClear are in the order of puzzle.Targets.
var (
	Targets = [...]*Phrase{
		New("goal.target.anything"),
		New("goal.target.red"),
		New("goal.target.green"),
		New("goal.target.blue"),
		New("goal.target.yellow"),
		New("goal.target.purple"),
		New("goal.target.garbage"),
		New("goal.target.any_colour"),
	}
	Counted = [...]*Phrase{
		New("goal.counted.anything"),
		New("goal.counted.red"),
		New("goal.counted.green"),
		New("goal.counted.blue"),
		New("goal.counted.yellow"),
		New("goal.counted.purple"),
		New("goal.counted.garbage"),
		New("goal.counted.any_colour"),
	}
	GoalClear = [...]*Phrase{
		New("goal.clear.anything"),
		New("goal.clear.red"),
		New("goal.clear.green"),
		New("goal.clear.blue"),
		New("goal.clear.yellow"),
		New("goal.clear.purple"),
		New("goal.clear.garbage"),
		New("goal.clear.any_colour"),
	}
	GoalBoth  = New("goal.both", "first", "second")
	GoalForm  = New("goal.form")
	GoalPop   = New("goal.pop")
	AimLine   = New("goal.line")
	AimLines  = New("goal.lines", "count")
	AimAtOnce = New("goal.lines_at_once", "count")
	AimSpin   = New("goal.t_spin", "count")
	AimCombo  = New("goal.combo", "count")
	AimFlat   = New("goal.flat")
)

// These are what Fuku, the teacher, says in any lesson or puzzle. Each lesson's own words are declared in package
// school.
var (
	PuzzleIdea = New("fuku.puzzle_idea")
	Solved     = [...]*Phrase{
		New("fuku.solved.one_star"),
		New("fuku.solved.two_stars"),
		New("fuku.solved.three_stars"),
	}
	PopsNow        = New("fuku.pops_now", "colour")
	PopsLater      = New("fuku.pops_later", "colour", "move")
	NothingNeedPop = New("fuku.nothing_need_pop")
	HintColumns    = New("fuku.hint_columns")
	HintGhost      = New("fuku.hint_ghost")
	Thinking       = New("fuku.thinking")
	NoAnswer       = New("fuku.no_answer")
	TooDeep        = New("fuku.too_deep")

	SlipTopOut    = New("fuku.slip.top_out")
	SlipOffForm   = New("fuku.slip.off_form")
	SlipEarly     = New("fuku.slip.early")
	SlipGhostLeft = New("fuku.slip.ghost_left")
	SlipDeadEnd   = New("fuku.slip.dead_end")
	SlipNoPop     = New("fuku.slip.no_pop")
	SlipOnePop    = New("fuku.slip.one_pop")
	SlipLinks     = New("fuku.slip.links", "count", "goal")
	SlipWeak      = New("fuku.slip.weak", "count", "goal")
	SlipColours   = New("fuku.slip.colours", "count")
	SlipLeft      = New("fuku.slip.left", "count")
	SlipGoal      = New("fuku.slip.goal")
	SlipHole      = New("fuku.slip.hole")
	SlipCombo     = New("fuku.slip.combo")
	SlipNoSpin    = New("fuku.slip.no_spin")
	SlipLines     = New("fuku.slip.lines", "cleared", "count")
)

// These are the words of the screens of the school and the puzzles.
var (
	School               = New("school.school")
	Puzzles              = New("school.puzzles")
	Offer                = New("school.offer")
	FirstLesson          = New("school.first_lesson")
	LessonTitle          = New("school.lesson_title", "number", "title")
	PuzzleTitle          = New("school.puzzle_title", "set", "number")
	PairCount            = New("school.pair_count", "count")
	Difficulty           = New("school.difficulty", "grade", "pairs")
	Pupil                = New("school.pupil")
	Daily                = New("school.daily")
	DailyTitle           = New("school.daily_title", "date")
	ReplaceDraftQuestion = New("school.replace_draft_question")
	ReplaceDraftNote     = New("school.replace_draft_note")
	PastePuzzle          = New("school.paste_puzzle")
	OthersPuzzle         = New("school.shared_puzzle")
	CopyPuzzle           = New("school.copy_puzzle")
	TryAgain             = New("school.try_again")
	GoOn                 = New("school.go_on")
	BackToList           = New("school.back_to_list")

	MakePuzzle = New("school.make_puzzle")
	OwnPuzzle  = New("school.own_puzzle")
	Pairs      = New("school.pairs")
	GoalKind   = New("school.goal_kind")
	GoalKinds  = [...]*Phrase{
		New("school.goal_kinds.clear"),
		New("school.goal_kinds.chain"),
		New("school.goal_kinds.colours_at_once"),
		New("school.goal_kinds.puyos_at_once"),
		New("school.goal_kinds.groups_at_once"),
		New("school.goal_kinds.group_size"),
		New("school.goal_kinds.colours_in_all"),
		New("school.goal_kinds.puyos_in_all"),
	}
	GoalNumber    = New("school.goal_number")
	GoalAtLeast   = New("school.goal_at_least")
	GoalOf        = New("school.goal_of")
	GoalGone      = New("school.goal_gone")
	TryPuzzle     = New("school.try_puzzle")
	Checking      = New("school.checking")
	NoSolution    = New("school.no_solution")
	Solutions     = New("school.solutions", "count")
	ManySolutions = New("school.many_solutions", "count")
	Unchecked     = New("school.unchecked")
)
