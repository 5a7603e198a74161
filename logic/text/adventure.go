package text

// These are the words of the adventure's screens. What its cast says is declared in package adventure.
var (
	Adventure      = New("adventure.adventure")
	RoadDifficulty = New("adventure.difficulty")
	Difficulties   = [...]*Phrase{
		New("adventure.difficulties.easy"),
		New("adventure.difficulties.normal"),
		New("adventure.difficulties.hard"),
	}

	HeadStart  = New("adventure.head_start")
	StartOver  = New("adventure.start_over")
	StartOverQ = New("adventure.start_over_question")

	PlayRival    = New("adventure.play_rival", "name")
	ChooseRival  = New("adventure.choose_rival")
	RoadName     = New("adventure.road", "game", "difficulty")
	RoadSettings = New("adventure.road_settings")
	BringMate    = New("adventure.bring_mate")
	WhoIsMate    = New("adventure.who_is_mate")
	MateLeaves   = New("adventure.mate_leaves", "name")
	MateJoined   = New("adventure.mate_joined", "name")
	MatesGame    = New("adventure.mates_game")
	RivalsDouble = New("adventure.double")
	RivalBeaten  = New("adventure.rival_beaten", "name")
	NewStar      = New("adventure.new_star")

	ThisRun      = New("adventure.this_run")
	BestRun      = New("adventure.best_run")
	RivalsBeaten = New("adventure.rivals_beaten")
	Continues    = New("adventure.continues")

	Skip       = New("adventure.skip")
	Fight      = New("adventure.fight")
	Continue   = New("adventure.continue")
	ContinueQ  = New("adventure.continue_question")
	TakeLesson = New("adventure.take_lesson")
	FukuAdvice = New("adventure.advice", "lesson")
	TheEnd     = New("adventure.the_end")
	TryHarder  = New("adventure.try_harder", "difficulty")
	NoHarder   = New("adventure.no_harder")
)
