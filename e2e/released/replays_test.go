package released

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"testing"
)

// The calls in results.json hold each replay to the scores, pieces and winners that it gave.
// This test keeps any replay of a release from being left out of those calls.
func TestEveryWholeReplayHasItsResultFrozen(t *testing.T) {
	if *freeze != "" {
		t.Skip("the results are being recorded")
	}
	const brokenOnPurpose = "inputs/cut.rensa"
	eachRelease(t, func(t *testing.T, release string) {
		var calls []call
		must(t, json.Unmarshal(read(t, release, "calls", "results.json"), &calls))
		for _, pattern := range []string{"home/replays/*.rensa", "inputs/*.rensa"} {
			replays, err := fs.Glob(os.DirFS(release), pattern)
			must(t, err)
			if len(replays) == 0 {
				t.Errorf("nothing matches %s", pattern)
			}
			for _, replay := range replays {
				if replay != brokenOnPurpose && !hasResultOf(calls, replay) {
					t.Errorf("no call verifies %s", replay)
				}
			}
		}
	})
}

// hasResultOf reports whether one of the calls verified the replay and printed its result as JSON.
func hasResultOf(calls []call, replay string) bool {
	return slices.ContainsFunc(calls, func(c call) bool {
		var result struct{ OK bool }
		err := json.Unmarshal([]byte(c.Stdout), &result)
		return err == nil && result.OK && slices.Contains(c.Args, replay)
	})
}
