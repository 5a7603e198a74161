package match_test

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/tetro"
)

func fightOf(giant logic.Character, seats ...string) *match.Setup {
	setup := setupOf(match.Boss, seats...)
	setup.Count = int32(len(seats))
	setup.Boss = boss.Terms{Giant: giant, Difficulty: logic.Hard}
	return setup
}

// anyFight returns a fight of one to four seats of any preset, as the seed decides. Mashers top out and weak CPUs
// reach bursts, so it has both. Its giant is wounded, which keeps it short.
func anyFight(seed uint64) *match.Setup {
	random := logic.NewRand(seed, logic.TerrainStream)
	seats := make([]string, 1+seed%logic.MaxSeats)
	for i := range seats {
		presets := everySeat(match.Games(match.Boss)[random.Intn(2)])
		seats[i] = presets[random.Intn(len(presets))]
	}

	setup := fightOf(logic.Mofu+logic.Character(random.Intn(int(logic.Gekka))), seats...)
	setup.Boss.Difficulty = logic.Difficulty(random.Intn(len(logic.DifficultyNames)))
	var grown int
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		seat.Rules.Puyo.Colours = min(seat.Rules.Puyo.Colours, 3+int32(random.Intn(2)))
		if random.Chance(70) {
			seat.Who = match.CPU(1 + random.Intn(2))
		}
		if i > 0 && random.Chance(50) {
			seat.Dial = match.Dials[random.Intn(len(match.Dials))]
		}
		if seat.Dial != match.Little {
			grown++
		}
	}
	setup.Boss.Wounds = setup.Boss.FullHealth(grown) * int32(45+random.Intn(45)) / 100
	return setup
}

// forEachFight checks a property on one random fight for every hundred rounds that the flag -rounds asks for.
func forEachFight(t *testing.T, firstSeed uint64, property func(setup *match.Setup, seed uint64) error) {
	t.Helper()
	for i := range uint64(*auditedRounds / 100) {
		seed := firstSeed + i
		setup := anyFight(seed)
		if err := setup.Check(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if err := property(setup, seed); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestRandomFightsKeepTheInvariantsAndAgreeWithTheirReplays(t *testing.T) {
	t.Parallel()
	seen := map[logic.Kind]bool{}
	forEachFight(t, 0, func(setup *match.Setup, seed uint64) error {
		r, rec := match.NewRound(setup, seed), replay.NewRecording(seed)
		var events logic.Events
		for runner := runnerOf(setup, r); !r.Over; {
			before := *r
			events.Reset()
			rec.Note(r, runner.Step(&events))
			for _, event := range events.List {
				seen[event.Kind] = true
			}
			if err := auditFight(&before, r); err != nil {
				return fmt.Errorf("tick %d: %w", r.Tick, err)
			}
		}

		read := must(replay.Decode(must((&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{rec}}).Encode())))
		playback := replay.NewPlayback(&read.Setup, read.Rounds[0])
		playback.Seek(rec.Ticks)
		playback.Seek(rec.Ticks * 3 / 4)
		playback.Seek(rec.Ticks)
		if playback.Round.Winner != r.Winner || *playback.Round.Fight() != *r.Fight() {
			return fmt.Errorf("after seeking, the replay ends with %+v", *playback.Round.Fight())
		}
		return read.Verify()
	})

	for kind := logic.EventBossWarning; kind <= logic.EventReturn; kind++ {
		if !seen[kind] {
			t.Errorf("the fights are too tame to show anything: no %v came", kind)
		}
	}
}

// auditFight checks a tick of a fight.
func auditFight(before, r *match.Round) error {
	fight := r.Fight()
	winners := logic.SeatSet(0)
	if fight.Phase == boss.Won {
		winners = logic.FirstSeats(r.Boards())
	}
	switch {
	case r.Tick == match.MaxRoundTicks:
		return fmt.Errorf("the fight does not end: %+v", *fight)
	case fight.Health < 0 || fight.Health > fight.FullHealth || fight.Gauge < 0 || fight.Gauge > fight.FullGauge:
		return fmt.Errorf("impossible %+v", *fight)
	case r.Over != (fight.Health == 0 || fight.Hearts == 0) || r.Result().Winners != winners:
		return fmt.Errorf("%+v does not go with %+v", r.Result(), *fight)
	}

	for seat := range r.Boards() {
		status, tray, l, state := r.Status[seat], r.ExactTray(seat), r.Ledger(seat), fight.Seats[seat]
		switch {
		case status.Score < before.Status[seat].Score || status.Pieces < before.Status[seat].Pieces:
			return fmt.Errorf("P%d goes back from %+v to %+v", seat+1, before.Status[seat], status)
		case tray.Due < 0 || tray.Pending < 0 || l.Made != l.Cancelled+l.Sent,
			l.Received != l.Cancelled+l.Covered+l.Fallen+l.Spilled+l.WrittenOff+int64(tray.Total()):
			return fmt.Errorf("P%d: %+v does not add up with %+v", seat+1, l, tray)
		case r.IsOut(seat) != (state.ReturnTicks > 0):
			return fmt.Errorf("P%d has %+v with %+v", seat+1, status, state)
		case state.Little && (state.Trick != boss.NoTrick || r.Tray(seat).Total() > boss.LittleGarbage):
			return fmt.Errorf("the little P%d has %+v with %+v", seat+1, state, tray)
		}
	}
	return nil
}

// sameFighter compares all that can be seen of a seat of one fight with a seat of another, and the two giants.
func sameFighter(a *match.Round, seatOfA int, b *match.Round, seatOfB int) bool {
	x, y := a.Fight(), b.Fight()
	sameGiant := x.Health == y.Health && x.Hearts == y.Hearts && x.Gauge == y.Gauge && x.Phase == y.Phase &&
		x.Burst.Hit == y.Burst.Hit && x.Warning.Move == y.Warning.Move && x.Warning.Task == y.Warning.Task
	return sameGiant && a.Winner == b.Winner && x.Seats[seatOfA] == y.Seats[seatOfB] &&
		a.Status[seatOfA] == b.Status[seatOfB] && a.Ledger(seatOfA) == b.Ledger(seatOfB)
}

func TestRotatingTheSeatsOfAFightChangesNothing(t *testing.T) {
	t.Parallel()
	forEachFight(t, 1000, func(setup *match.Setup, seed uint64) error {
		rotatedSetup := *setup
		rotate(rotatedSetup.Playing())
		r, rotated := match.NewRound(setup, seed), match.NewRound(&rotatedSetup, seed)
		for runner := runnerOf(setup, r); !r.Over; {
			pads := runner.Step(nil)
			rotate(pads[:r.Boards()])
			rotated.Step(pads, nil)
			for seat := range r.Boards() {
				from := (seat + 1) % r.Boards()
				if !sameFighter(r, from, rotated, seat) || r.Over && !sameState(r.Board[from], rotated.Board[seat]) {
					return fmt.Errorf("P%d differs in tick %d", from+1, r.Tick)
				}
			}
		}
		return nil
	})
}

func TestAnIdleLittleSeatChangesNothingForItsMates(t *testing.T) {
	t.Parallel()
	forEachFight(t, 2000, func(setup *match.Setup, seed uint64) error {
		mates := setup.Boards()
		if mates == logic.MaxSeats {
			return nil
		}
		joinedSetup := *setup
		joinedSetup.Count++
		joinedSetup.Seats[mates] = match.Seat{Rules: match.Game(seed / 4 % 2).DefaultRules(match.Boss), Dial: match.Little}

		r, joined := match.NewRound(setup, seed), match.NewRound(&joinedSetup, seed)
		for runner := runnerOf(setup, r); !r.Over; {
			joined.Step(runner.Step(nil), nil)
			for seat := range mates {
				if !sameFighter(r, seat, joined, seat) || joined.Status[mates].Pieces > 0 {
					return fmt.Errorf("P%d differs in tick %d", seat+1, r.Tick)
				}
			}
		}
		return nil
	})
}

func TestIdleSeatsLoseUnlessTheyAreLittle(t *testing.T) {
	setup := fightOf(logic.Gekka, "puyo:classic", "tetro:modern")
	setup.Seats[0].Who, setup.Seats[1].Who = match.Idle, match.Idle
	_, r := record(setup, 1, match.MaxRoundTicks)
	wantEqual(t, "phase", r.Fight().Phase, boss.Lost)
	wantEqual(t, "result", r.Result(), match.Result{Place: [logic.MaxSeats]uint8{1, 1}})

	setup.Seats[0].Dial, setup.Seats[1].Dial = match.Little, match.Little
	_, r = record(setup, 1, 10*60*logic.TicksPerSecond)
	wantEqual(t, "hearts of little seats after ten minutes", r.Fight().Hearts, boss.Hearts)
}

// mixedFight is a fight of two CPUs that soon reach a burst.
func mixedFight(giant logic.Character) *match.Setup {
	setup := fightOf(giant, "puyo:classic", "tetro:modern")
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(2), match.CPU(2)
	return setup
}

func TestABurstGivesTheBoardsBackUnharmed(t *testing.T) {
	setup := mixedFight(logic.Gekka)
	r := match.NewRound(setup, 1)
	runner := runnerOf(setup, r)
	stepUntil := func(phase boss.Phase) {
		for r.Fight().Phase != phase && !r.Over {
			runner.Step(nil)
		}
	}
	rensa, blocks := r.Board[0].(*puyo.Board), r.Board[1].(*tetro.Board)
	for range 2 {
		stepUntil(boss.Opening)
		before := r.Clone()
		stepUntil(boss.Fighting)

		was, is := before.Aside(0).(*puyo.Board).Visible(), rensa.Visible()
		wantEqual(t, "both seats joined in", r.Fight().Burst.Doubled, true)
		wantEqual(t, "field", is.Field, was.Field)
		wantEqual(t, "piece", is.Control.Piece, was.Control.Piece)
		wantEqual(t, "previews", is.Next, was.Next)
		wantEqual(t, "rules", *is.Rules == *was.Rules && !is.Fever.Active, true)
		wantEqual(t, "stack", blocks.Visible(), before.Aside(1).(*tetro.Board).Visible())
		for seat := range r.Boards() {
			wantEqual(t, "tray", r.ExactTray(seat), before.ExactTray(seat))
			wantEqual(t, "the score has risen", r.Status[seat].Score > before.Status[seat].Score, true)
		}
	}
}

func TestAFightAllocatesNothing(t *testing.T) {
	setup := mixedFight(logic.Horu)
	played := trialOf(setup, 1, 100*logic.TicksPerSecond)
	r := played.start.Clone()
	events := logic.Events{List: make([]logic.Event, 0, 512)}
	allocations := allocs.In(func() {
		r.CopyFrom(played.start)
		for _, pads := range played.pads {
			events.Reset()
			r.Step(pads, &events)
		}
	})
	wantEqual(t, "allocations", allocations, 0)
	wantEqual(t, "there was a burst", r.Fight().Bursts > 0, true)
	wantEqual(t, "the restored round plays the same", same(r, played.end()), true)
}

func TestInAFightNoBoardDependsOnAMatesLastLagTicks(t *testing.T) {
	t.Parallel()
	const lag = 20
	// A clear under these rules takes no time, so it can bring a burst at once.
	setup := fightOf(logic.Gekka, "tetro:swift", "tetro:swift")
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(1), match.CPU(4)
	wrongBoards := func() int {
		played := trialOf(setup, 1, 60*logic.TicksPerSecond)
		return played.wrongBoards(0, lag) + played.wrongBoards(1, lag)
	}
	without := wrongBoards()
	setup.Lag = lag
	if with := wrongBoards(); without == 0 || with > 0 {
		t.Errorf("the board is wrong in %d ticks without a lag, and in %d with one", without, with)
	}

	for seed := range uint64(*lagRounds+1) / 2 {
		setup := anyFight(3001 + 4*seed + seed%3)
		setup.Lag = []int32{lag, match.MaxLag, 7}[seed%3]
		for seat := range setup.Boards() {
			setup.Seats[seat].Rules.Puyo.PopTicks = 6 // shorter than any of the lags
		}
		seat := int(seed) % setup.Boards()
		if wrong := trialOf(setup, seed, 90*logic.TicksPerSecond).wrongBoards(seat, setup.Lag); wrong > 0 {
			t.Errorf("seed %d: the board of P%d is wrong in %d ticks", seed, seat+1, wrong)
		}
	}
}

func TestTheGiantsGarbageWaitsAndCanBeCoveredByAMate(t *testing.T) {
	r := newRig(t, fightOf(logic.Mofu, "puyo:classic", "tetro:modern"))
	r.board(0).SetFallTicks(0)
	r.until(logic.EventReceive, 1, 0, 0)
	sent := r.ExactTray(0).Pending
	r.wantTrays(logic.Tray{Pending: sent}, logic.Tray{Pending: 1})
	r.wait(boss.GraceTicks)
	wantEqual(t, "due", r.Tray(0), logic.Tray{Due: sent})

	r.SetTray(0, logic.Tray{Due: 1})
	r.SetTray(1, logic.Tray{Pending: 2})
	r.setField(0, twoLinks()...)
	r.until(logic.EventBossHurt, 0, logic.Down, 0)
	r.wantAmounts(logic.EventOffset, 0, 1)
	r.wantAmounts(logic.EventBossHurt, 0, 1)
	wantEqual(t, "covered", r.Ledger(1).Covered, 2)
	r.wantTrays(logic.Tray{}, logic.Tray{})
}

func TestTricksReachTheButtonsAndWearOff(t *testing.T) {
	r := newRig(t, fightOf(logic.Hibana, "puyo:classic"))
	r.board(0).SetFallTicks(0)
	r.until(logic.EventBossMove, -1, 0, 0)
	r.step(logic.Tap(logic.Left), logic.Pad{})
	r.wait(boss.TrickTicks)
	r.step(logic.Tap(logic.Left), logic.Pad{})
	r.wantAmounts(logic.EventMove, 0, 1, -1)

	r.Fight().Seats[0] = boss.Seat{Trick: boss.NoTurning, TrickTicks: 1}
	r.step(logic.Tap(logic.Clockwise), logic.Pad{})
	r.step(logic.Tap(logic.Anticlockwise), logic.Pad{})
	r.wantAmounts(logic.EventRotate, 0, -1)
}

func TestABoardThatTopsOutReturnsEmpty(t *testing.T) {
	r := newRig(t, fightOf(logic.Mofu, "puyo:classic"))
	r.until(logic.EventHeartLost, 0, logic.Down, 0)
	lostAt := r.Tick
	r.until(logic.EventReturn, 0, 0, 0)
	wantEqual(t, "ticks out", r.Tick-lostAt, boss.ReturnTicks)
	wantEqual(t, "field", r.state(0).Field, puyo.Field{})
	r.until(logic.EventSpawn, 0, 0, 0)

	r.Concede(0, nil)
	wantEqual(t, "a team that gives up has lost", r.Over && r.Fight().Phase == boss.Lost, true)
}

func TestWhatCannotFightIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*match.Setup){
		"not with drill":        func(s *match.Setup) { s.Seats[1].Rules = match.Drill.DefaultRules(match.Boss) },
		"not with swap":         func(s *match.Setup) { s.Seats[0].Rules = match.Swap.DefaultRules(match.Boss) },
		"in place of fever":     func(s *match.Setup) { s.Seats[0].Rules = must(match.Preset(match.Puyo, "fever")) },
		"standard pieces":       func(s *match.Setup) { makeEasy(&s.Seats[1].Rules) },
		"cannot join":           func(s *match.Setup) { s.Seats[0].Who = match.Bot },
		"1 to 4 seats, not 5":   func(s *match.Setup) { s.Count = 5 },
		"one of the cast":       func(s *match.Setup) { s.Boss.Giant = logic.Gekka + 1 },
		"easy, normal or hard":  func(s *match.Setup) { s.Boss.Difficulty = logic.Hard + 1 },
		"of its health, not -1": func(s *match.Setup) { s.Boss.Wounds = -1 },
		"versus has no boss":    func(s *match.Setup) { s.Mode = match.Versus },
	} {
		setup := mixedFight(logic.Mofu)
		spoil(setup)
		wantError(t, setup.Check(), cause)
	}
}

func TestASplicedFightShowsTheOwnBurstAndTheKnownGiant(t *testing.T) {
	setup := mixedFight(logic.Mofu)
	setup.Lag = 20
	known := match.NewRound(setup, 1)
	for runner := runnerOf(setup, known); known.Fight().Phase != boss.Opening; {
		runner.Step(nil)
	}
	ahead, shown := known.Clone(), known.Clone()
	for range setup.Lag {
		wantEqual(t, "the board is in a burst before the lag has passed", ahead.Board[1].(*tetro.Board).InBurst(), false)
		ahead.StepAhead(match.Pads{}, nil)
	}

	shown.Splice(known, ahead, 1)
	wantEqual(t, "the own board is in a burst", shown.Board[1].(*tetro.Board).InBurst() && shown.View(1).Fight.Still, true)
	wantEqual(t, "the mate's board", sameState(shown.Board[0], known.Board[0]), true)
	wantEqual(t, "the age of the burst", shown.Fight().PhaseAge, 0)
}
