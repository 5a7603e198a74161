package clip

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

const fixtures = "../replay/testdata"

func load(t *testing.T, name string) *replay.Replay {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(fixtures, name))
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

// byCPUs returns a stored replay in which nobody is a person.
func byCPUs(t *testing.T, name string) *replay.Replay {
	recorded := load(t, name)
	for seat := range recorded.Setup.Boards() {
		recorded.Setup.Seats[seat].Who = match.CPU(3)
	}
	return recorded
}

func find(t *testing.T, choice Choice, recorded *replay.Replay) Stretch {
	t.Helper()
	stretch, err := choice.Find(recorded)
	if err != nil {
		t.Fatal(err)
	}
	return stretch
}

// seen is an event with its tick.
type seen struct {
	logic.Event
	tick int32
}

// eventsOf lists the events of a kind in a stretch.
func eventsOf(recorded *replay.Replay, stretch Stretch, kind logic.Kind) (found []seen) {
	playback := replay.NewPlayback(&recorded.Setup, recorded.Rounds[stretch.Index])
	playback.Seek(stretch.From)
	for playback.Round.Tick < stretch.To && !playback.Ended() {
		var events logic.Events
		playback.Step(&events)
		for _, e := range events.List {
			if e.Kind == kind {
				found = append(found, seen{e, playback.Round.Tick})
			}
		}
	}
	return found
}

func whole(recorded *replay.Replay, index int) Stretch {
	return Stretch{Index: index, To: recorded.Rounds[index].Ticks}
}

// longestChain asks the boards for a seat's longest chain in any round.
func longestChain(recorded *replay.Replay, seat int) (links int32) {
	for _, recording := range recorded.Rounds {
		playback := replay.NewPlayback(&recorded.Setup, recording)
		playback.Seek(recording.Ticks)
		links = max(links, playback.Round.Status[seat].BestChain)
	}
	return links
}

// wantWholeChain fails unless a stretch has every link of a chain of some length, after a lead-in.
func wantWholeChain(t *testing.T, recorded *replay.Replay, stretch Stretch, links int32) {
	t.Helper()
	pops := eventsOf(recorded, stretch, logic.EventPop)
	first := slices.IndexFunc(pops, func(pop seen) bool { return pop.N == 1 && pop.tick == stretch.From+leadInTicks })
	if first < 0 {
		t.Fatalf("%+v does not begin two seconds before a chain", stretch)
	}
	isLast := func(pop seen) bool { return pop.N == links && pop.Seat == pops[first].Seat }
	if !slices.ContainsFunc(pops[first:], isLast) {
		t.Errorf("the chain in %+v has no link %d", stretch, links)
	}
}

func TestTheBestMomentIsTheLongestChain(t *testing.T) {
	for _, name := range []string{"classic.rensa", "tsu.rensa", "v3-fever.rensa", "v3-three.rensa", "v3-two-against-two.rensa"} {
		t.Run(name, func(t *testing.T) {
			recorded := byCPUs(t, name)
			var links int32
			for seat := range recorded.Setup.Boards() {
				links = max(links, longestChain(recorded, seat))
			}
			wantWholeChain(t, recorded, find(t, Best(), recorded), links)
		})
	}
}

func TestAPersonSeesTheirOwnChainBeforeAGreaterOneOfACPU(t *testing.T) {
	recorded := byCPUs(t, "v3-two-against-two.rensa")
	greatest := find(t, Best(), recorded)
	var others int
	for seat := range recorded.Setup.Boards() {
		links := longestChain(recorded, seat)
		if links < notableSize || recorded.Setup.Seats[seat].Rules.Game != match.Puyo {
			continue
		}
		recorded.Setup.Seats[seat].Who = match.Human
		own := find(t, Best(), recorded)
		wantWholeChain(t, recorded, own, links)
		recorded.Setup.Seats[seat].Who = match.CPU(3)
		if own != greatest {
			others++
		}
	}
	if others == 0 {
		t.Error("every seat got the same clip")
	}
}

func TestAClipGoesOnUntilTheGarbageHasLanded(t *testing.T) {
	landings := 0
	for _, name := range []string{"classic.rensa", "tsu.rensa", "blocks.rensa", "mixed.rensa", "v3-three.rensa"} {
		recorded := byCPUs(t, name)
		for index, recording := range recorded.Rounds {
			search := search{setup: &recorded.Setup}
			search.watch(index, recording)
			best := search.best
			after := Stretch{Index: index, From: best.last, To: best.last + landingTicks}
			falls := eventsOf(recorded, after, logic.EventGarbage)
			first := slices.IndexFunc(falls, func(fall seen) bool { return int(fall.Seat)-1 != best.seat })
			if first < 0 {
				continue
			}
			landings++
			if got := find(t, BestOf(index), recorded); got.To < min(falls[first].tick+second, recording.Ticks) {
				t.Errorf("%s: the garbage falls at tick %d, and the clip is %+v", name, falls[first].tick, got)
			}
		}
	}
	if landings < 3 {
		t.Errorf("only %d rounds had garbage to wait for", landings)
	}
}

func TestBlocksShowsTheComboWithTheGreatestAttack(t *testing.T) {
	recorded := byCPUs(t, "blocks.rensa")
	greatestCombo := func(stretch Stretch) (greatest int64) {
		playback := replay.NewPlayback(&recorded.Setup, recorded.Rounds[0])
		playback.Seek(stretch.From)
		var madeBefore [logic.MaxSeats]int64
		round := playback.Round
		for round.Tick < stretch.To && !playback.Ended() {
			for seat := range round.Boards() {
				made := round.Ledger(seat).Made
				if !round.Status[seat].Chaining || round.Tick == stretch.From {
					madeBefore[seat] = made
				}
				greatest = max(greatest, made-madeBefore[seat])
			}
			playback.Step(nil)
		}
		return greatest
	}
	want := greatestCombo(whole(recorded, 0))
	if got := greatestCombo(find(t, BestOf(0), recorded)); got != want || want == 0 {
		t.Errorf("the greatest combo makes %d lines in the clip, and %d in the round", got, want)
	}
}

func TestDrillShowsItsLongestChainAndAFightItsGreatestBurst(t *testing.T) {
	for name, kind := range map[string]logic.Kind{
		"drill.rensa":          logic.EventPop,
		"v3-boss-family.rensa": logic.EventBurstHit,
	} {
		recorded := byCPUs(t, name)
		greatest := func(stretch Stretch) (n int32) {
			for _, e := range eventsOf(recorded, stretch, kind) {
				n = max(n, e.N)
			}
			return n
		}
		want := greatest(whole(recorded, 0))
		if got := greatest(find(t, BestOf(0), recorded)); got != want || want == 0 {
			t.Errorf("%s: the greatest %v is %d in the clip, and %d in the round", name, kind, got, want)
		}
	}
}

func TestEveryStoredRoundHasAClipWithinTheLimit(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(fixtures, "*.rensa"))
	for _, file := range files {
		recorded := load(t, filepath.Base(file))
		for index, recording := range recorded.Rounds {
			s := find(t, BestOf(index), recorded)
			if s.Index != index || s.From < 0 || s.Ticks() < second || s.Ticks() > MaxTicks || s.To > recording.Ticks+victoryTicks {
				t.Errorf("%s, of %d ticks, has the clip %+v", file, recording.Ticks, s)
			}
		}
	}
}

func TestARoundWithoutAnyClearShowsHowItEnded(t *testing.T) {
	recorded := &replay.Replay{Setup: load(t, "tsu.rensa").Setup, Rounds: []*replay.Recording{replay.NewRecording(1)}}
	round := match.NewRound(&recorded.Setup, 1)
	var events logic.Events
	for !round.Over {
		round.Step(match.Pads{}, &events)
		recorded.Rounds[0].Note(round, match.Pads{})
	}
	if events.Has(logic.EventPop) {
		t.Fatal("the idle boards popped by luck")
	}
	want := Stretch{From: round.Tick - endingTicks, To: round.Tick + victoryTicks}
	if got := find(t, Best(), recorded); got != want {
		t.Errorf("the clip is %+v, want %+v", got, want)
	}
}

func TestABadChoiceIsRefusedWithItsCause(t *testing.T) {
	recorded := load(t, "v3-boss-family.rensa")
	end := recorded.Rounds[0].Ticks
	for choice, cause := range map[Choice]string{
		BestOf(len(recorded.Rounds)): "there is no round",
		Between(0, 300, 300):         "must end after it begins",
		Between(0, 300, 0):           "must end after it begins",
		Between(0, 0, MaxTicks+1):    "at most 30 seconds",
		Between(0, end-1, end+1):     "the round ends at tick",
	} {
		if _, err := choice.Find(recorded); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", choice, err, cause)
		}
	}
	longest := Stretch{From: end - MaxTicks, To: end}
	if got := find(t, Between(0, longest.From, longest.To), recorded); got != longest {
		t.Errorf("the longest stretch became %+v", got)
	}
}
