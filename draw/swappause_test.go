package draw

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/settings"
)

func TestAPauseInTheMiddleOfASwapEndsWithItsCount(t *testing.T) {
	s := offscreenScene(t, 320, 180, settings.Default())
	then(swapMatch(match.Human, 2, 5, match.TetroFirst), untilSwapIn(1), wait(5), press(logic.Pause, logic.Pause), wait(5))(s)
	if passed, _ := s.app.Arena().Round.SwapProgress(0); passed == 0 {
		t.Fatal("the pause has missed the swap")
	}
	if words := s.wordsShown(); !slices.Contains(words, "3") {
		t.Errorf("there is no count among %q", words)
	}
}
