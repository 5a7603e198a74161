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

	Beaten     = New("adventure.beaten")
	Locked     = New("adventure.locked")
	NextRival  = New("adventure.next_rival")
	ForFun     = New("adventure.practice_note")
	NotYet     = New("adventure.locked_note")
	HeadStart  = New("adventure.head_start")
	StartOver  = New("adventure.start_over")
	StartOverQ = New("adventure.start_over_question")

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
