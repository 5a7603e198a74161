package text

// These are the words of the pages on which courses and sets of puzzles lie along a road.
var (
	PathContinue  = New("path.continue")
	PathPlay      = New("path.play")
	PathPlayAgain = New("path.play_again")
	LessonPlace   = New("path.lesson_place", "number", "all")
	PuzzlePlace   = New("path.puzzle_place", "number", "all")
	FeverTab      = New("path.fever")
	StarsOfAll    = New("path.stars_of_all", "all")
	DailySolved   = New("path.solved")
	DailyIsNew    = New("path.new_each_day")
)

// PuzzleGrades says each puzzle.Grade.
var PuzzleGrades = [...]*Phrase{
	New("grade.very_easy"),
	New("grade.easy"),
	New("grade.medium"),
	New("grade.hard"),
	New("grade.very_hard"),
}

// EndingWords are the words of the page at the end of a course, or of a set of puzzles.
type EndingWords struct {
	// These are the headlines: while something has no star, once all have one, and when the whole tab is done.
	Open, Done, All *Phrase
	// These are said by Fuku, the teacher: while something has no star, and when the whole tab is done.
	Lacking, Farewell *Phrase
	// These are the buttons.
	Next, Missing, Back *Phrase
}

// These are the words of the endings.
var (
	CourseEnding = EndingWords{
		Open:     New("ending_page.course.open"),
		Done:     New("ending_page.course.done", "name"),
		All:      New("ending_page.course.all"),
		Lacking:  New("ending_page.course.lacking", "count", "name"),
		Farewell: New("ending_page.course.farewell", "count", "name"),
		Next:     New("ending_page.course.next"),
		Missing:  New("ending_page.course.missing"),
		Back:     New("ending_page.course.back"),
	}
	SetEnding = EndingWords{
		Open:     New("ending_page.set.open"),
		Done:     New("ending_page.set.done", "name"),
		All:      New("ending_page.set.all"),
		Lacking:  New("ending_page.set.lacking", "count"),
		Farewell: New("ending_page.set.farewell", "count"),
		Next:     New("ending_page.set.next"),
		Missing:  New("ending_page.set.missing"),
		Back:     New("ending_page.set.back"),
	}
	SetPraise  = New("ending_page.set.praise")
	SetPerfect = New("ending_page.set.perfect")
	Diploma    = New("ending_page.diploma", "name")
)

// CourseLearnt says what each course has taught, by its id.
var CourseLearnt = map[string]*Phrase{
	"first_steps":    New("course_learnt.first_steps"),
	"chains":         New("course_learnt.chains"),
	"stairs":         New("course_learnt.stairs"),
	"sandwiches":     New("course_learnt.sandwiches"),
	"head_and_tail":  New("course_learnt.head_and_tail"),
	"the_turn":       New("course_learnt.the_turn"),
	"dealt_pairs":    New("course_learnt.dealt_pairs"),
	"openings":       New("course_learnt.openings"),
	"long_chains":    New("course_learnt.long_chains"),
	"under_attack":   New("course_learnt.under_attack"),
	"the_rival":      New("course_learnt.the_rival"),
	"stacking":       New("course_learnt.stacking"),
	"blocks_attacks": New("course_learnt.blocks_attacks"),
	"blocks_defence": New("course_learnt.blocks_defence"),
	"fever":          New("course_learnt.fever"),
}

// PuzzleSets names each set of puzzles, by its id.
var PuzzleSets = map[string]*Phrase{
	"one_drop":      New("puzzle_set.one_drop"),
	"hat_trick":     New("puzzle_set.hat_trick"),
	"short_fuse":    New("puzzle_set.short_fuse"),
	"four_links":    New("puzzle_set.four_links"),
	"clover":        New("puzzle_set.clover"),
	"four_winds":    New("puzzle_set.four_winds"),
	"long_fuse":     New("puzzle_set.long_fuse"),
	"five_links":    New("puzzle_set.five_links"),
	"fireworks":     New("puzzle_set.fireworks"),
	"clean_sweep":   New("puzzle_set.clean_sweep"),
	"spring_clean":  New("puzzle_set.spring_clean"),
	"spotless":      New("puzzle_set.spotless"),
	"vanishing_act": New("puzzle_set.vanishing_act"),
	"hocus_pocus":   New("puzzle_set.hocus_pocus"),
	"no_trace":      New("puzzle_set.no_trace"),
	"shooting_star": New("puzzle_set.shooting_star"),
	"comet_tail":    New("puzzle_set.comet_tail"),
	"meteor":        New("puzzle_set.meteor"),
	"big_blob":      New("puzzle_set.big_blob"),
	"jumbo":         New("puzzle_set.jumbo"),
	"colossus":      New("puzzle_set.colossus"),
	"in_step":       New("puzzle_set.in_step"),
	"harmony":       New("puzzle_set.harmony"),
	"chorus":        New("puzzle_set.chorus"),
	"rainbow":       New("puzzle_set.rainbow"),
	"prism":         New("puzzle_set.prism"),
	"aurora":        New("puzzle_set.aurora"),
	"paint_box":     New("puzzle_set.paint_box"),
	"palette":       New("puzzle_set.palette"),
	"masterpiece":   New("puzzle_set.masterpiece"),
	"big_bang":      New("puzzle_set.big_bang"),
	"kaboom":        New("puzzle_set.kaboom"),
	"supernova":     New("puzzle_set.supernova"),
	"basketful":     New("puzzle_set.basketful"),
	"harvest":       New("puzzle_set.harvest"),
	"bumper_crop":   New("puzzle_set.bumper_crop"),
}
