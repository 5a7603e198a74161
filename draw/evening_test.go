package draw

import (
	"fmt"
	"strings"
	"testing"

	evening "rensa/logic/app/party"
	"rensa/logic/loadout"
	"rensa/logic/turns"
)

// TestEveryEveningHasRoomForTheWidestNames shows each format with the fewest and the most entrants, and at its end.
func TestEveryEveningHasRoomForTheWidestNames(t *testing.T) {
	ways := map[string]func(*scene){}
	for format, name := range turns.FormatNames {
		for _, size := range [][2]int{{3, 2}, {3, 4}, {5, 2}, {5, 3}, {6, 4}, {8, 2}, {8, 3}, {8, 4}} {
			matches := int32(size[0] / 4)
			if turns.Format(format) != turns.Knockout {
				matches = int32(2*size[0]) - 5
			}
			sample := evening.Sample{Format: turns.Format(format), People: size[0], Seats: int32(size[1]), Matches: min(matches, 5)}
			ways[fmt.Sprintf("%s-%d-in-%d", name, size[0], size[1])] = widestEvening(sample)
		}
		for _, entrants := range []int{3, 8} {
			sample := evening.Sample{Format: turns.Format(format), People: entrants, Seats: 4, Matches: 200}
			ways[fmt.Sprintf("%s-%d-ceremony", name, entrants)] = widestEvening(sample)
		}
	}
	for _, entrants := range []int{1, 3, 8} {
		ways[fmt.Sprint("entrants-", entrants)] = then(widestEvening(evening.Sample{People: entrants}), choosing(1), wait(20))
	}
	ways["too-few"] = widestEvening(evening.Sample{People: 2})
	checkScreens(t, ways)
}

// widestEvening shows a made-up evening in which every other entrant has twelve of the widest letter as a name.
func widestEvening(sample evening.Sample) func(*scene) {
	for i, name := range []string{"Emi", "ゆうたろうのおにいちゃん", "Christabella", "Grandpa"} {
		widest := strings.Repeat("W", loadout.MaxNameLength-1) + "WMOQ"[i:i+1]
		sample.Names = append(sample.Names, widest, name)
	}
	return then(func(s *scene) { s.app.ShowSampleEvening(sample) }, wait(60))
}
