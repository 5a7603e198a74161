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
		for _, sample := range []evening.Sample{
			{People: 3, Seats: 2, Matches: 1}, {People: 4, Seats: 4}, {People: 5, Seats: 3, Matches: 2},
			{People: 6, Seats: 2, Matches: 3}, {People: 8, Seats: 2, Matches: 6}, {People: 8, Seats: 3, Matches: 6},
			{People: 8, Seats: 4, Matches: 2},
		} {
			sample.Format = turns.Format(format)
			ways[fmt.Sprintf("%s-%d-in-%d", name, sample.People, sample.Seats)] = widestEvening(sample)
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
	sample.Varied = true
	for i, name := range []string{"Emi", "ゆうたろうのおにいちゃん", "Christabella", "Grandpa"} {
		widest := strings.Repeat("W", loadout.MaxNameLength-1) + "WMOQ"[i:i+1]
		sample.Names = append(sample.Names, widest, name)
	}
	return then(func(s *scene) { s.app.ShowSampleEvening(sample) }, wait(60))
}
