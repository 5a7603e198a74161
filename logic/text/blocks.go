package text

// Handling in Blocks.
var (
	HalfTurn     = phrase("Half turn", "180度回転")
	HalfTurnNote = phrase("For Blocks, under rules that have it, such as Swift.", "スイフトなど、180度回転のあるブロックのルールで使います。")
	Handling     = phrase("Blocks handling", "ブロックの操作感")
	HandlingOf   = phrase("Handling", "操作感")
	OwnHandling  = phrase("My own", "自分の設定")
	Instant      = phrase("Instant", "即時")
	TryIt        = phrase("Try it", "ためす")
	StopTrying   = phrase("Playing. Stop with {1}", "おためし中。{1}でやめる")

	RepeatPause   = phrase("Pause of the repeat", "リピートの休止")
	Recharge      = phrase("Recharge on release", "離したらため直す")
	DropGuard     = phrase("Hard-drop guard", "誤ドロップ防止")
	LateDropGuard = phrase("Guard after a self-lock", "自然固定後の防止")
	EarlyTurn     = phrase("Turn at spawn", "先行回転")
	EarlyHold     = phrase("Hold at spawn", "先行ホールド")
	EarlyNames    = [...]*Phrase{phrase("If pressed", "押したとき"), phrase("If held", "押している間"), phrase("Never", "しない")}

	// HandlingNotes are in the order of the screen's items.
	HandlingNotes = [...]*Phrase{
		phrase("DAS: from a press to the second move.", "DAS。押してから2回目の移動までの時間です。"),
		phrase("ARR: between later moves. Instant goes straight to the wall.", "ARR。それ以降の移動の間隔です。即時なら壁まで一気に動きます。"),
		phrase("The time for each row. Instant goes straight down.", "1段ごとの時間です。即時なら下まで一気に落ちます。"),
		phrase("DCD: nothing repeats for this long after a turn or a new piece.", "DCD。回転や新しいピースのあと、この時間はリピートしません。"),
		phrase("With both directions held, releasing one starts the other's delay again.", "左右を両方押して片方を離したとき、残った側をため直します。"),
		phrase("A new piece ignores hard drop for this long.", "新しいピースは、この時間ハードドロップを受けつけません。"),
		phrase("The same, after a piece that locked by itself.", "ピースが自然に固定されたあとの、同じ時間です。"),
		phrase("IRS: a new piece takes a turn from before it appeared.", "IRS。出現前の回転を、新しいピースに使います。"),
		phrase("IHS: the same for hold.", "IHS。ホールドも同じように使います。"),
	}
)

// Its figures.
var (
	PiecesPerSecond = phrase("Pieces/s", "ピース/秒")
	KeysPerPiece    = phrase("Keys/piece", "キー/ピース")
	Faults          = phrase("Finesse faults", "むだ操作")
	Split           = phrase("Against best", "ベスト比")
	APM             = phrase("APM", "APM")
	StatAttack      = phrase("Attack/min", "攻撃/分")
	TimeUp          = phrase("Time up!", "タイムアップ！")
	Progress        = phrase("Progress", "成長グラフ")
	ProgressOf      = phrase("{1}: progress in {2}", "{1}の{2}の記録")
	NoProgress      = phrase("Finish a game of {1}, and it is plotted here.", "{1}をあそぶと、ここにグラフが出ます。")
	LastAndBest     = phrase("last {1}, best {2}", "前回 {1}・ベスト {2}")
)

// Its training.
var (
	SamePieces   = phrase("Same pieces again", "同じピースでやり直す")
	NewPieces    = phrase("New pieces", "新しいピースでやり直す")
	EditPieces   = phrase("Edit the coming pieces", "ピースの順番を編集")
	PiecesNote   = phrase("Choose a piece to change it. The first is the one in play.", "選ぶたびにピースが変わります。左はしが、いま操作しているピースです。")
	CopyFumen    = phrase("Copy the field as a fumen", "フィールドをテト譜でコピー")
	CopyPages    = phrase("Copy the game as a fumen", "手順をテト譜でコピー")
	PasteFumen   = phrase("Paste a fumen", "テト譜を貼りつけ")
	FumenCopied  = phrase("The fumen is on the clipboard.", "テト譜をコピーしました。")
	ShowOpener   = phrase("Ghosts of an opener", "開幕テンプレのかげ")
	Openers      = [...]*Phrase{None, phrase("TKI", "開幕TSD"), phrase("Perfect clear", "開幕パフェ"), phrase("DT cannon", "DT砲")}
	FinesseDrill = phrase("Finesse drill", "最適化の練習")
	EndDrill     = phrase("End the drill", "練習をやめる")
	DrillTask    = phrase("Drop it on the mark, with these keys:", "しるしの場所へ、この操作で置こう")
	DrillAgain   = phrase("Once more, with only these keys:", "もう一度。この操作だけで置こう")
	Streak       = phrase("In a row", "連続成功")
	FullRows     = phrase("Press to clear", "押すとラインが消えます")
	ClearRows    = phrase("Clear the full rows", "そろったラインを消す")
	HoldFirst    = phrase("Hold first", "先にホールド")

	// FinesseKeys are in the order of tetro.Key.
	FinesseKeys = [...]*Phrase{
		phrase("Hold left, to the wall", "左を長押しして壁まで"), phrase("Hold right, to the wall", "右を長押しして壁まで"),
		phrase("Tap left", "左を1回"), phrase("Tap right", "右を1回"), Clockwise, Anticlockwise, HalfTurn,
	}
)
