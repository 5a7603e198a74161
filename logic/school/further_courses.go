package school

import (
	"strings"

	"rensa/logic/text"
)

// This file has the courses that lead from School to the Dojo, and those that follow the first ones of Blocks.

var openings = Course{"openings", text.New("course.openings"), []Lesson{
	buildingLesson("open-aabb", "rgy... rrgy.. ggyy..", "GG12 RR12 GY3v RG12 YY4 YB34 RB1", 3).
		from(3, text.New("lesson.open-aabb.third")).
		from(5, text.New("lesson.open-aabb.rest")),
	buildingLesson("open-abab", "ybr... yybr.. bbrr..", "BY1 BY2 RR34 YB12 BR34 RG34 YG1", 3).
		from(3, text.New("lesson.open-abab.third")).
		from(5, text.New("lesson.open-abab.rest")),
	buildingLesson("open-abac", "brg... bbrg.. rrgg..", "RG23 RB1 BR23 GG4 BR12 GY34 BY1", 3).
		from(2, text.New("lesson.open-abac.second")).
		from(3, text.New("lesson.open-abac.rest")),
	puyoLesson("misfits", "RBg... RRbg.. BBgg..", "YY56 GG34 BG34 GY34 YP5 RP1", chain(4)).
		from(4, text.New("lesson.misfits.tail")).
		whenStuck(text.New("lesson.misfits.stuck")),
	buildingLesson("keep-open", "...BG. ...RBG Y.PRBG YPYRBG", "YP21 PG6 YB1 RY3", 3),
	buildingLesson("keep-whole", "..P... PPYGBR PYGBRR YYGGBB", "PB2v GP1 RY6", 5),
}}

var longChains = Course{"long_chains", text.New("course.long_chains"), []Lesson{
	buildingLesson("build-four", ".bgy.. .rbgy. .rbgy. .rbgy.", "RB23 GY45 RR2 BG34 YY5 BG3 GY4 BG23 RY1", 4).
		from(6, text.New("lesson.build-four.tops")),
	puyoLesson("no-waste", "PPP... RBG... RRBGY. BBGGYY", "YB45 RR1 PG2", chain(5)).
		from(2, text.New("lesson.no-waste.head")).
		whenEarly(text.New("lesson.no-waste.early")),
	buildingLesson("build-five", "...r.. rbgyrr rrbgyr bbggyy",
		"BG23 BR1 YY56 RB23 GG4 RB12 GY34 YR56 RR56 RG4 RY1", 5).
		from(7, text.New("lesson.build-five.tail")),
	buildingLesson("build-six", "...y.y ...gyy gyrbgg ggyrbg yyrrbb",
		"YY12 GG12 RB45 RY3 BG6 GY12 RB45 RB34 GG56 GY45 YY6 YR43 GB1", 6).
		from(7, text.New("lesson.build-six.tail")).
		from(10, text.New("lesson.build-six.again")),
	buildingLesson("second-floor", ".y.... rggg.. yyyR.. RBGYRR RRBGYR BBGGYY", "YY23 YR1 BB56 GG34 GY2 GB34", 7).
		from(4, text.New("lesson.second-floor.next")),
	buildingLesson("build-seven", ".g.... byyy.. gggb.. brygbb bbrygb rryygg",
		"RB1 RB2 YG45 YR3 GB6 BR12 YG45 YG34 BB56 GB34 RR56 GG12 BY12 YY34 GR21 YR34", 7).
		from(7, text.New("lesson.build-seven.tail")).
		from(11, text.New("lesson.build-seven.upstairs")),
	buildingLesson("pace", ".rbg.. .yrbg. .yrbg. .yrbg.", "YR23 BG45 YR23 GG5 BB4 YR2 RB3 GR45 YB1", 4).within(20),
}}

var theRival = Course{"the_rival", text.New("course.the_rival"), []Lesson{
	puyoLesson("hold-fire", ".BG... .RBGY. .RBGYP .RBGYP", "YR4 PP56 RR1", chain(5)).
		against("..RGB. .RGBY. .RGBY. .RGBY.").
		whenEarly(text.New("lesson.hold-fire.early")),
	puyoLesson("strike", ".BG... .RBGY. .RBGY. .RBGY.", "RY1 YY4", chain(3)).
		against("O.OO.O OOOOOO OOOOOO OOOOOO OOOOOO OOOOOO OORGBO ORGBYO ORGBYO ORGBYO").
		whenStuck(text.New("lesson.strike.stuck")),
	offsetLesson("answer", "RBGY.. RRBGY. BBGGYY", "RR6 RR45 RG1", 69).
		against(".GBYR. .PGBYR .PGBYR PPGBYR").
		whenEarly(text.New("lesson.answer.early")),
	offsetLesson("small-answer", "....B. ....P. ....PB RBGYPB RRBGYB BBGGYY", "PR6", 5).
		against(".R.... .P.... RPP... RPBYRG RBYRGG BBYYRR").
		keeping(4),
	puyoLesson("headroom", "...B.. ..BR.. ..BR.. ..BR.. OOOYOO OOOOOO OOOOOO OOOOOO OOOOOO", "YG12 GY12 O2 RY5", chain(2)).
		whenStuck(text.New("lesson.headroom.stuck")),
}}

var blocksDefence = Course{"blocks_defence", text.New("course.blocks_defence"), []Lesson{
	tetroLesson("keep-well", "#111##2223 ##1#####23 #########3 #########3", "TJI", Aim{Lines: 4, AtOnce: true}),
	tetroLesson("skim", "......1... ####111### #########2 #########2 #########2 #########2", "LI", Aim{Lines: 4, AtOnce: true}),
	cancelLesson("cancel", "11######## 1######### 1######### ######.###", "J", 2),
	cancelLesson("cancel-first", ".......### #####111## ######1###", "ZT", 4),
	tetroLesson("entry", "11.######2 11#######2 #########2 #########2"+strings.Repeat(" ####.#####", 15), "OI",
		Aim{Lines: 3}),
	tetroLesson("blocks-pace", ".......77. ..66.5.377 4665553322 4441111322", "IOTJLSZ", Aim{Flat: true}).within(20),
}}
