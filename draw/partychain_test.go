package draw

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// placesOf lists where a piece of art is drawn in this frame. The window must have the screen's size.
func (s *scene) placesOf(wanted *canvas.Art) (places []canvas.Rect) {
	s.painter.Spy.NoBackdrop = true
	s.painter.Spy.Art = func(st canvas.Stamp, to sdl.Rect) bool {
		if st.Art == wanted {
			places = append(places, canvas.Rect{X: float32(to.X), Y: float32(to.Y), W: float32(to.W), H: float32(to.H)})
		}
		return true
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy = canvas.Spy{}
	return places
}

// traysStruck plays on for some ticks, and returns the seats on whose trays a comet lands.
func (s *scene) traysStruck(ticks int) (struck logic.SeatSet) {
	for range ticks {
		s.wait(1)
		for _, head := range s.placesOf(art.CometHead) {
			at := head.Centre()
			for seat := range s.app.Arena().Round.Boards() {
				if holds(s.painter.boards.Inspect(seat).TrayBox, canvas.Rect{X: at.X, Y: at.Y}) {
					struck = struck.With(seat)
				}
			}
		}
	}
	return struck
}

func TestCometsStrikeOnlyRivalsWhoStillPlay(t *testing.T) {
	painter := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default()).painter
	all := logic.FirstSeats(logic.MaxSeats)
	for name, c := range map[string]struct {
		way  func(*scene)
		want logic.SeatSet
	}{
		"all against all": {then(party(match.Idle, fourRensa), wait(130), fire(1)), all.Without(1)},
		"mates apart":     {then(party(match.Idle, fourRensa, matesApart), wait(130), fire(1)), all.Without(1).Without(3)},
		"one is out":      {then(party(match.Idle, fourRensa), wait(130), concede(2), fire(1)), all.Without(1).Without(2)},
		"one goes out while a comet flies": {
			then(party(match.Idle, fourRensa), wait(130), fire(1), wait(200), concede(3)), all.Without(1).Without(3),
		},
	} {
		s := newScene(t, painter, settings.Default())
		c.way(s)
		if got := s.traysStruck(220); got != c.want {
			t.Errorf("%s: comets strike the seats %04b, want %04b", name, got, c.want)
		}
	}
}

func TestAPartysCountStaysOnItsOwnWellAndItsCutInOnNone(t *testing.T) {
	const sender, margin = 2, 4
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	then(party(match.Idle, fourRensa), wait(130), fire(sender))(s)
	var counts, cutIns int
	for range 400 {
		s.wait(1)
		bursts := s.placesOf(art.Burst)
		bands := s.placesOf(art.CutIn)
		counts += len(bursts)
		cutIns += len(bands)
		for seat := range logic.MaxSeats {
			hides := func(r canvas.Rect) bool { return overlaps(r, s.painter.boards.Inspect(seat).Home.Grown(-margin)) }
			if slices.ContainsFunc(bands, hides) || len(bursts) > 0 && hides(bursts[0]) != (seat == sender) {
				t.Fatalf("seat %d has the wrong things over it: counts at %v, cut-ins at %v", seat, bursts, bands)
			}
		}
	}
	if counts == 0 || cutIns == 0 {
		t.Errorf("%d frames had a count, and %d a cut-in", counts, cutIns)
	}
}

func TestAPartySaysHowEachSeatStands(t *testing.T) {
	painter := offscreenScene(t, 320, 180, settings.Default()).painter
	four := then(party(match.Idle, fourRensa, toWins(2)), wait(130))
	teams := then(party(match.Idle, fourRensa, matesApart, toWins(2)), wait(130))
	for want, way := range map[string]func(*scene){
		"3 rd 4 th":                           then(four, concede(3, 0)),
		"K.O.":                                then(teams, concede(1)),
		"Sun takes the round! 2 nd WIN! 2 nd": then(teams, concede(1, 0, 2)),
		"Emi takes the round! 4 th 3 rd 2 nd": then(four, concede(0, 1, 2)),
		"DRAW DRAW DRAW DRAW DRAW":            then(party(match.Idle, fourRensa), untilOver),
		"CPU 1 (P1) 0 2 CPU 2 0 3 CPU 1 (P3)": equalCPUs,
	} {
		s := newScene(t, painter, settings.Default())
		way(s)
		if shown := strings.Join(s.wordsShown(), " "); !holdsInOrder(shown, strings.Fields(want)) {
			t.Errorf("want %q among %q", want, shown)
		}
	}
}

func equalCPUs(s *scene) {
	setup := s.partySetup(match.CPU(1), fourRensa[:3])
	setup.Seats[1].Who = match.CPU(2)
	s.app.Play(setup, 1, nil)
	s.wait(1)
}

// holdsInOrder reports whether a text has each of the words after the one before.
func holdsInOrder(shown string, words []string) bool {
	for _, word := range words {
		_, rest, found := strings.Cut(shown, word)
		if !found {
			return false
		}
		shown = rest
	}
	return true
}

func TestFourChainsAllocateNothing(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	then(party(match.Idle, fourRensa, withHandicaps), wait(130), fire(0, 1, 2, 3))(s)
	for range 480 {
		s.wait(1)
		// A frame may bake a sprite that is new; the same frame again must not allocate.
		s.painter.compose(s.app.Frame(), 0, false)
		if allocs.In(func() { s.painter.Tick(s.app.Frame()); s.painter.compose(s.app.Frame(), 0, false) }) > 0 && s.painter.Late() == 0 {
			t.Fatalf("the frame of tick %d allocates", s.app.Arena().Round.Tick)
		}
	}
}

func TestFourChainsFlashAtMostThreeTimesASecond(t *testing.T) {
	skipOnSDL2Compat(t)
	s := offscreenScene(t, 192, 108, settings.Default())
	then(party(match.Idle, fourRensa), wait(130), fire(0), wait(9), fire(1), wait(9), fire(2), wait(9), fire(3))(s)
	got := mostFlashes(700, func() *image.RGBA { s.wait(1); return s.picture() })
	if got > 3 {
		t.Errorf("%d flashes in a second", got)
	}
}
