package school

import (
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

var underAttack = Course{say("Under attack", "攻撃をうけたら"), []Lesson{
	{
		ID: "offset", Puzzle: task(".B.... .RB... .RB... .RB...", "YR", offset(5)), Incoming: 5,
		Title:  say("Offset it", "相殺する"),
		Idea:   say("Five garbage wait above your board. Fire a chain, and your attack cancels them.", "フィールドの上で、おじゃまが5個待っておる。れんさを打てば相殺できるぞ。"),
		Hint:   say("In class we play by Tsu rules, where a 2-chain makes just five.", "教室は通ルール。2れんさで、ちょうど5個じゃ。"),
		Praise: say("Not one of them fell.", "1つも降らなかったのう。"),
	},
	{
		ID: "enough", Puzzle: task(".BG... .RBG.. .RBG.. .RBG..", "GR", offset(14)), Incoming: 14,
		Title:  say("Big enough", "たりる大きさ"),
		Idea:   say("A single pop cancels next to nothing. Do not panic: find the real trigger.", "1回消すだけでは、ほとんど相殺できん。あわてず、本当の発火点をさがそう。"),
		Hint:   say("Green is the last link. Red is the first.", "緑は最後に消える色。最初は赤じゃ。"),
		Praise: say("Two, three and four links make 5, 14 and 32 under Tsu rules, and 4, 9 and 16 under Classic.", "2、3、4れんさは、通ルールなら5、14、32個。クラシックなら4、9、16個じゃ。"),
	},
	{
		ID: "time", Puzzle: task(".BG... .RBGY. .RBGY. .RBGY.", "YR RR", offset(32)), Incoming: 32,
		Title:  say("Use the time", "時間を使う"),
		Idea:   say("Garbage waits while the other chain runs. Another red is coming, so add a link first.", "相手のれんさが続くあいだ、おじゃまは降らん。つぎも赤が来るから、先に1れんさふやそう。"),
		Hint:   say("Yellow goes on the greens. Keep this red away from the trigger.", "黄色は緑の上へ。この赤は、発火点に置かないように。"),
		Praise: say("Whoever fires second has time to fire bigger.", "あとから打つほうは、大きくする時間があるのじゃ。"),
	},
	{
		ID: "now", Puzzle: task(".BG... .RBG.. .RBGY. .RBGY.", "YR PP", offset(14)), Incoming: 14,
		Title:  say("Fire now", "いま打つ"),
		Idea:   say("This yellow would help the tail. But look ahead: will your trigger colour come again in time?", "この黄色でしっぽをのばしたくなる。だが、発火の色はまにあうように来るかな？"),
		Hint:   say("There is no red in the next pair.", "つぎの組に赤はないぞ。"),
		Praise: say("A chain that you fire beats a longer one that is buried.", "うまった大れんさより、打てた小れんさじゃ。"),
	},
	{
		ID: "dig", Puzzle: task(".GG... OOOOOO RRRBBO", "GG YR", puzzle.Goal{Clear: puzzle.Only(puyo.Red)}),
		Title:  say("Dig down", "掘る"),
		Idea:   say("Buried? Pop something on top of the garbage to open a way down.", "うまってしまったら、おじゃまの上で消して、下への道をあけよう。"),
		Hint:   say("Pop the greens first. Then the reds can be reached.", "まず緑を消す。すると赤にとどくぞ。"),
		Praise: say("One row of garbage costs only a pair or two.", "1段くらいなら、1組か2組で掘れるのじゃ。"),
	},
	{
		ID: "dig-out", Puzzle: task("YB.... ORB... ORB... ORB...", "YY YR", chain(3)),
		Title:  say("Dig out the trigger", "発火点を掘りだす"),
		Idea:   say("Your chain is still there under the garbage. Dig just where its trigger is.", "おじゃまの下でも、れんさは生きておる。発火点のところだけ掘ろう。"),
		Hint:   say("Pop yellow in the left column, with red above it.", "左はしで黄色を消そう。赤はその上に。"),
		Praise: say("The digging became a link of its own!", "掘った1回も、れんさになったのう！"),
	},
	{
		ID: "take-it", Puzzle: task(".BG... .RBG.. .RBG.. .RBG..", "YY O2 RY", chain(3)),
		Title:  say("Take the hit", "あえて受ける"),
		Idea:   say("Two rows are about to fall. A trigger three high outlasts them, if the column beside it is low.", "2段降ってくるぞ。高さ3の発火点なら、となりの列が低ければうまらない。"),
		Hint:   say("Keep the left column empty.", "左はしの列をあけておこう。"),
		Praise: say("You need not spend a big chain on a small attack.", "小さな攻撃に、大きなれんさを使わなくてもよいのじゃ。"),
	},
}}
