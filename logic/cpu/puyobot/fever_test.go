package puyobot

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// dealing returns the rules with a drop set for every seat.
func dealing(t testing.TB, rules puyo.Rules, letters string) puyo.Rules {
	t.Helper()
	set, err := puyo.ParseDropSet(letters)
	if err != nil {
		t.Fatal(err)
	}
	rules.DropSet = set
	return rules
}

// firstChain plays the first seat's next piece, and returns its chain.
func firstChain(t *testing.T, r *match.Round, player logic.Player) puyo.Chain {
	t.Helper()
	placed := r.Status[0].Pieces
	playUntil(t, r, [logic.MaxSeats]logic.Player{player, idle{}}, func() bool { return r.Status[0].Pieces > placed })
	state := boardOf(r, 0).Visible()
	_, chain, _ := state.Outlook()
	return chain
}

func TestEveryShapeLandsWhereMeant(t *testing.T) {
	for _, rules := range []puyo.Rules{puyo.Fever(), presetOf(t, "nonstop"), puyo.Classic()} {
		rules = dealing(t, rules, "2LJOB")
		for level := 1; level <= strongest; level++ {
			rules.Colours = int32(3 + level%3)
			placed := 0
			for seed := *firstSeed; placed < sized(30, *rounds*10); seed++ {
				r := match.NewRound(setupOf(match.Versus, rules), seed)
				placed += checkLandings(t, r, [2]*bot{hasty(level, seed, 0), hasty(level, seed, 1)}, int32(sized(16, 100)))
			}
		}
	}
}

func TestTheRouterFindsEveryMoveOfEveryShape(t *testing.T) {
	rules := puyo.Fever()
	rules.Colours = puyo.MaxColours
	inPlay := puyo.New(rules, logic.Start{}).Visible().InPlay
	for shape := puyo.Pair; shape <= puyo.Big; shape++ {
		piece := puyo.NewPiece(shape, puyo.Colours{puyo.Red, puyo.Red}, inPlay)
		var control puyo.Control
		control.Begin(piece, rules.FallTicks)
		got := new(router).explore(&rules, new(puyo.Field), control, 8)
		if want := new(puyo.Heights).MovesOf(piece); got != want {
			t.Errorf("%+v reaches %b, want %b", piece, got, want)
		}
	}
}

func TestItKeepsOutOfEveryColumnThatLosesTheRound(t *testing.T) {
	for level := 2; level <= strongest; level++ {
		r := match.NewRound(setupOf(match.Solo, dealing(t, puyo.Fever(), "2")), 1)
		boardOf(r, 0).SetField(garbageOf(puyo.Heights{10, 10, 8, 11, 13, 13}))
		player := hasty(level, 1, 0)
		player.level.blunders = 0
		playUntil(t, r, [logic.MaxSeats]logic.Player{player}, turns(r, 3))
		if r.Over {
			t.Errorf("level %d lost in%s", level, pictureOf(boardOf(r, 0).Visible().Field))
		}
	}
}

// threesOfEveryColour is a field in which any piece can pop something, several times over.
func threesOfEveryColour(t *testing.T, rules puyo.Rules, seed uint64) puyo.Field {
	t.Helper()
	inPlay := puyo.New(rules, logic.Start{Seed: seed}).Visible().InPlay
	var colours []puyo.Cell
	for c := puyo.Red; c <= puyo.Purple; c++ {
		if inPlay.Has(c) {
			colours = append(colours, c)
		}
	}

	var f puyo.Field
	for layer := range 2 {
		for x := range puyo.Width {
			for range 3 {
				f.Drop(x, colours[(x+2*layer)%len(colours)])
			}
		}
	}
	return f
}

func TestEveryLevelPopsToHoldGarbageOff(t *testing.T) {
	for level := 1; level <= strongest; level++ {
		r := match.NewRound(setupOf(match.Versus, puyo.Fever()), 1)
		boardOf(r, 0).SetField(threesOfEveryColour(t, puyo.Fever(), r.Seed))
		r.AddGarbage(0, 1000)
		player := hasty(level, r.Seed, 0)
		player.level.blunders = 0
		if chain := firstChain(t, r, player); chain.Links == 0 {
			t.Errorf("level %d let the garbage fall", level)
		}
	}
}

func TestItOffsetsItsWayIntoFever(t *testing.T) {
	const games = 3
	for level := 3; level <= 4; level++ {
		saved := 0
		for seed := range uint64(games) {
			r := match.NewRound(setupOf(match.Versus, puyo.Fever()), seed)
			boardOf(r, 0).SetField(threesOfEveryColour(t, puyo.Fever(), seed))
			r.AddGarbage(0, 1000)
			player := botOf(level, seed, 0)
			player.level.blunders = 0
			playUntil(t, r, [logic.MaxSeats]logic.Player{player, idle{}}, func() bool { return r.Status[0].InFever })
			if r.Status[0].InFever && r.Ledger(0).Fallen == 0 {
				saved++
			}
		}
		if 2*saved <= games {
			t.Errorf("level %d reached fever untouched in %d of %d games", level, saved, games)
		}
	}
}

// staircaseInFever is a solo fever whose seed has been replaced by a staircase, which its first pair can fire.
// So the board's own note of the trigger is of no use.
func staircaseInFever(t *testing.T, seconds int32) *match.Round {
	rules := dealing(t, presetOf(t, "endless"), "2")
	rules.Sequence = puyo.RandomSequence // This deals the colours that the staircase has.
	rules.Fever.SeedLinks = 5
	rules.Fever.Seconds = seconds
	r := match.NewRound(setupOf(match.Solo, rules), seedOpeningWithRed(rules))
	seed := staircase(t)
	seed.Drop(puyo.Width-1, puyo.Red) // With this spare puyo, firing at once is no all clear.
	boardOf(r, 0).SetField(seed)
	return r
}

func TestEveryLevelAndStyleFindsATriggerByLooking(t *testing.T) {
	for level := 1; level <= 3; level++ {
		for character := logic.AnyCharacter; character <= logic.Gekka; character++ {
			r := staircaseInFever(t, 60)
			player := rivalOf(character, level, r.Seed)
			player.level.blunders = 0
			player.level.seeds.misreads = 0
			playUntil(t, r, [logic.MaxSeats]logic.Player{player}, func() bool { return r.Status[0].BestChain > 0 && !r.Status[0].Chaining })
			if r.Status[0].BestChain < 5 {
				t.Errorf("character %d at level %d fired %d links", character, level, r.Status[0].BestChain)
			}
		}
	}
}

func TestItExtendsASeedOnlyWhileThereIsTime(t *testing.T) {
	for seconds, extends := range map[int32]bool{1: false, 60: true} {
		r := staircaseInFever(t, seconds)
		player := botOf(strongest, r.Seed, 0)
		player.timer.turnTicks = 2 * logic.TicksPerSecond
		if chain := firstChain(t, r, player); (chain.Links == 0) != extends {
			t.Errorf("with %d s left, the first pair made %d links", seconds, chain.Links)
		}
	}
}

func TestItHoldsItsChainWhileTheRivalIsNearFever(t *testing.T) {
	for lamps, fires := range map[int32]bool{0: true, 6: false} {
		rules := dealing(t, puyo.Fever(), "2")
		setup := setupOf(match.Versus, rules)
		setup.Seats[1].Rules.Puyo.Fever.StartLamps = lamps
		r := match.NewRound(setup, seedOpeningWithRed(rules))
		boardOf(r, 0).SetField(staircase(t))

		player := botOf(4, r.Seed, 0)
		player.level.links = 5
		if chain := firstChain(t, r, player); (chain.Links >= 5) != fires {
			t.Errorf("against %d lamps, the first pair made %d links", lamps, chain.Links)
		}
	}
}

func TestNoJudgeIsUsedUnderRulesThatItDoesNotKnow(t *testing.T) {
	continuous := puyo.Tsu()
	continuous.ContinuousOffset = true
	for i, rules := range []puyo.Rules{puyo.Fever(), presetOf(t, "nonstop"), continuous, dealing(t, puyo.Tsu(), "2L")} {
		if JudgeFor(&rules) != nil {
			t.Errorf("rules %d have a judge", i)
		}

		// The rival's rules count too.
		setup := setupOf(match.Versus, puyo.Tsu())
		setup.Seats[1].Rules.Puyo = rules
		player := hasty(strongest, 1, 0)
		firstChain(t, match.NewRound(setup, 1), player)
		if len(player.tactician.options) > 0 {
			t.Errorf("the tactician was asked about a rival with rules %d", i)
		}
	}
}

func TestInFeverItKeepsToItsBudgetAndAllocatesNothing(t *testing.T) {
	rules := dealing(t, puyo.Fever(), "B2LJO")
	rules.Fever.Lamps = 1
	r := match.NewRound(setupOf(match.Versus, rules), 1)
	r.AddGarbage(0, 20)
	player := botOf(strongest, 1, 0)
	players := [logic.MaxSeats]logic.Player{player, idle{}}

	var most int32
	allocations := allocs.In(func() {
		for r.Status[0].Pieces < 5 && !r.Over {
			step(r, players)
			most = max(most, player.planner.search.work)
		}
	})
	// The search stops only between two fields, so it can overrun by the work of one.
	const oneField = 4000
	if allocations != 0 || most > player.level.work+oneField || r.Status[0].Fevers == 0 {
		t.Errorf("%v allocations and up to %d work in a tick, and then %+v", allocations, most, r.Status[0])
	}
}

func TestUnderFeverItBeatsBlocksAndThreeIdleRivals(t *testing.T) {
	againstBlocks := setupOf(match.Versus, puyo.Fever())
	blocks, err := match.Preset(match.Tetro, match.Tetro.DefaultRules(match.Versus).Name)
	if err != nil {
		t.Fatal(err)
	}
	againstBlocks.Seats[1].Rules = blocks

	for _, setup := range []*match.Setup{againstBlocks, fourSeats(puyo.Fever())} {
		r := match.NewRound(setup, 1)
		playUntil(t, r, [logic.MaxSeats]logic.Player{botOf(3, 1, 0), idle{}, idle{}, idle{}}, never)
		if r.Winner != 1 || r.Ledger(0).Sent == 0 {
			t.Errorf("of %d seats, seat %d won, and %d garbage were sent", r.Boards(), r.Winner, r.Ledger(0).Sent)
		}
	}
}

// trainingBoardUnder is a board whose first piece hangs in the air.
func trainingBoardUnder(rules puyo.Rules) *puyo.Board {
	board := puyo.New(rules, logic.Start{Seed: 1})
	board.SetFallTicks(0)
	board.Step(logic.Pad{}, 0, nil)
	return board
}

func TestHintPlacesEveryShape(t *testing.T) {
	for _, letter := range []string{"L", "J", "O", "B"} {
		board := trainingBoardUnder(dealing(t, puyo.Fever(), letter+"22"))
		board.SetField(staircase(t))
		hint := NewHint()
		hint.planner.search.narrow(4)
		got := await(t, hint, board)

		state := board.Visible()
		rests := got.Piece.Fits(&state.Field, state.Rules) && !got.Piece.Moved(0, -1).Fits(&state.Field, state.Rules)
		if got.Piece.Shape != state.Control.Piece.Shape || !rests || got.Chain.Links < 5 {
			t.Errorf("%s: got %+v", letter, got)
		}
	}
}

func TestHintFiresASeedWhole(t *testing.T) {
	for _, links := range []int32{3, 7, 12} {
		rules := dealing(t, presetOf(t, "endless"), "B2")
		rules.Fever.SeedLinks = links
		if got := await(t, NewHint(), trainingBoardUnder(rules)); got.Chain.Links < links {
			t.Errorf("on a seed of %d links, got %+v", links, got)
		}
	}
}

func TestAGuideCanPlaceEveryShape(t *testing.T) {
	var meant puyo.Move
	player := Guided(func(_ logic.View, reachable puyo.Moves) puyo.Move {
		meant = slices.Max(slices.Collect(reachable.All))
		return meant
	})
	rules := dealing(t, puyo.Fever(), "BLJO")
	rules.Colours = puyo.MaxColours
	r := match.NewRound(setupOf(match.Solo, rules), 1)
	for range rules.DropSet.Len() {
		firstChain(t, r, player)
		if landed := boardOf(r, 0).Visible().Control.Piece; landed.Move() != meant {
			t.Errorf("%+v landed, but %+v was meant", landed, meant.Of(landed))
		}
	}
}
