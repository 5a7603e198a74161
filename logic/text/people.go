package text

// These are the words of the pages about saved people.
var (
	People         = New("people.people")
	PeopleNote     = New("people.people_note")
	NewPerson      = New("people.new_person")
	Guest          = New("people.guest")
	WhoPlays       = New("people.who_plays")
	NameTagNote    = New("people.name_tag_note")
	WinsLosses     = New("people.wins_losses", "wins", "losses")
	Won            = New("people.won")
	Lost           = New("people.lost")
	HeadToHead     = New("people.head_to_head")
	NoMatches      = New("people.no_matches")
	RecentMatches  = New("people.recent_matches")
	BestReplays    = New("people.best_replays")
	BestScore      = New("people.best_score")
	Edit           = New("people.edit")
	Delete         = New("people.delete")
	DeleteQuestion = New("people.delete_question")
	DeleteWarning  = New("people.delete_warning", "name")
)

// These ask what is meant when a new name is typed for a seat that a saved person has.
var (
	WhoIsThat        = New("rename.who_is_that", "name")
	SomebodyElse     = New("rename.somebody_else")
	SomebodyElseNote = New("rename.somebody_else_note", "name")
	RenamePerson     = New("rename.rename_person", "name")
	RenameNote       = New("rename.rename_note", "old_name", "new_name")
	RenameQuestion   = New("rename.rename_question")
	Rename           = New("rename.rename")
)

// These are the words of the screen on which two players get ready.
var (
	AskReady       = New("versus.ask_ready")
	Ready          = New("versus.ready")
	WaitingFor     = New("versus.waiting_for", "name")
	ResetTally     = New("versus.reset_tally")
	ResetQuestion  = New("versus.reset_question")
	NextChallenger = New("versus.next_challenger")
	OtherHandicaps = New("versus.other_handicaps")
	AlsoHandicap   = New("versus.also_handicap")
	MoveDial       = New("versus.auto_handicap")
	MoveDialNote   = New("versus.auto_handicap_note")

	DialSteps = [...]*Phrase{
		1: New("versus.handicap.big_help"),
		New("versus.handicap.some_help"),
		New("versus.handicap.even"),
		New("versus.handicap.harder"),
		New("versus.handicap.hardest"),
		New("versus.handicap.little"),
	}
	DialEven     = New("versus.handicap_even")
	DialAttack   = New("versus.handicap_attack", "percent")
	DialRows     = New("versus.handicap_rows", "count")
	DialDistance = New("versus.handicap_depth", "percent")
)
