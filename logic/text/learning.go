package text

// These are the words of Fever training, in which the player fires one ready-made chain, called a seed, after another.
var (
	FeverTraining     = New("seed_training.title")
	FeverTrainingNote = New("seed_training.note")
	StartSeeds        = New("seed_training.start")
	LinksInSeed       = New("seed_training.length")
	SeedsGrow         = New("seed_training.grow")
	SeedsGrowNote     = New("seed_training.grow_note")
	MarkSeed          = New("seed_training.mark")
	MarkSeedNote      = New("seed_training.mark_note")
	SameSeed          = New("seed_training.same")
	NewSeed           = New("seed_training.new")
	SeedInFull        = New("seed_training.in_full")
	SeedExtended      = New("seed_training.extended")
	SeedCutShort      = New("seed_training.cut_short")
	NoRoomOnSeed      = New("seed_training.no_room")
)

// These are what training says under rules that deal pieces of three and four.
var (
	OwnPiecesNote  = New("large_pieces.own_pieces")
	NeedsPairsNote = New("large_pieces.needs_pairs")
	BoardsOnlyNote = New("large_pieces.boards_only")
	PairsDropped   = New("large_pieces.pairs_dropped")
)

// These are the goals of the lessons of Fever, and what Fuku, the teacher, says in them.
var (
	AimPopEach = New("fever_class.goal.pop_each")
	AimLamps   = New("fever_class.goal.lamps", "count")
	AimGauge   = New("fever_class.goal.gauge")
	AimSeeds   = New("fever_class.goal.seeds", "count")

	AboutSquare = New("fever_class.about_square")
	AboutBig    = New("fever_class.about_big")
	SeedsFired  = New("fever_class.seeds_fired", "count")
	SeedMissed  = New("fever_class.seed_missed")
	LastPiece   = New("fever_class.last_piece")

	SlipUnturned  = New("fever_class.slip.unturned")
	SlipAlone     = New("fever_class.slip.alone")
	SlipFell      = New("fever_class.slip.fell")
	SlipTogether  = New("fever_class.slip.together")
	SlipFewLamps  = New("fever_class.slip.few_lamps")
	SlipUsedUp    = New("fever_class.slip.used_up")
	SlipShort     = New("fever_class.slip.short", "count", "goal")
	SlipCovered   = New("fever_class.slip.covered")
	SlipNoNewLink = New("fever_class.slip.no_new_link")
	SlipTooSlow   = New("fever_class.slip.too_slow", "count", "goal")
	SlipCrosses   = New("fever_class.slip.crosses")
)

// These are the pages of "How to play" about Fever and Swap.
var (
	TopicGauge = Topic{New("help_modes.gauge.title"), New("help_modes.gauge.body")}
	TopicFever = Topic{New("help_modes.fever.title"), New("help_modes.fever.body")}
	TopicSwap  = Topic{New("help_modes.swap.title"), New("help_modes.swap.body")}
)
