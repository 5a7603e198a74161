package text

// The title screen.
var (
	Tagline     = phrase("れんさ", "れんさ")
	Versus      = phrase("Versus", "ふたりで対戦")
	VersusCPU   = phrase("Versus CPU", "CPUと対戦")
	Solo        = phrase("Solo", "ひとりで")
	Training    = phrase("Training", "トレーニング")
	Replays     = phrase("Replays", "リプレイ")
	HowToPlay   = phrase("How to play", "あそびかた")
	Options     = phrase("Options", "オプション")
	Quit        = phrase("Quit", "終了")
	PressToJoin = phrase("Press a pad's button to join", "パッドのボタンで参加")
	Demo        = phrase("DEMO: press any button", "デモ　ボタンを押してね")
)

// Words that many menus use.
var (
	Start   = phrase("Start", "スタート")
	Back    = phrase("Back", "もどる")
	No      = phrase("No", "いいえ")
	Done    = phrase("Done", "決定")
	On      = phrase("On", "オン")
	Off     = phrase("Off", "オフ")
	None    = phrase("None", "なし")
	AsRules = phrase("As the rules", "ルールどおり")
	Game    = phrase("Game", "ゲーム")
	Rules   = phrase("Rules", "ルール")
	Name    = phrase("Name", "なまえ")
	Confirm = phrase("Confirm", "決定")
	Change  = phrase("Change", "変更")
	Menu    = phrase("Menu", "メニュー")
	Ticks   = phrase("{1} frames", "{1}フレーム")
	OneTick = phrase("1 frame", "1フレーム")
	Of      = phrase("{1}: {2}", "{1}：{2}")
)

// Setting up a game.
var (
	GameOf       = phrase("{1}'s game", "{1}のゲーム")
	More         = phrase("More", "くわしく")
	MoreTitle    = phrase("More choices", "くわしい設定")
	Person       = phrase("Person", "プレイヤー")
	CPU          = phrase("CPU {1}", "CPU {1}")
	Idle         = phrase("Idle", "操作なし")
	Random       = phrase("Random", "ランダム")
	Bot          = phrase("Bot", "ボット")
	RulesOf      = phrase("{1} rules", "{1}のルール")
	OwnRules     = phrase("From your rules folder.", "ルールフォルダーのファイルです。")
	Colours      = phrase("Colours", "色の数")
	FirstTo      = phrase("First to", "何本先取")
	Handicap     = phrase("Handicap", "ハンデ")
	GarbageRows  = phrase("Garbage rows", "おじゃまの段数")
	HandicapNote = phrase("More rows or more colours make it harder.", "段数や色が多いほど難しくなります。")
	BestScores   = phrase("Best scores", "ベストスコア")
	NoScores     = phrase("No scores yet.", "まだ記録がありません。")

	LevelNames = [...]*Phrase{
		phrase("Gentle", "やさしい"), phrase("Steady", "ふつう"), phrase("Sharp", "てごわい"),
		phrase("Strong", "つよい"), phrase("Champion", "最強"),
	}
)

// Seats.
var (
	Seats     = phrase("Seats", "席とパッド")
	SwapSeats = phrase("Swap seats", "席を入れかえる")
	SwapPads  = phrase("Swap pads only", "パッドだけ入れかえる")
	SwapKeys  = phrase("Swap keyboard halves", "キーボードの左右を入れかえる")
	LeaveSeat = phrase("{1}'s pad leaves", "{1}のパッドを外す")
	SeatsNote = phrase("A pad takes a free seat with its next press.", "パッドのボタンを押すと、空いている席につきます。")
	Keyboard  = phrase("Keyboard", "キーボード")
	KeysLeft  = phrase("Keyboard, left", "キーボード左")
	KeysRight = phrase("Keyboard, right", "キーボード右")
	Pad       = phrase("Pad {1}", "パッド{1}")
	Joined    = phrase("{1} plays {2}", "{2}が{1}で参加しました")
	WhosePad  = phrase("Whose pad is this?", "だれのパッド？")
	TakeKeys  = phrase("Or press {1} to play on the keyboard.", "キーボードで続けるには {1} を押します。")
	PadsLost  = phrase("Both pads are unplugged. Plug them in, and press a button on each.", "パッドが2つとも外れました。つないで、それぞれのボタンを押してください。")
	PadLost   = phrase("{1}'s pad is unplugged. Press a button on any pad to take the seat.", "{1}のパッドが外れました。パッドのボタンを押すと席につけます。")
)

// Options.
var (
	Sound        = phrase("Sound", "サウンド")
	Music        = phrase("Music", "BGM")
	Effects      = phrase("Effects", "効果音")
	Voices       = phrase("Voices", "ボイス")
	FX           = phrase("Echo", "エコー")
	TestSound    = phrase("Test sound", "音のテスト")
	Theme        = phrase("Theme", "テーマ")
	ThemeNames   = [...]*Phrase{phrase("Dark", "ダーク"), phrase("Light", "ライト"), phrase("High contrast", "ハイコントラスト")}
	ColourBlind  = phrase("Colour-blind palette", "色覚サポート配色")
	ReduceMotion = phrase("Reduce motion", "動きを減らす")
	FullScreen   = phrase("Full screen", "フルスクリーン")
	LanguageItem = phrase("Language / 言語", "言語 / Language")
	Languages    = [...]*Phrase{phrase("System", "システム"), phrase("English", "English"), phrase("日本語", "日本語")}
	Rumble       = phrase("Rumble", "振動")
	PlayersMenu  = phrase("Players and controls", "プレイヤーと操作")
	RepeatDelay  = phrase("Auto-repeat delay", "リピートまでの時間")
	RepeatEvery  = phrase("Auto-repeat interval", "リピートの間隔")
	RepeatNote   = phrase("A frame is 1/60 of a second. It counts from the next round.", "1フレームは60分の1秒です。次のラウンドから有効です。")
	SoundOn      = phrase("Sound on", "サウンド：オン")
	SoundOff     = phrase("Sound off", "サウンド：オフ")

	ConfirmButton  = phrase("A pad confirms with", "パッドの決定ボタン")
	ConfirmButtons = [...]*Phrase{phrase("Its usual button", "パッドにあわせる"), phrase("Bottom button", "下のボタン"), phrase("Right button", "右のボタン")}

	Letters         = phrase("Letters", "文字の種類")
	Erase           = phrase("Erase", "1文字消す")
	DiscardQuestion = phrase("Throw this away?", "入力をすてますか？")
	Discard         = phrase("Throw away", "すてる")
	NameNote        = phrase("Pick letters, or type.", "文字を選ぶか、キーボードで入力します。")

	// LetterSets are what a name can be spelled from with a pad, each with its label.
	LetterSets = [...][2]string{
		{"ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! abcdefghijklmnopqrstuvwxyz_?&'1234567890"},
		{"かな", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわんらりるれろがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉゃゅょっー"},
		{"カナ", "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワンラリルレロガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォャュョッー"},
	}
)

// Controls.
var (
	Left          = phrase("Left", "左")
	Right         = phrase("Right", "右")
	Up            = phrase("Up (menus, Drill)", "上（メニュー・ドリル）")
	Move          = phrase("Move", "移動")
	SoftDrop      = phrase("Soft drop", "高速落下")
	HardDrop      = phrase("Hard drop", "ハードドロップ")
	Turn          = phrase("Turn", "回転")
	Clockwise     = phrase("Clockwise", "右回転")
	Anticlockwise = phrase("Anticlockwise", "左回転")
	Hold          = phrase("Hold", "ホールド")
	Pause         = phrase("Pause", "ポーズ")
	Mute          = phrase("Mute", "消音")
	Stick         = phrase("Stick {1}", "スティック{1}")
	ButtonNumber  = phrase("Button {1}", "ボタン{1}")
	AxisNumber    = phrase("Axis {1}", "軸{1}")

	SetAll              = phrase("Set all in turn", "順番にすべて設定")
	ResetLayout         = phrase("Reset to defaults", "初期設定にもどす")
	ResetLayoutQuestion = phrase("Reset these controls?", "初期設定にもどしますか？")
	PressControl        = phrase("Press now... {1}", "押してください… {1}")
	CaptureNote         = phrase("Wait, or press Esc, to leave it as it is.", "待つかEscを押すと、変更しません。")
	Reserved            = phrase("{1} is kept for the menus.", "{1}はメニュー用のキーです。")
	NoStickDrop         = phrase("A stick cannot be hard drop.", "スティックはハードドロップにできません。")
	Displaced           = phrase("{1} was in use: {2} is now {3}.", "{1}は使用中でした。「{2}」は{3}になりました。")
	Needed              = phrase("{1} is needed for {2}.", "{1}は「{2}」に必要です。")
	BothReset           = phrase("The other half had some of these keys, and is reset too.", "キーが重なるため、もう片方も初期設定にもどしました。")
	Conflict            = phrase("Also used for {1}.", "「{1}」と重なっています。")
)

// Notices about files.
var (
	Plainly     = phrase("That cannot be done: {1}.", "できません。{1}。")
	FileProblem = phrase("Could not use all of a file. {1}", "ファイルを読みこめない部分があります。{1}")
	Crashed     = phrase("The game crashed last time. {1}", "前回、ゲームが異常終了しました。{1}")
	SaveProblem = phrase("Could not save; play goes on. {1}", "保存できませんでした。ゲームは続けられます。{1}")
)
