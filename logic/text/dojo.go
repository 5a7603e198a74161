package text

// These are the names of the Dojo and of its drills, which the code calls katas.
var (
	Dojo            = New("dojo.title")
	TodaysKata      = New("dojo.today")
	KataPasses      = New("dojo.passes", "have", "all")
	AverageByDay    = New("dojo.average_by_day")
	PassesByDay     = New("dojo.passes_by_day")
	NoDaysYet       = New("dojo.no_days_yet")
	KataChain       = New("kata.chain", "count")
	KataOpening     = New("kata.opening", "pattern")
	KataSecondFloor = New("kata.second_floor")
	KataDigging     = New("kata.digging")
	KataCounting    = New("kata.counting")
	KataAnswering   = New("kata.answering")
)
