package school

import (
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// Course is some lessons, each of which builds on the last.
type Course struct {
	ID      string
	Title   *text.Phrase
	Lessons []Lesson
}

// Courses is the whole school. The words of each lesson are in the catalogues of package text, under its id.
// A course's place here is that of its belt, so a new course goes last.
var Courses = []Course{
	firstSteps, chains, stairs, sandwiches, headAndTail, theTurn, dealtPairs, underAttack, stacking, blocksAttacks,
	fever, openings, longChains, theRival, blocksDefence,
}

var firstSteps = Course{"first_steps", text.New("course.first_steps"), []Lesson{
	puyoLesson("move", "R..... R.....", "RR", chain(1)),
	puyoLesson("turn", "GG..GG", "GG", puzzle.Goal{Clear: puzzle.Everything}),
	puyoLesson("flip", ".OBO.. .OBO.. .OBO..", "YB", chain(1)),
	puyoLesson("split", "YY.... YO.... OO.... OOGGG.", "YG", puzzle.Goal{Kind: puzzle.ColoursAtOnce, N: 2}),
	puyoLesson("corners", "R.R... ORO...", "BR", chain(1)),
	puyoLesson("garbage", ".O.O.. OPPPO.", "GP", puzzle.Goal{Clear: puzzle.Garbage}),
	puyoLesson("next", ".BR... .BR...", "RB32 RB32", puzzle.Goal{Clear: puzzle.Everything}),
}}

var chains = Course{"chains", text.New("course.chains"), []Lesson{
	puyoLesson("fall", ".B.... .RB... .RB... .RB...", "RY", chain(2)),
	puyoLesson("key", ".RB... .RB... .RB...", "BY RY", chain(2)),
	puyoLesson("wall", "..Y... ..Y... .GGG.. OYYOO.", "RG", chain(2)),
	puyoLesson("trigger", ".R.... .BR..Y .BR..Y .BR..Y", "YB", chain(2)),
	puyoLesson("both", ".GY... .GY... .GY...", "YG", chain(2)),
	puyoLesson("three", ".RBG.. .RBG.. .RBG..", "BG RR", chain(3)),
}}

var stairs = Course{"stairs", text.New("course.stairs"), []Lesson{
	puyoLesson("stairs", ".b.... .rb... .rb... .rb...", "RR BB RB BY RR", chain(2)),
	puyoLesson("third-step", ".Bg... .RBg.. .RBg.. .RBg..", "GG4 GG34 RR1", chain(3)),
	puyoLesson("two-two", ".bg... .bg... .RBG.. .RBG..", "BG BG RR", chain(3)),
	puyoLesson("mixed", ".bg... .rbg.. .rbG.. .RBG..", "RB BG RB GY RR", chain(3)),
	puyoLesson("spare", ".Bg... .RBG.. .RBG.. .RBG..", "YY6 PG43 YR1v", chain(3)),
	puyoLesson("five-stairs", ".BG... .RBGY. .RBGYP .RBGYP", "YP PB RR", chain(5)),
}}

var sandwiches = Course{"sandwiches", text.New("course.sandwiches"), []Lesson{
	puyoLesson("filling", ".B.... .B.... .R.... RB.... RB....", "YR", chain(2)),
	puyoLesson("sandwich", ".b.... .b.... .r.... rb.... rb....", "RB RB RB BR", chain(2)),
	puyoLesson("two-one-one", ".bg... .rbg.. RBGO.. RBGO..", "RB BG GY RY", chain(3)),
	puyoLesson("one-one-two", ".bg... .bg... .Rbg.. RBGO..", "BG BG BG RR", chain(3)),
	puyoLesson("slices", ".B.... .RBG.. RBGYY. RBGYO.", "YG RY", chain(4)),
	puyoLesson("mixing", ".BG... .RBGP. RBGYP. RBGYP.", "YY4 PB4 RY1", chain(5)),
}}

var headAndTail = Course{"head_and_tail", text.New("course.head_and_tail"), []Lesson{
	puyoLesson("head", ".rBG.. .yRBG. .yRBG. .yRBG.", "YY YR YY", chain(4)),
	puyoLesson("quick-head", "..BG.. .YRBG. .YRBG. .YRBG.", "RY", chain(4)),
	puyoLesson("tail", ".BGy.. .RBGy. .RBGy. .RBGy.", "YY5 YY45 RR1", chain(4)),
	puyoLesson("under", ".BG.y. .RB.y. .RBGG. .RBGYY", "YY RR", chain(4)),
	puyoLesson("avalanche", ".BGpp. .RBpyP .RBGGY .RBGYY", "PY PP RR", chain(5)),
	puyoLesson("both-ends", "..BG.. ..RBGY .PRBGY .PRBGY", "YB PR PP", chain(5)),
}}

var theTurn = Course{"the_turn", text.New("course.the_turn"), []Lesson{
	puyoLesson("the-turn", "RBG... RRBG.. BBGG..", "YR", chain(3)),
	puyoLesson("gtr-base", "rb.... rr.... bb....", "BB12 RR12 BR21", puzzle.Goal{}),
	puyoLesson("gtr-key", "RB.... RRb... BBg...", "BG RY", chain(2)),
	puyoLesson("gtr-mixed", "rb.... rrb... bbg...", "RB1v RB2v BG3v RB12 RY1", chain(2)),
	puyoLesson("gtr-tail", "RBgy.. RRBgy. BBGGYY", "GY GY RY", chain(4)),
	puyoLesson("upstairs", "r..... yyy... RBG... RRBG.. BBGG..", "YR1 YY23 YB2", chain(4)),
}}

var dealtPairs = Course{"dealt_pairs", text.New("course.dealt_pairs"), []Lesson{
	puyoLesson("build-stairs", ".bg... .rbg.. .rbg.. .rbg..", "RB GG BB RR BG GY RY", chain(3)),
	puyoLesson("build-sandwich", ".bg... .rbg.. rbgy.. rbgy..", "RB12 YG43 BR21 GY34 BR32 GB32 GG4 RY1", chain(3)),
	puyoLesson("build-gtr", "rbg... rrbg.. bbgg..", "BR1 GG34 YY56 RB12 BG34 BR2v GY34 RY1", chain(3)),
	puyoLesson("build-alone", ".RBG.. .RBG..", "RB23 BG23 GY4 RY1", chain(3)),
}}

var underAttack = Course{"under_attack", text.New("course.under_attack"), []Lesson{
	offsetLesson("offset", ".B.... .RB... .RB... .RB...", "YR", 5),
	offsetLesson("enough", ".BG... .RBG.. .RBG.. .RBG..", "GR", 14),
	offsetLesson("time", ".BG... .RBGY. .RBGY. .RBGY.", "YR45 RR1", 32),
	offsetLesson("now", ".BG... .RBG.. .RBGY. .RBGY.", "YR PP", 14),
	puyoLesson("dig", ".GG... OOOOOO RRRBBO", "GG YR", puzzle.Goal{Clear: puzzle.Only(puyo.Red)}),
	puyoLesson("dig-out", "YB.... ORB... ORB... ORB...", "YY YR", chain(3)),
	puyoLesson("take-it", ".BG... .RBG.. .RBG.. .RBG..", "YY6 O2 RY1", chain(3)),
}}

var stacking = Course{"stacking", text.New("course.stacking"), []Lesson{
	tetroLesson("line", "1111######", "I", Aim{Lines: 1}),
	tetroLesson("fit", "########11 #########1 #########1", "L", Aim{Lines: 3}),
	tetroLesson("flat", "..11...... .11#..22.. .###.#22#.", "SO", Aim{Flat: true}),
	tetroLesson("step", ".22....... 221....... 111....... #########.", "LS", Aim{Flat: true}),
	tetroLesson("slide", "###....... #11....... #11.......", "O", Aim{Flat: true}),
	tetroLesson("downstack", "111..222.. ##1####### ######2###", "JT", Aim{Lines: 2}),
}}

var blocksAttacks = Course{"blocks_attacks", text.New("course.blocks_attacks"), []Lesson{
	tetroLesson("quad", "#######112 #######112 #########2 #########2", "OI", Aim{Lines: 4, AtOnce: true}),
	tetroLesson("hold", "1######### 1######### 1######### 1#########", "SI", Aim{Lines: 4, AtOnce: true}),
	tetroLesson("combo", ".......3.. .......3.. .......3.. #######322 #######122 #######111", "JOI", Aim{Combo: 2}),
	tetroLesson("t-spin", "###....... ##111##### ###1######", "T", Aim{Lines: 2, Spin: true}),
	tetroLesson("roof", "..1....... 111....... ##222##### ###2######", "LT", Aim{Lines: 2, Spin: true}),
	tetroLesson("triple", "##........ #......... #1######## #11####### #1########", "T", Aim{Lines: 3, Spin: true}),
}}

// Find returns the lesson that has an id, or nil.
func Find(id string) *Lesson {
	for _, course := range Courses {
		for i := range course.Lessons {
			if course.Lessons[i].ID == id {
				return &course.Lessons[i]
			}
		}
	}
	return nil
}
