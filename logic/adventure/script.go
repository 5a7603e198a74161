package adventure

import (
	"rensa/logic"
	"rensa/logic/text"
)

// Line is something that is said on the road.
type Line struct {
	Who   logic.Character // Hero for the person's own, whichever that is
	Mood  logic.Mood
	Words *text.Phrase
}

// Hero stands for the character that the person plays.
const Hero = logic.AnyCharacter

// Script is what is said at a step.
type Script struct {
	Before, After []Line
	Gloat         *text.Phrase // if the rival wins
}

// Script returns what is said there.
func (s Step) Script() *Script { return &scripts[s] }

var say = text.New

var scripts = [Length]Script{{
	Before: []Line{
		{Hero, logic.Worried, say("The stars have been stolen! The ones up there now are only painted on.", "星がぬすまれた！いま空にあるのは、ただの絵だ。")},
		{logic.Mofu, logic.Calm, say("Mmm? I count stars to get to sleep. Last night I got as far as... none.", "ふわぁ…。ねる前に星をかぞえるの。ゆうべはね…ゼロまでかぞえたよ。")},
		{Hero, logic.Calm, say("Did you see where they went?", "どこへ行ったか、見なかった？")},
		{logic.Mofu, logic.Bold, say("Play with me first. I pop the first four I see. Planning makes me yawn.", "あそんでくれたら教えてあげる。4つ見つけたらすぐ消すの。考えるとねむくなるから。")},
	},
	After: []Line{
		{logic.Mofu, logic.Sad, say("Oh, did I lose? I thought I was dreaming that.", "あれ、まけたの？夢だと思ってた。")},
		{logic.Mofu, logic.Calm, say("Ask the frog. She looks up a lot. It's mostly for flies.", "カエルさんに聞いてみて。いつも上を見てるから。ハエ目当てだけど。")},
	},
	Gloat: say("I won? Somebody wake me, I want to see.", "かったの？だれか起こして。見てみたい。"),
}, {
	Before: []Line{
		{logic.Keko, logic.Glad, say("Hello! I have a system! I pile everything up at the sides, as high as it goes!", "こんにちは！わたし、作戦があるの！はしっこに、つめるだけつむの！")},
		{Hero, logic.Calm, say("And then?", "それから？")},
		{logic.Keko, logic.Bold, say("Then I hope! It's a very good system.", "それから、いのるの！かんぺきでしょ。")},
	},
	After: []Line{
		{logic.Keko, logic.Sad, say("The piling went perfectly. I must practise the hoping.", "つむところまでは、かんぺきだったのに。いのりの練習がたりないな。")},
		{logic.Keko, logic.Glad, say("Your stars? They went by in a big sack, down to the harbour. It was giggling.", "星？大きなふくろに入って、港のほうへ行ったよ。くすくす笑ってた。")},
	},
	Gloat: say("It worked! It actually worked! I mean: as planned.", "うまくいった！ほんとにいった！…ううん、作戦どおり。"),
}, {
	Before: []Line{
		{logic.Pachi, logic.Bold, say("Oi! Nobody gets through my harbour without a scrap! Eight arms, no waiting!", "おうおう！この港、ケンカなしじゃ通さねえ！うでは8本、待ち時間なしだ！")},
		{Hero, logic.Worried, say("I'm only looking for a sack of stars.", "星の入ったふくろを、さがしてるだけなんだけど。")},
		{logic.Pachi, logic.Bold, say("Two links! Two links! Two links! Why count higher? I'd run out of breath!", "2れんさ！2れんさ！2れんさ！3から先？息がつづかねえよ！")},
	},
	After: []Line{
		{logic.Pachi, logic.Hurt, say("Ow, ow, ow, ow, ow, ow, ow, ow. That's all of them.", "いて、いて、いて、いて、いて、いて、いて、いて。これで全部だ。")},
		{logic.Pachi, logic.Calm, say("That sack had a hole in it. Something shiny fell down the mole's pit.", "あのふくろ、あながあいてたぜ。光るもんがモグラのとこへ落ちてった。")},
	},
	Gloat: say("Two links! Ha! Did I mention two links?", "2れんさ！はっはー！2れんさの話、もうしたっけか？"),
}, {
	Before: []Line{
		{logic.Horu, logic.Calm, say("This star fell in my hole. What's in my hole is mine.", "この星はわしのあなに落ちた。あなの中のものは、わしのもんじゃ。")},
		{Hero, logic.Bold, say("It belongs in the sky.", "星は空のものだよ。")},
		{logic.Horu, logic.Bold, say("Never been. Go on, bury me. I like it. Then I dig out, and it's your turn.", "行ったことがないのう。さあ、うめてみい。ほり出したら、次はおまえの番じゃ。")},
	},
	After: []Line{
		{logic.Horu, logic.Sad, say("Hmph. Too deep, even for me. Don't tell anyone.", "ふん。わしにも深すぎたわい。だれにも言うなよ。")},
		{logic.Horu, logic.Calm, say("Take it. It kept me awake. The robot in town stamped the papers for that sack.", "持っていけ。まぶしくてねむれん。ふくろの書類なら、町のロボットがハンコをおしとった。")},
	},
	Gloat: say("You threw it, I threw it back. That's manners.", "もらったら返す。それが礼儀じゃ。"),
}, {
	Before: []Line{
		{Hero, logic.Calm, say("Excuse me, have you got a minute?", "すみません、ちょっと手をかしてくれる？")},
		{logic.Kaku, logic.Calm, say("I have 1,440 a day. All are booked.", "手ハ取リ外セマセン。貸シ出シハ不可能デス。")},
		{Hero, logic.Worried, say("Oh, give me a break.", "もう、頭がかたいなあ。")},
		{logic.Kaku, logic.Bold, say("Request accepted. I will break you on the fourteenth pair, as timetabled.", "ハイ、鉄デス。ナオ、14手目ニ定刻ドオリれんさシマス。")},
	},
	After: []Line{
		{logic.Kaku, logic.Hurt, say("Defeat was not on the timetable. Adding it. Defeat is now on time.", "敗北ハ時刻表ニアリマセン。追加シマス。敗北ハ定刻デシタ。")},
		{logic.Kaku, logic.Calm, say("One sack, marked Nothing To See, went via the festival. So I did not see it.", "「見ルナ」ト書カレタふくろガ、祭リヘ向カイマシタ。ダカラ見テイマセン。")},
	},
	Gloat: say("Victory has arrived on time. Thank you for losing with us.", "勝利ハ定刻ニ到着シマシタ。マタノゴ敗北ヲオ待チシテイマス。"),
}, {
	Before: []Line{
		{logic.Hibana, logic.Glad, say("No real stars? Darling, isn't it wonderful? My fireworks have never had better reviews.", "本物の星がない？最高じゃない。あたしの花火、かつてない大好評よ。")},
		{Hero, logic.Bold, say("So you helped to take them!", "じゃあ、きみも手伝ったんだね！")},
		{logic.Hibana, logic.Bold, say("Please. I never carry things. I clear the whole field and wait for the applause.", "やめてよ。荷物なんて持たない主義なの。あたしは全消しして、拍手を待つだけ。")},
	},
	After: []Line{
		{logic.Hibana, logic.Hurt, say("Upstaged! At my own festival! ...Did my tail look all right?", "主役をとられた！あたしの祭りで！…しっぽは決まってた？")},
		{logic.Hibana, logic.Calm, say("Fine. It's no fun outshining paint. The owl has the key to the keep.", "いいわ。絵より目立ってもつまらないし。お城のカギはフクロウが持ってる。")},
	},
	Gloat: say("Thank you, thank you! You've been a lovely audience.", "ありがとう、ありがとう！すてきなお客さんだったわ。"),
}, {
	Before: []Line{
		{logic.Fuku, logic.Calm, say("Ah, my pupil. I taught Gekka too, you know. He sat by the window, for the reflection.", "おお、来ましたね。ゲッカも教え子でしてな。いつも窓ぎわの席でした。自分がうつるので。")},
		{Hero, logic.Calm, say("Please open the gate, sir.", "先生、門をあけてください。")},
		{logic.Fuku, logic.Bold, say("After a short test. I shall build one chain, by the book. Do interrupt if you can.", "小テストのあとで。教科書どおりに1本だけ組みます。止められるものなら、どうぞ。")},
	},
	After: []Line{
		{logic.Fuku, logic.Glad, say("Hoo! Full marks. I would give you a gold star, but you see the difficulty.", "ホウ！満点です。金の星をあげたいところですが、あいにく品切れでして。")},
		{logic.Fuku, logic.Calm, say("One last lesson: his small attacks are bait. Don't spend a big chain on them.", "最後の授業です。彼の小さな攻撃はワナ。大きなれんさを使ってはいけませんよ。")},
	},
	Gloat: say("A good try. See me after class. It is after class.", "おしいですね。放課後に来なさい。もう放課後ですが。"),
}, {
	Before: []Line{
		{logic.Gekka, logic.Glad, say("Behold! A whole night sky, and nothing in it that twinkles but me!", "見よ！この夜空でかがやくのは、余ただひとり！")},
		{Hero, logic.Bold, say("Put the stars back, Gekka.", "ゲッカ、星を返して。")},
		{logic.Gekka, logic.Calm, say("They twinkled while I was talking.", "やつらは、余が話しておる最中にまたたいたのだ。")},
		{logic.Gekka, logic.Bold, say("But do attack. I shall watch, I shall tease, and then I shall bury you. Beautifully.", "さあ来るがよい。見て、さそって、うめてやろう。美しくな。")},
	},
	After: []Line{
		{logic.Gekka, logic.Hurt, say("Eclipsed! Me! And on my good side!", "この余が月食とは！しかも、うつりのいい側を！")},
		{logic.Gekka, logic.Sad, say("Oh, take the sack. It was heavy, and they would not stop giggling.", "ええい、ふくろは持っていけ。重いし、ずっと笑っておるし。")},
	},
	Gloat: say("Do come again. I never tire of watching me.", "また来るがよい。余は余を見あきることがない。"),
}}

// Ending follows the last rival's words.
var Ending = []Line{
	{logic.Gekka, logic.Worried, say("...Wait. With all those little lights around me, I look magnificent.", "…待て。小さな光にかこまれると、余はますます美しいではないか。")},
	{Hero, logic.Calm, say("They always were around you.", "前からずっと、そうだったよ。")},
	{logic.Gekka, logic.Glad, say("An audience! Why did nobody say? They may stay. Every night, by royal command!", "観客だったのか！なぜ早く言わん。毎晩来るがよい。王の命令だ！")},
	{logic.Kaku, logic.Calm, say("Star count complete. One is missing. It is in the mole's pocket.", "星ノ点呼、完了。1個タリマセン。モグラノポケットノ中デス。")},
	{logic.Horu, logic.Sad, say("...I'd got used to the night light.", "…あかりがないと、ねむれんようになってしもうた。")},
	{logic.Mofu, logic.Glad, say("One star... two stars... three... zzz.", "星がひとつ…ふたつ…みっつ…すやすや。")},
}
