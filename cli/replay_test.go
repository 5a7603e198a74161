package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rensa/platform/store"
)

// recorded simulates into a replay file.
func recorded(t *testing.T, flags string) (string, simulated) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "試合 1.rensa")
	return path, simulate(t, flags+" --record", path)
}

func TestARecordedSimulationVerifiesWithTheSameResults(t *testing.T) {
	for _, flags := range []string{
		"--rules tsu", "--game tetro,puyo --pairs 9", "--mode solo --game drill --ticks 900", "--mode training --ticks 600",
		"--handicap 3,1 --field https://www.puyop.com/s/pg0ra09i0",
	} {
		path, played := recorded(t, "--rounds 3 "+flags)
		r := runLine(t, "replay --verify --json", path)
		if got := decodeOutput[simulated](r); !reflect.DeepEqual(got, played) || !strings.HasPrefix(r.stdout, `{"ok":true,`) {
			t.Errorf("%s: played %+v, verified %s", flags, played, r.stdout)
		}
	}
}

func TestVerifyingAndWatching(t *testing.T) {
	path, _ := recorded(t, "--rounds 2 --ticks 300")
	runLine(t, "replay --verify", path).prints(path + " agrees with its recording: 2 rounds, 600 ticks\n")
	if launch := runLine(t, "replay --ticks 5", path).succeeds().launch; len(launch.Replay.Rounds) != 2 || launch.Ticks != 5 || launch.Setup != nil {
		t.Errorf("launched %+v", launch)
	}
}

func TestABadReplayIsRefusedWithTheCause(t *testing.T) {
	path, _ := recorded(t, "--ticks 300")
	good := fileText(t, path)
	for cause, file := range map[string]string{
		"cut short":          good[:len(good)/2],
		"altered":            good[:len(good)-1] + string([]byte{good[len(good)-1] ^ 1}),
		"newer Rensa":        strings.Replace(good, "\n\x00\x03", "\n\x00\x04", 1),
		"not a Rensa replay": "RRGG..",
		"limit of 8 MB":      good + strings.Repeat("x", 8<<20),
	} {
		bad := tempFile(t, "bad.rensa", file)
		runLine(t, "replay", bad).fails(exitFailure, cause)
		r := runLine(t, "replay --verify --json", bad)
		r.fails(exitFailure, cause)
		if !strings.HasPrefix(r.stdout, `{"ok":false,"error":`) {
			t.Errorf("printed %q", r.stdout)
		}
	}
}

func TestAMismatchNamesItsRoundAndTick(t *testing.T) {
	path, _ := recorded(t, "--p1 idle --p2 idle --ticks 600")
	recorded, err := store.ReadReplay(path)
	if err != nil {
		t.Fatal(err)
	}
	// Control begins in tick 120, and now a pair locks within the next second.
	recorded.Setup.Seats[1].Rules.Puyo.FallTicks = 1
	if err := store.WriteReplay(path, recorded); err != nil {
		t.Fatal(err)
	}
	r := runLine(t, "replay --verify --json", path)
	r.fails(exitFailure, "round 1 differs from its recording at tick 180")
	if !strings.HasSuffix(r.stdout, `"bad_round":1,"bad_tick":180}`+"\n") {
		t.Errorf("printed %q", r.stdout)
	}
}

func TestAReplayAloneIsWatchedAndABadOneIsShownInAMessageBox(t *testing.T) {
	path, _ := recorded(t, "--rounds 2 --ticks 300")
	shouted := filepath.Join(filepath.Dir(path), "FRIEND.RENSA")
	if err := os.Rename(path, shouted); err != nil {
		t.Fatal(err)
	}
	if launch := runLine(t, "", shouted, "--ticks", "5").succeeds().launch; len(launch.Replay.Rounds) != 2 || launch.Ticks != 5 {
		t.Errorf("the launch is %+v", launch)
	}

	clicked := runLine(t, "", path)
	clicked.fails(exitFailure, path)
	typed := runLine(t, "replay", path)
	typed.fails(exitFailure, path)
	if clicked.alert == nil || typed.alert != nil {
		t.Errorf("a double click alerts with %v, and the command with %v", clicked.alert, typed.alert)
	}
}
