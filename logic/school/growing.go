package school

import "rensa/logic/puzzle"

var headAndTail = Course{say("Head and tail", "頭としっぽ"), []Lesson{
	{
		ID: "head", Puzzle: task(".rBG.. .yRBG. .yRBG. .yRBG.", "YY YR YY", chain(4)),
		Title:  say("Grow the head", "頭をのばす"),
		Idea:   say("Red would fire this now. Lift the fourth red on to a new group, and that becomes the trigger.", "いま赤を置けば発火する。4つめの赤を新しい色の上に乗せれば、その色が発火点になるぞ。"),
		Hint:   say("Three yellows first, then red on top of them.", "黄色を3つ、その上に赤じゃ。"),
		Praise: say("A new first link: the chain grew at its head.", "1れんさめがふえた。頭をのばす、というのじゃ。"),
	},
	{
		ID: "quick-head", Puzzle: task("..BG.. .YRBG. .YRBG. .YRBG.", "RY", chain(4)),
		Title:  say("A link for free", "おまけの1れんさ"),
		Idea:   say("The pair that fires can add a link too. Let the red one arrive second.", "発火する組でも、1れんさふやせる。赤は、あとから落とそう。"),
		Hint:   say("Pop the yellows, with red above them.", "赤を上に乗せて、黄色を消すのじゃ。"),
		Praise: say("Look for that extra link every time you fire.", "発火のたびに、おまけをさがすくせをつけよう。"),
	},
	{
		ID: "tail", Puzzle: task(".BGy.. .RBGy. .RBGy. .RBGy.", "YY YY RR", chain(4)),
		Title:  say("Grow the tail", "しっぽをのばす"),
		Idea:   say("A chain can grow at its end too. That is safer, since the trigger stays ready.", "れんさは、うしろにものばせる。発火点がそのままなので安全じゃ。"),
		Hint:   say("Green pops last, so yellow waits on the greens.", "最後に消えるのは緑。だから黄色は緑の上で待たせよう。"),
		Praise: say("That is the tail. Spare colours belong there.", "これがしっぽじゃ。あまった色は、ここで役に立つ。"),
	},
	{
		ID: "under", Puzzle: task(".BG.y. .RB.y. .RBGG. .RBGYY", "YY RR", chain(4)),
		Title:  say("Tuck it under", "もぐりこみ"),
		Idea:   say("These yellows lie under the last link. Put more above it, and they will meet.", "黄色が、最後に消える緑の下にもぐっておる。上にも置けば、あとで出会うぞ。"),
		Hint:   say("Stand the pair on the green that covers a yellow.", "黄色の上にある緑に、たてに乗せよう。"),
		Praise: say("A tail like that needs very little room.", "このしっぽなら、場所をとらないのう。"),
	},
	{
		ID: "avalanche", Puzzle: task(".BGpp. .RBpyP .RBGGY .RBGYY", "PY PP RR", chain(5)),
		Title:  say("An avalanche", "なだれ"),
		Idea:   say("What lies on the tail slides down as it pops. Scatter four of a colour there, and they land together.", "しっぽの上のものは、消えるたびにくずれ落ちる。同じ色を4つちらしておけば、下でそろうのじゃ。"),
		Hint:   say("Both pairs lie flat, in the same two columns.", "2組とも、同じ2列に横向きで置こう。"),
		Praise: say("The scattered purples came together. Hoo-hoo!", "ばらばらだった紫が、そろったのう。ホッホー！"),
	},
	{
		ID: "both-ends", Puzzle: task("..BG.. ..RBGY .PRBGY .PRBGY", "YB PR PP", chain(5)),
		Title:  say("Both ends", "頭もしっぽも"),
		Idea:   say("Ask of each pair: head or tail? Make this 3-chain a 5-chain.", "組が来るたびに、頭かしっぽかを考えよう。この3れんさを5れんさにするのじゃ。"),
		Hint:   say("Yellow goes on the greens. Red goes on three purples.", "黄色は緑の上。赤は、紫3つの上じゃ。"),
		Praise: say("With two ends to build on, few pairs are useless.", "両はしを使えば、いらない組はほとんどなくなるぞ。"),
	},
}}

var theTurn = Course{say("The turn and GTR", "折り返しとGTR"), []Lesson{
	{
		ID: "the-turn", Puzzle: task("RBG... RRBG.. BBGG..", "YR", chain(3)),
		Title:  say("Round the corner", "角をまがる"),
		Idea:   say("A long chain needs a second floor, and a turn that joins the two. This turn is called GTR. Fire it from above.", "長いれんさには2階と、上下をつなぐ折り返しがいる。この折り返しがGTRじゃ。上から発火しよう。"),
		Hint:   say("Red goes on top of the left column.", "左はしの列の上に、赤を置こう。"),
		Praise: say("It came down the wall, and ran along the floor.", "壁ぞいにおりて、床を走っていったのう。"),
	},
	{
		ID: "gtr-base", Puzzle: task("rb.... rr.... bb....", "BB RR BR", puzzle.Goal{}),
		Title:  say("The corner of GTR", "GTRの角"),
		Idea:   say("GTR begins in the corner: two blues, an L of reds, and a blue in its lap.", "GTRは角から作る。青を2つ、赤をL字に、そのふところに青を1つ。"),
		Hint:   say("All three pairs lie flat against the wall.", "3組とも、壁ぎわに横向きじゃ。"),
		Praise: say("Learn this corner by heart.", "この角の形は、まるごとおぼえてしまおう。"),
	},
	{
		ID: "gtr-key", Puzzle: task("RB.... RRb... BBg...", "BG RY", chain(2)),
		Title:  say("The fourth blue", "4つめの青"),
		Idea:   say("The fourth blue must touch none of the others yet. Raise it on another colour.", "4つめの青は、まだどの青にもふれてはいかん。べつの色の上に乗せよう。"),
		Hint:   say("Green below, blue above, in the third column.", "3列めに、緑を下、青を上じゃ。"),
		Praise: say("The blue in the lap fell, and joined all four.", "ふところの青が落ちて、4つがつながったのう。"),
	},
	{
		ID: "gtr-mixed", Puzzle: task("rb.... rrb... bbg...", "RB RB BG RB RY", chain(2)),
		Title:  say("GTR from mixed pairs", "色ちがいでGTR"),
		Idea:   say("Two like pairs at the start? Stand them side by side, and you have the same corner.", "同じ組が2つ来たら、たてにならべよう。それでも同じ角ができる。"),
		Hint:   say("Blue is at the bottom of both.", "どちらも青が下じゃ。"),
		Praise: say("Most openings can be made into GTR.", "たいていの出だしは、GTRにできるのじゃ。"),
	},
	{
		ID: "gtr-tail", Puzzle: task("RBgy.. RRBgy. BBGGYY", "GY GY RY", chain(4)),
		Title:  say("The ground floor", "土台"),
		Idea:   say("From the turn, the chain runs on along the floor as a tail.", "折り返しから先は、床にそってしっぽをのばしていく。"),
		Hint:   say("Both pairs lie flat. The lower one goes first.", "2組とも横向き。低いほうから置こう。"),
		Praise: say("Four links in three rows: low, flat and safe.", "3段で4れんさ。低くて平らで、安全じゃ。"),
	},
	{
		ID: "upstairs", Puzzle: task("r..... yyy... RBG... RRBG.. BBGG..", "YR YY YB", chain(4)),
		Title:  say("The second floor", "2階をつくる"),
		Idea:   say("Now grow the head upstairs. Put a new colour between the turn and its fourth red.", "こんどは2階に頭をのばそう。折り返しと4つめの赤のあいだに、新しい色をはさむのじゃ。"),
		Hint:   say("Yellow on the reds, with red above it.", "赤の上に黄色、その上に赤じゃ。"),
		Praise: say("Go on like that, and ten links are within reach.", "この調子でのばせば、10れんさも夢ではないぞ。"),
	},
}}

var dealtPairs = Course{say("Building", "ツモから組む"), []Lesson{
	{
		ID: "build-stairs", Puzzle: task(".bg... .rbg.. .rbg.. .rbg..", "RB GG BB RR BG GY RY", chain(3)),
		Title:  say("Stairs from nothing", "階段をはじめから"),
		Idea:   say("An empty board, and pairs as a match deals them. Build the stairs, and fire.", "空のフィールドに、対戦のようなツモが来る。階段を組んで、発火しよう。"),
		Hint:   say("Fill each column from its foot, and check the next pair.", "つぎの組を見ながら、下からうめていこう。"),
		Praise: say("Seven pairs to a 3-chain. Try that in a match!", "7組で3れんさ。対戦でもためしてごらん！"),
	},
	{
		ID: "build-sandwich", Puzzle: task(".bg... .rbg.. rbgy.. rbgy..", "RB YG BR GY BR GB GG RY", chain(3)),
		Title:  say("Sandwiches from nothing", "はさみこみをはじめから"),
		Idea:   say("Nearly all of these pairs are mixed, so sandwiches suit them.", "色ちがいの組ばかりじゃ。こんなときは、はさみこみがよい。"),
		Hint:   say("The first four pairs lie flat.", "はじめの4組は横向きじゃ。"),
		Praise: say("You chose the form to suit the pairs.", "ツモにあわせて形を作れたのう。"),
	},
	{
		ID: "build-gtr", Puzzle: task("rbg... rrbg.. bbgg..", "BR GG YY RB BG BR GY RY", chain(3)),
		Title:  say("GTR from nothing", "GTRをはじめから"),
		Idea:   say("Build the turn and one link after it. What does not fit goes to the right, for a tail.", "折り返しと、そのつぎの1れんさを組もう。あわない色は、しっぽ用に右へ。"),
		Hint:   say("Blue and red stand in the corner, with blue below.", "青と赤の組は、青を下にして角に立てよう。"),
		Praise: say("That is how champions open.", "名人たちも、こうして始めるのじゃ。"),
	},
	{
		ID: "build-alone", Puzzle: task(".RBG.. .RBG..", "RB BG GY RY", chain(3)),
		Title:  say("On your own", "ひとりで組む"),
		Idea:   say("No ghosts now, and any form you like. Training can show these ghosts whenever you want them.", "かげはなし。形は自由じゃ。かげは、トレーニングでいつでも出せるぞ。"),
		Hint:   say("Make threes, and put each fourth on the colour before it.", "3つずつそろえて、4つめは1つ前の色の上へ。"),
		Praise: say("You can chain. The rest is practice.", "もうれんさが組めるのう。あとは練習あるのみじゃ。"),
	},
}}
