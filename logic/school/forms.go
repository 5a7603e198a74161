package school

import (
	"slices"
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Form is a shape that the courses teach, with its name.
type Form struct {
	Name  *text.Phrase
	Shape puyo.Form
}

// Forms are in the order of the settings' names for them.
var Forms = [...]Form{
	{Name: text.Off},
	{stairs.Title, shapeOf(".BCD.. .ABCD. .ABCD. .ABCD.")},
	{sandwiches.Title, shapeOf(".BCD.. .ABCD. ABCDE. ABCDE.")},
	{say("GTR", "GTR"), shapeOf("ABCD.. AABCD. BBCCDD")},
}

// PartLetters name the parts of a form, from the one that pops first.
var PartLetters = [...]string{"A", "B", "C", "D", "E"}

// shapeOf reads a form from rows of part letters, top first.
func shapeOf(picture string) puyo.Form {
	var field puyo.Field
	rows := strings.Fields(picture)
	for i, row := range rows {
		for x, letter := range row {
			if part := slices.Index(PartLetters[:], string(letter)); part >= 0 {
				field.Set(x, len(rows)-1-i, puyo.Red+puyo.Cell(part))
			}
		}
	}
	return puyo.NewForm(field)
}

var stairs = Course{say("Stairs", "階段積み"), []Lesson{
	{
		ID: "stairs", Puzzle: task(".b.... .rb... .rb... .rb...", "RR BB RB BY RR", chain(2)),
		Title:  say("Three and one", "3つと1つ"),
		Idea:   say("Stairs: three in a column, and the next colour on top. Fill the ghosts, then pop the reds.", "階段積みは、たてに3つ、その上につぎの色。かげのとおりに置いて、赤を消そう。"),
		Hint:   say("Pairs of one colour stand upright in their own column.", "同じ色の組は、その色の列にたてに置こう。"),
		Praise: say("That is the first form that everybody learns.", "だれもが最初におぼえる形じゃ。"),
	},
	{
		ID: "third-step", Puzzle: task(".Bg... .RBg.. .RBg.. .RBg..", "GG GG RR", chain(3)),
		Title:  say("One more step", "もう1段"),
		Idea:   say("Every step is the same. Three greens beside the blues, and one on top of them.", "どの段も同じ形じゃ。青のとなりに緑を3つ、青の上に緑を1つ。"),
		Hint:   say("The second pair lies flat, and comes apart.", "2組めは横向きにして、ちぎるのじゃ。"),
		Praise: say("And so on, all the way to the wall.", "このまま壁までのばせるぞ。"),
	},
	{
		ID: "two-two", Puzzle: task(".bg... .bg... .RBG.. .RBG..", "BG BG RR", chain(3)),
		Title:  say("Two and two", "2つと2つ"),
		Idea:   say("It need not be three and one. Two below and two above make four as well.", "3つと1つでなくてもよい。下に2つ、上に2つでも4つになる。"),
		Hint:   say("Lay both pairs flat, one on the other.", "2組とも横向きに、重ねて置こう。"),
		Praise: say("Now you have two ways to use what you are dealt.", "これで、ツモの使いみちが2とおりになったのう。"),
	},
	{
		ID: "mixed", Puzzle: task(".bg... .rbg.. .rbG.. .RBG..", "RB BG RB GY RR", chain(3)),
		Title:  say("Mixed pairs", "色ちがいの組"),
		Idea:   say("A mixed pair can lie across two steps, or stand up to finish one.", "色ちがいの組は、2つの段にまたがらせるか、たてにして段をしあげるのじゃ。"),
		Hint:   say("Look for two ghosts side by side, or one above the other.", "横か上下にならんだ、2つのかげをさがそう。"),
		Praise: say("Hardly a puyo was wasted.", "むだのない積みかたじゃ。"),
	},
	{
		ID: "spare", Puzzle: task(".Bg... .RBG.. .RBG.. .RBG..", "YY PG YR", chain(3)),
		Title:  say("Spare colours", "いらない色"),
		Idea:   say("Some pairs are of no use yet. Put them on the far side, and keep the way to your trigger open.", "まだ使えない組もある。遠くに置いて、発火点への道はあけておこう。"),
		Hint:   say("Keep the left column empty for the red one.", "左はしの列は、赤のためにあけておくのじゃ。"),
		Praise: say("Knowing where to put the rest is half of the game.", "いらない色の置き場がわかれば、半分は勝ったようなものじゃ。"),
	},
	{
		ID: "five-stairs", Puzzle: task(".BG... .RBGY. .RBGYP .RBGYP", "YP PB RR", chain(5)),
		Title:  say("From wall to wall", "はしからはしまで"),
		Idea:   say("No ghosts this time. Finish the last two steps, and fire a 5-chain.", "こんどは、かげなしじゃ。のこりの2段をしあげて、5れんさを打とう。"),
		Hint:   say("Yellow belongs on the greens, and purple on the yellows.", "黄色は緑の上、紫は黄色の上じゃ。"),
		Praise: say("Five links! Under Tsu rules that nearly fills a board.", "5れんさ！ 通ルールなら、相手のフィールドがほぼうまるぞ。"),
	},
}}

var sandwiches = Course{say("Sandwiches", "はさみこみ"), []Lesson{
	{
		ID: "filling", Puzzle: task(".B.... .B.... .R.... RB.... RB....", "YR", chain(2)),
		Title:  say("Bread and filling", "パンと具"),
		Idea:   say("Blue is the bread here, and one red is the filling. Take the filling out.", "青がパンで、赤が具じゃ。具をぬきとってみよう。"),
		Hint:   say("One red joins the two on the left to the filling.", "赤を1つ置けば、左の2つと具がつながる。"),
		Praise: say("The bread closed, and popped. That is a sandwich.", "パンがくっついて消えた。これがはさみこみじゃ。"),
	},
	{
		ID: "sandwich", Puzzle: task(".b.... .b.... .r.... rb.... rb....", "RB RB RB BR", chain(2)),
		Title:  say("Make a sandwich", "はさんでみる"),
		Idea:   say("Now make one. A sandwich is fond of mixed pairs.", "こんどは自分で作ろう。はさみこみは、色ちがいの組と相性がよい。"),
		Hint:   say("Two pairs lie flat, and the third stands on the blues.", "2組は横向き。3組めは青の上にたてに置こう。"),
		Praise: say("Four pairs, and not one puyo left over.", "4組で、1つもあまらなかったのう。"),
	},
	{
		ID: "two-one-one", Puzzle: task(".bg... .rbg.. RBGO.. RBGO..", "RB BG GY RY", chain(3)),
		Title:  say("Two, one, one", "2・1・1"),
		Idea:   say("Two below, one above, and one as the filling of the next column. So sandwiches join up.", "下に2つ、上に1つ、となりの列の具に1つ。こうすれば、はさみこみがつながる。"),
		Hint:   say("Each column has the colour on its left as its filling.", "どの列も、左の列の色を具にするのじゃ。"),
		Praise: say("Each link pulls the filling out of the next.", "消えるたびに、つぎの具がぬけていくのじゃ。"),
	},
	{
		ID: "one-one-two", Puzzle: task(".bg... .bg... .Rbg.. RBGO..", "BG BG BG RR", chain(3)),
		Title:  say("A low filling", "低い具"),
		Idea:   say("The filling can lie lower: one below it, and two above.", "具は低くてもよい。下に1つ、上に2つじゃ。"),
		Hint:   say("Fill the second row first.", "まず2段めをうめよう。"),
		Praise: say("As long as it makes four, it works.", "4つになりさえすれば、それでよいのじゃ。"),
	},
	{
		ID: "slices", Puzzle: task(".B.... .RBG.. RBGYY. RBGYO.", "YG RY", chain(4)),
		Title:  say("The missing slices", "たりないパン"),
		Idea:   say("Two sandwiches lack their top slice. Find them, without ghosts.", "上のパンがない列が2つある。かげなしで見つけてごらん。"),
		Hint:   say("The top of a column has the colour of its foot.", "列の上には、その列のいちばん下と同じ色を置くのじゃ。"),
		Praise: say("You are starting to read chains.", "れんさが読めるようになってきたのう。"),
	},
	{
		ID: "mixing", Puzzle: task(".BG... .RBGP. RBGYP. RBGYP.", "YY PB RY", chain(5)),
		Title:  say("Mixing forms", "形をまぜる"),
		Idea:   say("Forms can be mixed. Close the yellow sandwich, and add a purple stair after it.", "形はまぜてもよい。黄色のはさみこみをとじて、そのあとに紫の階段をたそう。"),
		Hint:   say("Both yellows go on the green filling, and purple on top of them.", "黄色2つは緑の具の上へ。その上に紫じゃ。"),
		Praise: say("Use whichever form suits the pair in your hand.", "手もとの組にあう形を、そのつど選べばよいのじゃ。"),
	},
}}
