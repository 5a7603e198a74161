package text

// These are the words of the title screen.
var (
	Tagline     = New("title.tagline")
	Versus      = New("title.versus")
	VersusCPU   = New("title.versus_cpu")
	Solo        = New("title.solo")
	Training    = New("title.training")
	Replays     = New("title.replays")
	HowToPlay   = New("title.how_to_play")
	Options     = New("title.options")
	Quit        = New("title.quit")
	PressToJoin = New("title.press_to_join")
	Demo        = New("title.demo")
)

// Many menus use these words.
var (
	Start   = New("menu.start")
	Back    = New("menu.back")
	No      = New("menu.no")
	Done    = New("menu.done")
	On      = New("menu.on")
	Off     = New("menu.off")
	None    = New("menu.none")
	AsRules = New("menu.as_rules")
	Game    = New("menu.game")
	Rules   = New("menu.rules")
	Name    = New("menu.name")
	Confirm = New("menu.confirm")
	Change  = New("menu.change")
	Menu    = New("menu.menu")
	Ticks   = New("menu.frames", "count")
	Of      = New("menu.labelled", "label", "value")
)

// These are the words for setting up a game.
var (
	GameOf       = New("setup.game_of", "name")
	More         = New("setup.more")
	MoreTitle    = New("setup.more_title")
	Person       = New("setup.person")
	CPU          = New("setup.cpu", "level")
	Idle         = New("setup.idle")
	Random       = New("setup.random")
	Bot          = New("setup.bot")
	RulesOf      = New("setup.rules_of", "game")
	OwnRules     = New("setup.own_rules")
	Colours      = New("setup.colours")
	FirstTo      = New("setup.first_to")
	Handicap     = New("setup.handicap")
	GarbageRows  = New("setup.garbage_rows")
	HandicapNote = New("setup.handicap_note")
	BestScores   = New("setup.best_scores")
	NoScores     = New("setup.no_scores")

	LevelNames = [...]*Phrase{
		New("setup.level.gentle"),
		New("setup.level.steady"),
		New("setup.level.sharp"),
		New("setup.level.strong"),
		New("setup.level.champion"),
	}
)

// These say who sits where, and with which pad or half of the keyboard.
var (
	Seats     = New("seats.seats")
	SwapSeats = New("seats.swap_seats")
	SwapKeys  = New("seats.swap_keys")
	SeatsNote = New("seats.seats_note")
	Keyboard  = New("seats.keyboard")
	KeysLeft  = New("seats.keys_left")
	KeysRight = New("seats.keys_right")
	Pad       = New("seats.pad", "number")
	Joined    = New("seats.joined", "device", "name")
	WhosePad  = New("seats.whose_pad")
	TakeKeys  = New("seats.take_keys", "key")
	PadLost   = New("seats.pad_lost", "name")
)

// These are the words of the options, and of typing a name.
var (
	Sound      = New("options.sound")
	Music      = New("options.music")
	Effects    = New("options.effects")
	Voices     = New("options.voices")
	FX         = New("options.echo")
	TestSound  = New("options.test_sound")
	Theme      = New("options.theme")
	ThemeNames = [...]*Phrase{
		New("options.themes.dark"),
		New("options.themes.light"),
		New("options.themes.high_contrast"),
	}
	ColourBlind  = New("options.colour_blind")
	ReduceMotion = New("options.reduce_motion")
	FullScreen   = New("options.full_screen")
	LanguageItem = New("options.language")
	Languages    = [...]*Phrase{
		New("options.languages.system"),
		New("options.languages.english"),
		New("options.languages.japanese"),
	}
	Rumble      = New("options.rumble")
	PlayersMenu = New("options.players_menu")
	RepeatDelay = New("options.repeat_delay")
	RepeatEvery = New("options.repeat_every")
	RepeatNote  = New("options.repeat_note")
	SoundOn     = New("options.sound_on")
	SoundOff    = New("options.sound_off")

	ConfirmButton  = New("options.confirm_button")
	ConfirmButtons = [...]*Phrase{
		New("options.confirm_buttons.usual"),
		New("options.confirm_buttons.bottom"),
		New("options.confirm_buttons.right"),
	}

	Letters         = New("options.letters")
	Erase           = New("options.erase")
	DiscardQuestion = New("options.discard_question")
	Discard         = New("options.discard")
	NameNote        = New("options.name_note")

	// LetterSets are the alphabets from which a pad spells a name, in any language. Each is a label and then the
	// letters.
	LetterSets = [...][2]string{
		{"ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-! abcdefghijklmnopqrstuvwxyz_?&'1234567890"},
		{"かな", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわんらりるれろがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉゃゅょっー"},
		{"カナ", "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワンラリルレロガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォャュョッー"},
	}
)

// These are the words for changing the controls.
var (
	Left          = New("controls.left")
	Right         = New("controls.right")
	Up            = New("controls.up")
	Move          = New("controls.move")
	SoftDrop      = New("controls.soft_drop")
	HardDrop      = New("controls.hard_drop")
	Turn          = New("controls.turn")
	Clockwise     = New("controls.clockwise")
	Anticlockwise = New("controls.anticlockwise")
	Hold          = New("controls.hold")
	Pause         = New("controls.pause")
	Mute          = New("controls.mute")
	Stick         = New("controls.stick", "direction")
	ButtonNumber  = New("controls.button_number", "number")
	AxisNumber    = New("controls.axis_number", "number")

	SetAll              = New("controls.set_all")
	ResetLayout         = New("controls.reset_layout")
	ResetLayoutQuestion = New("controls.reset_layout_question")
	PressControl        = New("controls.press_control", "seconds")
	CaptureNote         = New("controls.capture_note")
	Reserved            = New("controls.reserved", "control")
	NoStickDrop         = New("controls.no_stick_drop")
	Displaced           = New("controls.displaced", "control", "action", "replacement")
	Needed              = New("controls.needed", "control", "action")
	BothReset           = New("controls.both_reset")
	Conflict            = New("controls.conflict", "action")
)

// These notices say that something went wrong.
var (
	Plainly     = New("notice.cannot", "explanation")
	FileProblem = New("notice.file_problem", "problem")
	Crashed     = New("notice.crashed", "problem")
	SaveProblem = New("notice.save_problem", "problem")
)
