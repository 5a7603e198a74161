package school

import "rensa/logic/puzzle"

var firstSteps = Course{say("First steps", "はじめの一歩"), []Lesson{
	{
		ID: "move", Puzzle: task("R..... R.....", "RR", chain(1)),
		Title:  say("Join four", "4つつなげる"),
		Idea:   say("Welcome! Four of a colour pop when they touch. Move the pair over to the reds, and drop it.", "ようこそ！ 同じ色が4つつながると消えるのじゃ。赤のところまで動かして、落としてごらん。"),
		Hint:   say("Move left. The rings show where the pair will land.", "左へ動かそう。リングが着地する場所じゃ。"),
		Praise: say("Pop! That is all there is to it. Hoo-hoo!", "消えたのう！ これがすべての基本じゃ。ホッホー！"),
	},
	{
		ID: "turn", Puzzle: task("GG..GG", "GG", puzzle.Goal{Clear: puzzle.Everything}),
		Title:  say("Turn the pair", "まわしてみる"),
		Idea:   say("A pair can lie flat too. Turn it, and bridge the gap between the greens.", "組は横にもできる。まわして、緑と緑のあいだに橋をかけよう。"),
		Hint:   say("Turn once, so that it covers both empty cells.", "1回まわして、空いた2マスをうめるのじゃ。"),
		Praise: say("Six at once! More than four is fine too.", "6ついっぺんに消えた！ 4つより多くてもよいのじゃ。"),
	},
	{
		ID: "flip", Puzzle: task(".OBO.. .OBO.. .OBO..", "YB", chain(1)),
		Title:  say("The right way up", "上と下"),
		Idea:   say("The yellow one is in the way. Turn the pair until blue lands on blue.", "黄色がじゃまをしておる。青の上に青が乗るまで、まわしてみよう。"),
		Hint:   say("Two turns put the pair upside down.", "2回まわすと、上下が入れかわるぞ。"),
		Praise: say("Good. Every pair has four ways to land.", "よしよし。どの組にも4つの向きがあるのじゃ。"),
	},
	{
		ID: "split", Puzzle: task("YY.... YO.... OO.... OOGGG.", "YG", puzzle.Goal{Kind: puzzle.ColoursAtOnce, N: 2}),
		Title:  say("Pairs come apart", "ちぎる"),
		Idea:   say("Lay a pair over an edge, and one half falls on. Reach yellow and green with one pair.", "段差に横向きで置くと、片方はそのまま落ちる。1組で黄色と緑の両方にとどかせよう。"),
		Hint:   say("Lay it flat, with yellow on the ledge and green over the drop.", "黄色を高いところに、緑を低いところに。横向きで置くのじゃ。"),
		Praise: say("Two colours with one pair!", "1組で2色とは、おみごと！"),
	},
	{
		ID: "corners", Puzzle: task("R.R... ORO...", "BR", chain(1)),
		Title:  say("Corners do not count", "ななめはつながらない"),
		Idea:   say("These three reds only meet at their corners. Find the cell that touches them all.", "この3つの赤は、ななめにならんでいるだけ。ぜんぶにとなりあうマスをさがそう。"),
		Hint:   say("Put the red one in the dip.", "くぼみに赤を入れてごらん。"),
		Praise: say("One puyo joined three. Up, down and sideways count.", "1つで3つがつながった。つながるのは上下左右じゃ。"),
	},
	{
		ID: "garbage", Puzzle: task(".O.O.. OPPPO.", "GP", puzzle.Goal{Clear: puzzle.Garbage}),
		Title:  say("Grey garbage", "おじゃま"),
		Idea:   say("Garbage never pops by itself. It goes when a group pops beside it.", "おじゃまは、いくつ集まっても消えん。となりで色を消すと、いっしょに消えるのじゃ。"),
		Hint:   say("There is one way in to the purples.", "紫にとどく入り口が1つだけある。"),
		Praise: say("All swept away. Garbage is not so frightening.", "きれいになった。おじゃまも、こわくないじゃろう。"),
	},
	{
		ID: "next", Puzzle: task(".BR... .BR...", "RB RB", puzzle.Goal{Clear: puzzle.Everything}),
		Title:  say("Look ahead", "つぎを見る"),
		Idea:   say("The column beside the board shows the next pair. Use both pairs to clear everything.", "フィールドの横に、つぎの組が見えておる。2組を使って、ぜんぶ消そう。"),
		Hint:   say("Blue on blue and red on red, twice.", "青に青、赤に赤。それを2回じゃ。"),
		Praise: say("An all clear! Good players look at the next pair all the time.", "全消しじゃ！ じょうずな人は、いつもつぎの組を見ておるぞ。"),
	},
}}

var chains = Course{say("Chains", "れんさ"), []Lesson{
	{
		ID: "fall", Puzzle: task(".B.... .RB... .RB... .RB...", "RY", chain(2)),
		Title:  say("What falls pops again", "落ちて、また消える"),
		Idea:   say("Pop the reds, and watch the blue one that sits on them.", "赤を消して、上に乗っている青をよく見ておれ。"),
		Hint:   say("Reach the reds from the left.", "左がわから赤につなげよう。"),
		Praise: say("It fell beside its friends and made four. That is a chain!", "落ちた青が仲間とつながって4つになった。これがれんさじゃ！"),
	},
	{
		ID: "key", Puzzle: task(".RB... .RB... .RB...", "BY RY", chain(2)),
		Title:  say("Keep the fourth apart", "4つめは、はなして置く"),
		Idea:   say("Do not give the blues their fourth yet. Put it where it will fall to them later.", "青の4つめは、まだつなげてはいかん。あとで落ちてつながる場所に置くのじゃ。"),
		Hint:   say("Blue goes on top of the reds. Then pop the reds.", "青は赤の上へ。それから赤を消そう。"),
		Praise: say("You built that one yourself.", "自分の手で組んだれんさじゃな。"),
	},
	{
		ID: "wall", Puzzle: task("..Y... ..Y... .GGG.. OYYOO.", "RG", chain(2)),
		Title:  say("A wall between", "あいだの壁"),
		Idea:   say("Four yellows are kept apart by a wall of green. Take the wall away.", "4つの黄色が、緑の壁でへだてられておる。壁をどけてみよう。"),
		Hint:   say("One more green, anywhere beside the others.", "緑をもう1つ、緑のとなりへ。"),
		Praise: say("Every chain is this: four of a colour, with something between them.", "れんさは、どれもこれと同じ。4つのあいだに、べつの色をはさむのじゃ。"),
	},
	{
		ID: "trigger", Puzzle: task(".R.... .BR..Y .BR..Y .BR..Y", "YB", chain(2)),
		Title:  say("Find the trigger", "発火点をさがす"),
		Idea:   say("This pair can pop yellow or blue. Only one of them starts a chain: that is the trigger.", "この組は黄色も青も消せる。れんさが始まるのは片方だけ。そこを発火点というのじゃ。"),
		Hint:   say("Which colour has something sitting on it?", "上に何かが乗っているのは、どちらの色かな？"),
		Praise: say("Always know where your trigger is.", "自分の発火点は、いつもおぼえておくのじゃぞ。"),
	},
	{
		ID: "both", Puzzle: task(".GY... .GY... .GY...", "YG", chain(2)),
		Title:  say("Two jobs for one pair", "1組でふた役"),
		Idea:   say("One half of a pair can pop a group while the other half waits to fall.", "組の片方で消して、もう片方はあとから落とす。そんな手もあるぞ。"),
		Hint:   say("Green on the greens, with yellow above it.", "緑の上に緑、その上に黄色じゃ。"),
		Praise: say("A quick 2-chain from almost nothing!", "あっというまに2れんさじゃ！"),
	},
	{
		ID: "three", Puzzle: task(".RBG.. .RBG.. .RBG..", "BG RR", chain(3)),
		Title:  say("Three links", "3れんさ"),
		Idea:   say("Red brings blue down, and blue brings green down. Set up both, then pop the reds.", "赤が消えると青が落ち、青が消えると緑が落ちる。両方しこんでから、赤を消そう。"),
		Hint:   say("Lay the pair flat: blue on the reds, green on the blues.", "横向きで、青を赤の上、緑を青の上へ。"),
		Praise: say("A 3-chain sends more than twice what a 2-chain does.", "3れんさの攻撃は、2れんさの2倍より大きいのじゃ。"),
	},
}}
