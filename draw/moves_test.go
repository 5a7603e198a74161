package draw

import (
	"slices"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// untilBurst plays on until a link of the first seat's chain has burst.
func (s *scene) untilBurst(link int32) {
	untilLink(link)(s)
	s.wait(int(s.puyoBoard(0).Visible().Timer))
}

// fireAs starts a round in which the first seat has a character, and sets the long chain off there.
func (s *scene) fireAs(who logic.Character, mode match.Mode, seats int) {
	setup := s.setup(mode, match.Idle, fourRensa[:seats]...)
	setup.Seats[0].Character = who
	if mode == match.Boss {
		setup.Boss.Giant = logic.Keko
	}
	s.app.Play(setup, 1, nil)
	s.wait(int(setup.Countdown()) + 40)
	fire(0)(s)
}

func TestAChainGoesThroughItsCharactersMoves(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	s.fireAs(logic.Horu, match.Solo, 1)
	spade, molehill, drill, treasure := cast.MovePose(0), cast.MovePose(1), cast.MovePose(2), cast.MovePose(3)
	want := []cast.Pose{cast.Attack, cast.Attack, spade, spade, molehill, molehill, molehill, drill, drill, drill, treasure}
	for i, pose := range want {
		s.untilBurst(int32(i + 1))
		if got := s.painter.boards.Inspect(0).Pose; got != pose {
			t.Errorf("link %d has the pose %d, want %d", i+1, got, pose)
		}
	}
}

func TestEveryMoveIsNamedWholeAndOffTheField(t *testing.T) {
	painter := offscreenScene(t, 320, 180, settings.Default()).painter
	layouts := []struct {
		mode  match.Mode
		seats int
	}{{match.Training, 1}, {match.Versus, 2}, {match.Versus, 4}, {match.Boss, 4}}
	languages := map[settings.Language]text.Language{settings.English: text.English, settings.Japanese: text.Japanese}

	for setting, language := range languages {
		prefs := settings.Default()
		prefs.Language = setting
		for who := logic.Mofu; who <= logic.Gekka; who++ {
			for _, layout := range layouts {
				s := newScene(t, painter, prefs)
				s.fireAs(who, layout.mode, layout.seats)
				for move, link := range [...]int32{3, 5, 8, 11} {
					s.untilBurst(link)
					s.wait(16)
					if name := text.CastMoves[who][move].In(language); !s.namesOffTheField(name) {
						t.Errorf("%q is missing, cut or over the field, in %v", name, layout)
					}
				}
			}
		}
	}
}

// namesOffTheField reports whether this frame has all of a name, on one line or two, outside the first seat's well.
func (s *scene) namesOffTheField(name string) bool {
	var shown []string
	well := s.painter.boards.Inspect(0).Home
	s.painter.Spy.NoBackdrop = true
	s.painter.Spy.Art = func(canvas.Stamp, sdl.Rect) bool { return false }
	s.painter.Spy.Text = func(line string, box canvas.Rect, cut bool) {
		if !cut && !overlaps(box, well) {
			shown = append(shown, line)
		}
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy = canvas.Spy{}
	return strings.Contains(strings.Join(shown, " "), name)
}

func TestALinkIsCountedWhereAndWhenItBursts(t *testing.T) {
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	s.fireAs(logic.Mofu, match.Solo, 1)
	well := s.painter.boards.Inspect(0).Home
	var lastWidth float32
	for link := int32(2); link <= 11; link++ {
		untilLink(link)(s)
		middle := s.puyoBoard(0).Visible().Link.Middle()
		s.wait(int(s.puyoBoard(0).Visible().Timer) - 1)
		if len(s.placesOf(art.PopBadge)) > 0 {
			t.Errorf("a count stands over the field just before link %d bursts", link)
		}

		s.wait(1)
		badges := s.placesOf(art.PopBadge)
		if len(badges) != 1 || !slices.Contains(s.wordsShown(), text.Number(int(link))) {
			t.Fatalf("link %d bursts with %d counts, among %q", link, len(badges), s.wordsShown())
		}
		pop := canvas.Rect{
			X: well.X + logic.CellSize*float32(middle.X), Y: well.Bottom() - logic.CellSize*float32(middle.Y+1),
			W: logic.CellSize, H: logic.CellSize,
		}
		if badge := badges[0]; !overlaps(badge, pop) || !holds(well.Grown(8), badge) || badge.W <= lastWidth {
			t.Errorf("link %d pops at %v and is counted at %v, after a count %v wide", link, pop, badge, lastWidth)
		}
		lastWidth = badges[0].W
	}
}

func TestASpinInBlocksIsAMove(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	play(match.Solo, match.Human, 200, match.Tetro)(s)
	arena := s.app.Arena()
	board, events := spinDouble(s)
	arena.Round.Board[0].CopyFrom(board)
	s.painter.boards.Tick(arena, events)
	if got := s.painter.boards.Inspect(0).Pose; got != cast.MovePose(1) {
		t.Errorf("a T-spin double has the pose %d", got)
	}
}
