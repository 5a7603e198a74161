package drill

// Rules is a rule set. Times are in ticks, and air in percent of a full tank.
// Params says what each value means and what it may be.
type Rules struct {
	Lives       int32
	Stages      int32
	StageRows   int32
	StartColumn int32
	RaceDepth   int32

	DrillByMoving bool
	Gravity       bool
	WalkTicks     int32
	PushTicks     int32
	ClimbTicks    int32
	DrillTicks    int32
	BufferTicks   int32

	WobbleTicks int32
	FallTicks   int32
	FlashTicks  int32
	VanishSize  int32
	Colours     [5]int32

	XHits      int32
	XHitTicks  int32
	XAir       int32
	XPercent   [10]int32
	XFreeRows  int32
	CageSides  [10]int32
	CapsuleRow int32
	CapsuleGap int32
	CapsuleDip int32
	CapsuleAir int32

	AirTicks   int32
	DrainStep  int32
	DrainMax   int32
	LowAir     int32
	AlarmTicks int32

	DeathTicks int32
	SafeTicks  int32
	ClearTicks int32

	DrillScore   int32
	BlockScore   int32
	VanishScore  int32
	CapsuleScore int32
	AirScore     int32
}

// PresetNames lists the built-in rule sets, the default first.
func PresetNames() []string { return []string{"arcade", "classic"} }

// Preset returns the built-in rule set with the given name.
func Preset(name string) (Rules, bool) {
	switch name {
	case "arcade":
		return arcade(), true
	case "classic":
		return classic(), true
	default:
		return Rules{}, false
	}
}

// arcade is the default game, in which the digger falls, climbs and has a drill button.
func arcade() Rules {
	return Rules{
		Lives:       3,
		Stages:      99,
		StageRows:   100,
		StartColumn: 4,
		RaceDepth:   150,

		Gravity:     true,
		WalkTicks:   10,
		PushTicks:   15,
		ClimbTicks:  10,
		DrillTicks:  8,
		BufferTicks: 12,

		WobbleTicks: 56,
		FallTicks:   8,
		FlashTicks:  16,
		VanishSize:  4,
		Colours:     [5]int32{4, 4, 3, 4, 2},

		XHits:      5,
		XHitTicks:  9,
		XAir:       20,
		XFreeRows:  5,
		XPercent:   [10]int32{2, 5, 7, 9, 11, 13, 15, 16, 16, 16},
		CageSides:  [10]int32{1, 2, 3, 4, 4, 4, 4, 4, 4, 4},
		CapsuleRow: 9,
		CapsuleGap: 10,
		CapsuleDip: 2,
		CapsuleAir: 20,

		AirTicks:   6000,
		DrainStep:  10,
		DrainMax:   200,
		LowAir:     20,
		AlarmTicks: 40,

		DeathTicks: 90,
		SafeTicks:  90,
		ClearTicks: 120,

		BlockScore:   10,
		VanishScore:  30,
		CapsuleScore: 100,
		AirScore:     10,
	}
}

// classic is the game in which the digger flies, and drills by moving into a block.
func classic() Rules {
	r := arcade()
	r.Lives = 5
	r.StartColumn = 3
	r.DrillByMoving = true
	r.Gravity = false

	r.XHitTicks = 18
	r.XAir = 30
	r.BufferTicks = 18
	r.XPercent = [10]int32{0, 2, 4, 6, 8, 10, 12, 14, 16, 16}
	r.CageSides = [10]int32{4, 4, 4, 4, 4, 4, 4, 4, 4, 4}
	r.CapsuleRow = 8
	r.CapsuleGap = 4
	r.CapsuleDip = 0

	r.DrillScore = 10
	r.BlockScore = 0
	return r
}

// byStage reads a table whose last entry serves every later stage.
func byStage(table []int32, stage int32) int32 { return table[min(int(stage), len(table))-1] }
