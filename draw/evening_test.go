package draw

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	evening "rensa/logic/app/party"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/loadout"
	"rensa/logic/text"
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
	ways["borrowing"] = then(widestEvening(evening.Sample{People: 4, Seats: 4}), borrowAndFillIn)
	for _, champions := range []int{2, 8} {
		ways[fmt.Sprint("joint-", champions)] = then(widestEvening(finishedEvening), shareTheTitle(champions))
	}
	for name, theme := range map[string]appearance.Theme{"light": appearance.LightTheme, "contrast": appearance.ContrastTheme} {
		for _, screen := range []string{"league4", "bracket4", "trophy"} {
			ways[screen+"-"+name] = then(func(s *scene) { s.app.Settings.Look.Theme = theme }, show(screen), wait(60))
		}
	}
	checkScreens(t, ways)
}

// finishedEvening is an evening that is over.
var finishedEvening = evening.Sample{Format: turns.RoundRobin, People: turns.MostPresent, Seats: 4, Matches: 8}

// borrowAndFillIn gives every card the longest words that it can have.
func borrowAndFillIn(s *scene) {
	cards := view.EveningOf(s.app.Menu()).Cards
	for i := range cards {
		cards[i].DeviceName = text.PadOf.In(s.app.Language(), cards[(i+1)%len(cards)].Name)
		cards[i].Tag = text.FillsIn.In(s.app.Language())
	}
}

// shareTheTitle makes joint champions of the first of a ceremony's entrants.
func shareTheTitle(champions int) func(*scene) {
	return func(s *scene) {
		ceremony := view.EveningOf(s.app.Menu()).Ceremony
		ceremony.Name = ""
		ceremony.Title = text.JointChampions.In(s.app.Language())
		ceremony.Others = slices.Insert(ceremony.Others, 0, view.RankedEntrant{Entrant: ceremony.Champions[0]})[:turns.MostPresent]
		ceremony.Champions = nil
		for i := range champions {
			ceremony.Others[i].Rank = 1
			ceremony.Champions = append(ceremony.Champions, ceremony.Others[i].Entrant)
		}
	}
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
