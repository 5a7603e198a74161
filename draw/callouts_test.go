package draw

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// A feat plays something worth several call-outs on a board. It returns that board, and the events of the last tick.
type feat func(*scene) (logic.Board, []logic.Event)

// spinDouble is a T-spin of two lines that brings a new level, in sudden death.
func spinDouble(s *scene) (logic.Board, []logic.Event) {
	rules, _ := tetro.Preset("swift")
	rules.LinesPerLevel = 2
	rules.FloodAfter = 0
	rules.SoftDrop = 0
	board := tetro.New(rules, logic.Start{Versus: true})
	board.Step(logic.Pad{}, 0, nil)
	board.SetPosition(&tetro.Position{Queue: "TTO", Cells: tetro.CellsOf(
		"####......", "###...####", "####.#####",
	)}, nil)
	var events logic.Events
	for _, button := range []logic.Buttons{logic.Clockwise, logic.Down, logic.Clockwise, logic.HardDrop} {
		events.Reset()
		board.Step(logic.Tap(button), 0, events.From(1))
	}
	if last := board.LastClear(); last.Spin != tetro.FullSpin || last.Lines != 2 {
		s.tb.Fatalf("the clear is %+v", last)
	}
	return board, events.List
}

// allClear is the last link of a chain of two that empties the field, as margin time begins.
func allClear(s *scene) (logic.Board, []logic.Event) {
	rules := puyo.Tsu()
	rules.MarginSeconds = 2
	board := puyo.New(rules, logic.Start{Versus: true})
	board.Step(logic.Pad{}, 0, nil)
	board.SetField(s.field("G.....", "RGGG..", "RRRO.."))
	board.Fire(1)
	for board.Status().BestChain < 2 {
		board.Step(logic.Pad{}, 0, nil)
	}
	return board, nil
}

// overlapsAfter shows a feat on the first board, and lists the words that lie over others in the next two seconds.
func overlapsAfter(s *scene, play feat, picture string) (found []string) {
	arena := s.app.Arena()
	board, events := play(s)
	arena.Round.Board[0].CopyFrom(board)
	for tick := range 2 * logic.TicksPerSecond {
		arena.Round.Status[0] = arena.Round.Board[0].Status()
		s.painter.Now++
		s.painter.boards.Tick(arena, events)
		events = nil
		found = append(found, slices.DeleteFunc(faults(s), func(fault string) bool { return !strings.Contains(fault, " overlaps ") })...)
		if *gallery != "" && tick%35 == 25 {
			save(s, filepath.Join(*gallery, picture+"-"+text.Number(tick)+".png"))
		}
		arena.Round.Board[0].Step(logic.Pad{}, 0, nil)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestNoCalloutsOverlap(t *testing.T) {
	painter := offscreenScene(t, int32(*galleryHeight*16/9), int32(*galleryHeight), settings.Default()).painter
	feats := map[match.Game]feat{match.Puyo: allClear, match.Tetro: spinDouble}
	lessons := map[match.Game]string{match.Puyo: "fall", match.Tetro: "t-spin"}
	for game, feat := range feats {
		versus := play(match.Versus, match.Human, 200, game, game)
		for place, way := range map[string]func(*scene){
			"lesson":   then(takeLesson(lessons[game]), wait(30)),
			"solo":     play(match.Solo, match.Human, 200, game),
			"training": play(match.Training, match.Human, 30, game),
			"versus":   versus,
			"resuming": then(versus, press(logic.Pause, logic.Pause), wait(35)),
		} {
			for code, language := range map[string]settings.Language{"en": settings.English, "ja": settings.Japanese} {
				name := "callouts-" + game.String() + "-" + place + "-" + code
				t.Run(name, func(t *testing.T) {
					prefs := settings.Default()
					prefs.Language = language
					s := newScene(t, painter, prefs)
					way(s)
					if found := overlapsAfter(s, feat, name); len(found) > 0 {
						t.Error(strings.Join(found, "\n"))
					}
				})
			}
		}
	}
}

// wordsShown lists the text of this frame, in the order that it is drawn.
func (s *scene) wordsShown() (words []string) {
	s.painter.Spy.Text = func(line string, _ canvas.Rect, _ bool) { words = append(words, line) }
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy.Text = nil
	return words
}

func TestVersusShowsTheLevelWhereGravityRisesWithIt(t *testing.T) {
	for _, c := range []struct {
		game   match.Game
		preset string
		want   []string
	}{
		{match.Tetro, "swift", []string{"7", "7"}},
		{match.Tetro, "swift-sprint", nil},
		{match.Puyo, "solo", []string{"1", "1"}},
		{match.Puyo, "tsu", nil},
	} {
		s := offscreenScene(t, 320, 180, settings.Default())
		setup := s.setup(match.Versus, match.Human, c.game, c.game)
		setup.Seats[0].Rules, _ = match.Preset(c.game, c.preset)
		setup.Seats[0].Rules.Tetro.StartLevel = 7
		setup.Seats[1] = setup.Seats[0]
		s.app.Play(setup, 1, nil)
		s.wait(200)
		var levels []string
		words := s.wordsShown()
		for i, word := range words {
			if word == text.Level.In(text.English) {
				levels = append(levels, words[i+1])
			}
		}
		if !slices.Equal(levels, c.want) {
			t.Errorf("%s shows the levels %q, want %q", c.preset, levels, c.want)
		}
	}
}
