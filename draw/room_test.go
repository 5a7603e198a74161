package draw

import (
	"slices"
	"strings"
	"testing"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// These tests check that the things around the boards keep out of each other's way.

// placesOfWords lists where a text is drawn in this frame.
func (s *scene) placesOfWords(wanted string) (places []canvas.Rect) {
	s.painter.Spy.NoBackdrop = true
	s.painter.Spy.Text = func(words string, box canvas.Rect, _ bool) {
		if words == wanted {
			places = append(places, box)
		}
	}
	s.painter.compose(s.app.Frame(), 0, false)
	s.painter.Spy = canvas.Spy{}
	return places
}

func TestABadgeLiesOverNoBoard(t *testing.T) {
	painter := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default()).painter
	for _, language := range []settings.Language{settings.English, settings.Japanese} {
		for _, games := range [][]match.Game{fourMixed, fourMixed[:2], fourDrill, fourDrill[:2]} {
			prefs := settings.Default()
			prefs.Language = language
			s := newScene(t, painter, prefs)
			then(party(match.Idle, games, allLittle), wait(130))(s)

			pictures := s.placesOf(art.DialIcon)
			words := s.placesOfWords(text.DialSteps[match.Little].In(s.app.Language()))
			if len(pictures) != len(games) {
				t.Errorf("%v: %d seats have a badge", games, len(pictures))
			}
			for seat := range games {
				frame := painter.boards.Inspect(seat).Frame
				touches := func(r canvas.Rect) bool { return overlaps(r, frame.Grown(kit.EdgeWidth)) }
				if slices.ContainsFunc(pictures, touches) || slices.ContainsFunc(words, touches) {
					t.Errorf("%v in %v: a badge lies over the board of seat %d", games, language, seat)
				}
			}
		}
	}
}

// widestNames gives the seats of a duel twelve wide letters and twelve kana.
func widestNames(s *scene) {
	s.app.Arena().Setup.Seats[0].Name = strings.Repeat("W", 12)
	s.app.Arena().Setup.Seats[1].Name = "じゅげむじゅげむごこうの"
	s.app.Invalidate()
}

func TestADuelHasRoomForTheWidestNames(t *testing.T) {
	checkScreens(t, map[string]func(*scene){
		"duel-wide-names":      then(party(match.CPU(2), fourMixed[:2], allLittle), widestNames, wait(600)),
		"duel-race-wide-names": then(party(match.CPU(2), fourDrill[:2], withHandicaps), widestNames, wait(600)),
	})
}

func TestANoticeHidesNeitherTheRulesNorTheTimeline(t *testing.T) {
	notice := then(func(s *scene) { s.app.Remark("A pad has been connected.", 100) }, wait(20))
	checkScreens(t, map[string]func(*scene){
		"notice-countdown": then(party(match.Idle, fourMixed[:2]), notice),
		"notice-replay":    then(func(s *scene) { s.app.Watch(recordedParty(1, 2)) }, wait(600), notice),
	})
}

func TestTheNameOnAPartysCutInLeavesTheFaceClear(t *testing.T) {
	const name = "Counting" // the first word of Mofu's third move
	s := offscreenScene(t, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
	s.fireAs(logic.Mofu, match.Versus, logic.MaxSeats)
	for len(s.placesOf(art.CutIn)) == 0 {
		s.wait(1)
	}
	s.wait(20)

	// The face has the left half of the band.
	band := s.placesOf(art.CutIn)[0]
	if words := s.placesOfWords(name); len(words) != 1 || words[0].X < band.Centre().X {
		t.Errorf("the name is at %v, and the band at %v", words, band)
	}
}

func TestAPlateIsNeverBlankWhileACutInCrossesIt(t *testing.T) {
	s := offscreenScene(t, 640, 360, settings.Default())
	then(party(match.Idle, fourRensa), wait(130), fire(3))(s)
	for tick := range 400 {
		s.wait(1)
		shown := strings.Join(s.wordsShown(), " ")
		isShown := func(move *text.Phrase) bool { return strings.Contains(shown, move.In(text.English)) }
		moves := text.CastMoves[s.app.Arena().Setup.Cast()[3]]
		if !strings.Contains(shown, "Emi") && !slices.ContainsFunc(moves[:], isShown) {
			t.Fatalf("neither the sender nor a move is named after %d ticks", tick)
		}
	}
}
