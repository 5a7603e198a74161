package text

// The adventure's screens. What its cast says is in logic/adventure.
var (
	Adventure      = phrase("Adventure", "アドベンチャー")
	RoadDifficulty = phrase("Difficulty", "むずかしさ")
	Difficulties   = [...]*Phrase{phrase("Easy", "やさしい"), phrase("Normal", "ふつう"), phrase("Hard", "むずかしい")}

	Beaten     = phrase("Beaten", "クリア")
	Locked     = phrase("? ? ?", "？？？")
	NextRival  = phrase("Next", "つぎの相手")
	ForFun     = phrase("A match for practice. It changes no result.", "練習試合です。記録は変わりません。")
	NotYet     = phrase("Beat the rivals before this one first.", "先に手前の相手に勝ちましょう。")
	HeadStart  = phrase("Your wins on the CPU ladder have brought you this far.", "勝ち抜き戦の記録で、ここまで進んでいます。")
	StartOver  = phrase("Start over", "はじめから")
	StartOverQ = phrase("Start from the first rival?", "最初の相手からやり直しますか？")

	ThisRun      = phrase("This run", "今回")
	BestRun      = phrase("Best", "ベスト")
	RivalsBeaten = phrase("Wins", "勝ち")
	Continues    = phrase("Continues", "コンティニュー")

	Skip       = phrase("Skip", "スキップ")
	Fight      = phrase("Play!", "勝負！")
	Continue   = phrase("Continue", "コンティニュー")
	ContinueQ  = phrase("Continue?", "コンティニュー？")
	TakeLesson = phrase("Take a lesson", "レッスンへ")
	FukuAdvice = phrase("Fuku suggests: {1}", "フク先生のおすすめ：{1}")
	TheEnd     = phrase("The End", "おしまい")
	TryHarder  = phrase("Thank you for playing! They are stronger on {1}.", "あそんでくれてありがとう！「{1}」では、みんなもっと強くなります。")
	NoHarder   = phrase("Thank you for playing! Nobody here is stronger than you.", "あそんでくれてありがとう！もうあなたより強い相手はいません。")
)
