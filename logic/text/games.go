package text

// GameWords is what is said of one game.
type GameWords struct {
	Name    *Phrase
	Feat    *Phrase               // heads what a best score lists beside the points
	Action  *Phrase               // what the turning button does, if nothing turns
	Presets map[string][2]*Phrase // the name of each, and what sets it apart

	Chain    *Phrase // what the results of versus call the best chain
	Standing *Phrase // what a review plots
}

var classicBlocks = phrase("No kicks, no lock delay and one preview.", "壁キックも固定の猶予もなく、ネクストは1個。")

// Games has the words of each game, by its name on the command line.
var Games = map[string]GameWords{
	"puyo": {
		Name: phrase("Rensa", "レンサ"), Feat: StatChain, Chain: StatChain, Standing: phrase("Chain held", "持っていたれんさ"),
		Presets: map[string][2]*Phrase{
			"classic": {phrase("Classic", "クラシック"), phrase("Quick and friendly: every clear attacks.", "テンポの速い入門向け。消すたびに攻撃します。")},
			"tsu":     {phrase("Tsu", "通"), phrase("Tournament rules: long chains decide.", "大会ルール。大れんさが勝負を決めます。")},
			"solo":    {phrase("Endless", "エンドレス"), phrase("Four colours, and faster with each level.", "4色で、レベルごとに速くなります。")},
		},
	},
	"tetro": {
		Name: phrase("Blocks", "ブロック"), Feat: phrase("Lines", "ライン"),
		Chain: phrase("Best combo", "最大コンボ"), Standing: phrase("Height of the stack", "積んだ高さ"),
		Presets: map[string][2]*Phrase{
			"modern":         {phrase("Modern", "モダン"), phrase("Kicks, spins and five previews, without end.", "壁キック、スピン、ネクスト5個。")},
			"marathon":       {phrase("Marathon", "マラソン"), phrase("The best score in 150 lines.", "150ラインで高得点をめざします。")},
			"sprint":         {phrase("Sprint", "スプリント"), phrase("The best time for 40 lines.", "40ラインのタイムを競います。")},
			"classic":        {phrase("Classic", "クラシック"), classicBlocks},
			"classic-easy":   {phrase("Classic, easy", "クラシック・初級"), classicBlocks},
			"classic-hard":   {phrase("Classic, hard", "クラシック・上級"), classicBlocks},
			"classic-expert": {phrase("Classic, expert", "クラシック・達人"), classicBlocks},
			"swift":          {phrase("Swift", "スイフト"), phrase("No waiting, a half turn, and a clear at the top saves you.", "待ち時間なし。180度回転があり、上端でも消せば助かります。")},
			"swift-sprint":   {phrase("Swift sprint", "スイフト・スプリント"), phrase("The best time for 40 lines, with no waiting.", "待ち時間なしで、40ラインのタイムを競います。")},
			"score-attack":   {phrase("Score attack", "スコアアタック"), phrase("The best score in two minutes.", "2分間で高得点をめざします。")},
			"dig-race":       {phrase("Dig race", "掘りレース"), phrase("The best time through 18 lines of garbage.", "おじゃま18ラインを掘りきるタイムを競います。")},
		},
	},
	"drill": {
		Name: phrase("Drill", "ドリル"), Feat: phrase("Depth", "深さ"), Chain: StatChain, Action: phrase("Drill", "掘る"), Standing: phrase("Depth", "深さ"),
		Presets: map[string][2]*Phrase{
			"arcade":  {phrase("Arcade", "アーケード"), phrase("Walk, climb, and drill with a button.", "歩いて、登って、ボタンで掘ります。")},
			"classic": {phrase("Classic", "クラシック"), phrase("Move into a block to drill it.", "ブロックに向かって進むと掘れます。")},
		},
	},
}
