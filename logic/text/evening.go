package text

// These are the words of an evening, which is a small tournament at one computer.
var (
	TakeTurns = New("evening.take_turns")
	Format    = New("evening.format")
	Formats   = [...]*Phrase{
		New("evening.formats.winner_stays"),
		New("evening.formats.round_robin"),
		New("evening.formats.knockout"),
	}
	FormatNotes = [...]*Phrase{
		New("evening.format_note.winner_stays", "count"),
		New("evening.format_note.round_robin"),
		New("turns.pairs_note.knockout"),
	}
	WinsToEnd     = New("evening.wins_to_end")
	JoinOrLeave   = New("evening.join_or_leave")
	AddSomebody   = New("evening.add_somebody")
	Leave         = New("evening.leave")
	CannotJoin    = New("evening.cannot_join", "explanation")
	NextUp        = New("evening.next_up")
	Champion      = New("evening.champion")
	NewEvening    = New("evening.new_evening")
	UndoResult    = New("evening.undo_result")
	UndoQuestion  = New("evening.undo_question")
	Beat          = New("evening.beat", "winner", "loser")
	EveningWaits  = New("evening.evening_waits")
	EveningGoesOn = New("turns.goes_on")
)

// These are the words of an evening's rules and of its matches of three and four.
var (
	// GroupFormatNotes are FormatNotes for more than two at a time.
	GroupFormatNotes = [...]*Phrase{
		New("turns.group_note.winner_stays", "count"),
		New("turns.group_note.round_robin", "count"),
		New("turns.group_note.knockout"),
	}
	AtATime     = New("turns.at_a_time")
	OwnGames    = New("turns.own_games")
	GameForAll  = New("turns.game_for_all_note")
	FinalUp     = New("turns.final")
	HeatUp      = New("turns.heat", "count")
	PlayOffUp   = New("turns.play_off", "count")
	FillsIn     = New("turns.fills_in")
	FillsInNote = New("turns.fills_in_note")
	CameFirst   = New("turns.came_first", "winner")
)

// These are the words of an evening's entrants.
var (
	MoreEntrants = New("turns.more_entrants", "count")
	HowToEnter   = New("turns.how_to_enter")
	PressToEnter = New("turns.press_to_enter")
	SharesDevice = New("turns.shares_device")
	EntrantNote  = New("turns.entrant_note")
	CPUEntrant   = New("turns.cpu_entrant")
)

// These are the words of the question to an entrant who leaves and could not come back.
var (
	LeaveEveningQuestion = New("turns.leave_question")
	LeaveForGood         = New("turns.leave_for_good", "name")
)

// These are the words that lead on from a match, and those of an evening's end.
var (
	ToTheNextMatch = New("turns.next_match")
	EndEvening     = New("turns.end_evening")
	EndQuestion    = New("turns.end_question")
	EndExplained   = New("turns.end_explained")
	PlayOnAfterEnd = New("turns.play_on")
	ToTheTrophy    = New("turns.to_the_trophy")
	JointChampions = New("turns.joint_champions")
	TrophyCount    = New("turns.trophy_count", "name", "count")
	EveningWins    = New("turns.wins", "count")
	EveningPoints  = New("turns.points", "count")
)
