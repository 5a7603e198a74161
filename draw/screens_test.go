package draw

import (
	"errors"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/training"
)

func play(mode match.Mode, who match.Who, ticks int, games ...match.Game) func(*scene) {
	return func(s *scene) {
		s.app.Play(s.setup(mode, who, games...), 1, nil)
		s.wait(ticks)
	}
}

func then(steps ...func(*scene)) func(*scene) {
	return func(s *scene) {
		for _, step := range steps {
			step(s)
		}
	}
}

func press(buttons ...logic.Buttons) func(*scene) { return func(s *scene) { s.press(buttons...) } }
func show(name string) func(*scene)               { return func(s *scene) { _ = s.app.Show(name) } }
func wait(ticks int) func(*scene)                 { return func(s *scene) { s.wait(ticks) } }
func choosing(item int) func(*scene)              { return func(s *scene) { s.choose(item) } }

// withPads joins two pads, and with unplug takes the second away again.
func withPads(unplug bool) func(*scene) {
	return func(s *scene) {
		var in input.Devices
		for pad := range 2 {
			slot := &in.Slots[input.FirstPad+pad]
			slot.Device, slot.Pad = input.Device{ID: int32(pad + 1), Name: "Wireless Controller", Model: "m", Family: input.Xbox + input.Family(pad)}, logic.Tap(logic.Other)
			s.tick(&in)
			slot.Pad = logic.Pad{}
			for range 130 {
				s.tick(&in)
			}
		}
		if unplug {
			in.Slots[input.FirstPad+1] = input.Slot{}
			s.tick(&in)
		}
		s.lasting = in
	}
}

func marginTime(s *scene) {
	setup := s.setup(match.Versus, match.CPU(2), match.Puyo, match.Puyo)
	for seat := range setup.Seats {
		setup.Seats[seat].Rules.Puyo = puyo.Tsu()
		setup.Seats[seat].Rules.Puyo.MarginSeconds = 10
	}
	s.app.Play(setup, 1, nil)
	s.wait(int(setup.Countdown()) + 11*logic.TicksPerSecond)
}

// withJoyCon joins a pad that has neither a d-pad nor Select.
func withJoyCon(s *scene) {
	s.lasting.Slots[input.FirstPad].Device = input.Device{ID: 1, Name: "Joy-Con (L)", Model: "j", NoButtons: 0xf<<input.PadUp | 1<<input.PadSelect}
	in := s.lasting
	in.Slots[input.FirstPad].Pad = logic.Tap(logic.Other)
	s.tick(&in)
	s.wait(260)
}

func composing(typed, unfinished string) func(*scene) {
	return func(s *scene) {
		_ = s.app.Show("name")
		s.lasting.Composing = unfinished
		s.tick(&input.Devices{Typed: typed, Composing: unfinished})
	}
}

// twoCursors has a mixed match, both ends of the dial, and one seat ready.
func twoCursors(s *scene) {
	s.app.Settings.Versus.Games[1] = match.Tetro
	_ = s.app.Show("versus")
	for seat, way := range [...]logic.Buttons{logic.Left, logic.Right} {
		for _, button := range [...]logic.Buttons{logic.Up, way, way} {
			s.pressAs(seat, button)
		}
	}
	s.pressAs(0, logic.Down)
	s.pressAs(0, logic.HardDrop)
	s.wait(20)
}

// stack trains with Blocks, and then chooses an item of its menu, counted from the top.
func stack(item int) func(*scene) {
	return func(s *scene) {
		setup := s.setup(match.Training, match.Human, match.Tetro)
		setup.Seats[0].Rules, _ = match.Preset(match.Tetro, "swift")
		s.app.Settings.Training.Hint, s.app.Settings.Training.Opener = true, 1
		s.app.Play(setup, 1, nil)
		s.press(logic.HardDrop)
		if item > 0 {
			then(press(logic.Pause), wait(40), choosing(item))(s)
		}
		s.wait(40)
	}
}

// sprint has a CPU race against somebody's best.
func sprint(ticks int) func(*scene) {
	return func(s *scene) {
		setup := s.setup(match.Solo, match.CPU(4), match.Tetro)
		setup.Seats[0].Rules, _ = match.Preset(match.Tetro, "swift-sprint")
		s.app.Play(setup, 1, nil)
		s.app.Arena().BestSplits = tetro.Splits{900, 1800, 2700, 3600}
		s.wait(ticks)
	}
}

// finishedSprint has a person clear a single line against the clock, until the table is full.
func finishedSprint(s *scene) {
	setup := s.setup(match.Solo, match.Human, match.Tetro)
	setup.Seats[0].Rules, _ = match.Preset(match.Tetro, "swift-sprint")
	setup.Seats[0].Rules.Tetro.Goal = 1
	s.app.Play(setup, 1, nil)
	for game := range settings.ScoresPerTable {
		s.press(logic.Restart)
		s.wait(match.CountdownBeat + 60 - 5*game)
		board, _ := s.app.Arena().Round.Board[0].(*tetro.Board)
		board.SetPosition(&tetro.Position{Cells: tetro.CellsOf("###....###"), Queue: "I"}, nil)
		s.press(logic.HardDrop)
	}
	s.wait(200)
}

func train(s *scene) {
	setup := s.setup(match.Training, match.Human, match.Puyo)
	setup.Field = s.field(longChain...)
	s.app.Settings.Training.Hint = true
	s.app.Play(setup, 1, nil)
	s.wait(10)
	s.press(logic.HardDrop)
	s.wait(760)
}

// offlineScreens are the ways to every screen that Show has no name for.
func offlineScreens() map[string]func(*scene) {
	versus := play(match.Versus, match.Human, 30, match.Puyo, match.Puyo)
	won := then(versus, wait(100), func(s *scene) {
		for !s.app.Arena().Round.Over {
			var in input.Devices
			in.Slots[input.RightKeys].Pad = logic.Tap(logic.HardDrop)
			s.tick(&in)
		}
	})
	results := then(won, (*scene).waitForMenu)
	replays := then(results, choosing(-1), choosing(-4))
	return map[string]func(*scene){
		"stacking": stack(0), "stacking-editor": stack(5), "stacking-pieces": stack(7), "stacking-drill": stack(8), "sprint": sprint(1500),
		"sprint-results":    finishedSprint,
		"countdown":         versus,
		"chain":             then((*scene).fireChains, wait(300)),
		"debug":             then((*scene).fireChains, wait(12), press(logic.Debug)),
		"verdict":           then(won, wait(50)),
		"results-of-people": results,
		"pause-of-people":   then(versus, wait(400), press(logic.Pause)),
		"restart":           then(versus, wait(400), press(logic.Restart)),
		"resuming":          then(versus, wait(400), press(logic.Pause, logic.Pause), wait(35)),
		"leave":             then(versus, wait(400), press(logic.Pause), choosing(-1)),
		"margin":            marginTime,
		"pads":              withPads(false),
		"pads-versus":       then(withPads(false), func(s *scene) { _ = s.app.Show("versus") }, wait(20)),
		"pad-lost":          then(versus, withPads(true)),
		"composing":         composing("Aki", "れんさ"),
		"composing-long":    composing("じゅげむじゅげむごこうの", "すりきれかいじゃりすいぎょの"),
		"joy-con":           then(withJoyCon, play(match.Training, match.Human, 30, match.Puyo)),
		"joy-con-drill":     then(withJoyCon, play(match.Solo, match.Human, 30, match.Drill)),
		"joy-con-title":     withJoyCon,
		"joy-con-countdown": then(withJoyCon, versus),
		"problem": func(s *scene) {
			s.app.Report(errors.New("settings.toml, line 3: music_level: must be a whole number from 0 to 100"))
			s.wait(9)
		},
		"demo":            wait(1300),
		"mixed-countdown": play(match.Versus, match.Human, 30, match.Tetro, match.Puyo),
		"mixed":           play(match.Versus, match.CPU(2), 1500, match.Puyo, match.Tetro),
		"blocks":          play(match.Versus, match.CPU(4), 1500, match.Tetro, match.Tetro),
		"race":            play(match.Versus, match.CPU(5), 1500, match.Drill, match.Drill),
		"race-countdown":  play(match.Versus, match.Human, 30, match.Drill, match.Drill),
		"race-results": then(func(s *scene) {
			setup := s.setup(match.Versus, match.CPU(5), match.Drill, match.Drill)
			setup.Seats[0].Who = match.Human
			s.app.Play(setup, 1, nil)
		}, (*scene).waitForMenu, wait(30)),
		"two-cursors":     twoCursors,
		"solo-puyo":       play(match.Solo, match.CPU(2), 1500, match.Puyo),
		"solo-blocks":     play(match.Solo, match.CPU(4), 1500, match.Tetro),
		"solo-drill":      play(match.Solo, match.Random, 600, match.Drill),
		"drill-countdown": play(match.Solo, match.Human, 30, match.Drill),
		"best-scores":     then(play(match.Solo, match.Human, 130, match.Tetro), press(logic.HardDrop), (*scene).waitForMenu),
		"training-board":  train,
		"training-full": then(play(match.Training, match.Human, 1, match.Puyo), func(s *scene) {
			for s.app.Arena().Mode.(*view.ChainTraining).Wait != training.NoRoom {
				s.press(logic.HardDrop)
			}
		}),
		"training-menu":   then(train, press(logic.Pause)),
		"training-editor": then(train, press(logic.Pause), choosing(5), press(logic.Confirm)),
		"training-aids": func(s *scene) {
			s.app.Settings.Training.Trigger, s.app.Settings.Training.Form, s.app.Settings.Training.Previews = true, 3, settings.MostPreviews
			setup := s.setup(match.Training, match.Human, match.Puyo)
			setup.Field = s.field("PG....", "PPG...", "GGR...")
			s.app.Play(setup, 1, nil)
			s.wait(30)
		},
		"training-broken-form": func(s *scene) {
			s.app.Settings.Training.Form = 3
			setup := s.setup(match.Training, match.Human, match.Puyo)
			setup.Field = s.field("R....B", "PPP.YB")
			s.app.Play(setup, 1, nil)
			s.wait(30)
		},
		"training-form-hint": func(s *scene) {
			s.app.Settings.Training.Form = 2
			s.app.Settings.Training.Hint = true
			s.app.Settings.Training.Gravity = false
			setup := s.setup(match.Training, match.Human, match.Puyo)
			setup.Field = s.field("RG....")
			s.app.Play(setup, 1, nil)
			s.wait(90)
		},
		"training-pairs":   then(train, press(logic.Pause), choosing(7)),
		"positions":        then(show("training"), choosing(2)),
		"lesson-ghosts":    then(takeLesson("mixed"), wait(30), press(logic.Extra, logic.Extra, logic.Extra)),
		"lesson-slip":      then(show("lesson"), wait(30), press(logic.HardDrop), wait(90)),
		"lesson-chain":     then(takeLesson("fall"), wait(30), press(logic.Left, logic.Left, logic.HardDrop), wait(100)),
		"lesson-passed":    then(show("lesson"), wait(30), press(logic.Left, logic.HardDrop), wait(140)),
		"lesson-menu":      then(show("lesson"), wait(30), press(logic.Pause)),
		"lesson-blocks":    then(takeLesson("t-spin"), wait(30), press(logic.Extra, logic.Extra, logic.Extra)),
		"review-of-people": then(results, wait(40), choosing(1)),
		"puzzle":           then(show("puzzles"), press(logic.Next, logic.Confirm), wait(30), press(logic.Extra), wait(30)),
		"maker-editor":     then(show("maker"), choosing(0), press(logic.Confirm)),
		"replay-list":      replays,
		"replay":           then(replays, press(logic.Confirm), wait(170)),
		"replay-menu":      then(replays, press(logic.Confirm), wait(170), press(logic.Pause)),
		"rebinding-prompt": then(func(s *scene) { _ = s.app.Show("keys") }, choosing(1)),
	}
}

func TestAnEditorIsDrawnInPlaceOfItsBoard(t *testing.T) {
	for _, name := range []string{"training-editor", "stacking-editor"} {
		s := offscreenScene(t, 640, 360, settings.Default())
		offlineScreens()[name](s)
		s.picture()
		if s.painter.boards.Inspect(0).Arena.Editor == nil {
			t.Errorf("%s shows the board", name)
		}
	}
}
