package draw

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/app/system"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay/wire"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// longChain fills a board, and pops 16 times once a pair is dropped on it.
var longChain = []string{
	"RG.PGB",
	"RB.GRG",
	"RG.BYP",
	"BBGRRB",
	"BYRGPB",
	"GBBRPG",
	"GRYBBP",
	"BBGYBP",
	"RRGPPG",
	"GBBYPG",
	"RRBYYG",
	"PPPGYR",
}

// scene is an app that a painter follows.
type scene struct {
	tb       testing.TB
	app      *app.App
	painter  *Painter
	shelf    *shelf
	renderer *sdl.Renderer // of a window
	lasting  input.Devices // what goes on while it waits
	wire     *wire.Wire
	friend   *app.App // at its other end, if there is one
}

// shelf is a storage that keeps replays in memory.
type shelf struct {
	system.Storage // nil: no scene calls the rest
	replays        []*replay.Replay
}

func (s *shelf) SaveReplay(r *replay.Replay) string {
	s.replays = append(s.replays, r)
	return ""
}

func (*shelf) ChangePeople([]people.Change) {}

func (s *shelf) Replays() ([]replay.File, error) {
	files := make([]replay.File, 20*len(s.replays))
	for i := range files {
		files[i] = replay.File{When: "2026-12-25 20:30", Kept: i%3 == 1}
	}
	return files, nil
}

func (s *shelf) LoadReplay(replay.File) (*replay.Replay, error) { return s.replays[0], nil }

func (*shelf) Today() string                           { return "2026-12-25" }
func (*shelf) SaveSettings(*settings.Settings)         {}
func (*shelf) ChangeScores(settings.ScoreChange)       {}
func (*shelf) ChangePositions(settings.PositionChange) {}
func (*shelf) Latest() *settings.Saved                 { return nil }
func (*shelf) Problems() []error                       { return nil }
func (*shelf) RunID() string                           { return "run" }
func (*shelf) RulesFiles() ([]match.Rules, []error)    { return nil, nil }

// desk has a clipboard with a reply on it, whatever is copied.
type desk struct{}

func (*desk) KeyLabel(input.Control) string { return "" }
func (*desk) Rumble(int, int32, int32)      {}
func (*desk) Clipboard() (string, error)    { return wire.Reply, nil }
func (*desk) SetClipboard(string) error     { return nil }
func (*desk) ShowFolder(string) error       { return nil }

func newScene(tb testing.TB, painter *Painter, prefs settings.Settings) *scene {
	s := &scene{tb: tb, painter: painter, shelf: new(shelf), wire: wire.New(1)}
	var saved settings.Saved
	saved.Positions.Saved = []settings.Position{{Name: "GTR 階段", Link: "https://www.puyop.com/s/18"}}
	s.app = app.New(app.Config{Settings: prefs, Saved: saved, Storage: s.shelf, Desktop: new(desk), Network: s.wire, Seed: 1})
	return s
}

func offscreenScene(tb testing.TB, width, height int32, prefs settings.Settings) *scene {
	screen, err := canvas.NewOffscreen(width, height)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(screen.Close)
	return newScene(tb, New(screen), prefs)
}

func (s *scene) setup(mode match.Mode, who match.Who, games ...match.Game) match.Setup {
	setup := match.Setup{Mode: mode, FirstTo: 1}
	if len(games) > match.MinVersusSeats {
		setup.Count = int32(len(games))
	}
	for seat, game := range games {
		rules, err := match.Preset(game, game.DefaultRules(mode).Name)
		if err != nil {
			s.tb.Fatal(err)
		}
		setup.Seats[seat] = match.Seat{Rules: rules, Who: who}
	}
	return setup
}

// modeFor is the mode in which so many games are played.
func modeFor(games []match.Game) match.Mode {
	if len(games) == 1 {
		return match.Solo
	}
	return match.Versus
}

func (s *scene) field(rows ...string) puyo.Field {
	field, err := puyo.ParseRows(rows...)
	if err != nil {
		s.tb.Fatal(err)
	}
	return field
}

// playField stands in the first tick of control, with the field on both boards.
func (s *scene) playField(rows ...string) {
	setup := s.setup(match.Versus, match.Human, match.Puyo, match.Puyo)
	setup.Field = s.field(rows...)
	s.app.Play(setup, 1, nil)
	s.wait(int(setup.Countdown()))
}

// fireChains sets the long chain off on both boards.
func (s *scene) fireChains() {
	s.playField(longChain...)
	s.wait(puyo.HardDropGuard)
	s.press(logic.HardDrop)
}

func (s *scene) tick(in *input.Devices) {
	s.wire.Tick()
	if s.friend != nil {
		s.friend.Tick(new(input.Devices))
	}
	s.app.Tick(in)
	s.painter.Tick(s.app.Frame())
}

func (s *scene) wait(ticks int) {
	for range ticks {
		s.tick(&s.lasting)
	}
}

// press taps each of the buttons in turn, on both halves of the keyboard.
func (s *scene) press(buttons ...logic.Buttons) {
	for _, button := range buttons {
		var in input.Devices
		in.Slots[input.LeftKeys].Pad, in.Slots[input.RightKeys].Pad = logic.Tap(button), logic.Tap(button)
		s.tick(&in)
	}
}

func (s *scene) pressAs(seat int, button logic.Buttons) {
	var in input.Devices
	in.Slots[input.LeftKeys+seat].Pad = logic.Tap(button)
	s.tick(&in)
}

// choose picks an item of the menu on top; a negative one counts from the end.
func (s *scene) choose(item int) {
	m := s.app.Menu()
	m.Cursor = (item + len(m.Items)) % len(m.Items)
	s.press(logic.Confirm)
}

func (s *scene) waitForMenu() {
	for range 100_000 {
		s.wait(1)
		if s.app.Menu() != nil {
			return
		}
	}
	s.tb.Fatal("no menu came")
}

func (s *scene) picture() *image.RGBA {
	s.draw()
	return s.painter.Read()
}

func (s *scene) draw() {
	if err := s.painter.Draw(s.app.Frame(), 0, false); err != nil {
		s.tb.Fatal(err)
	}
}

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }
