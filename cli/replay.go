package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"rensa/logic/replay"
	"rensa/platform/console"
	"rensa/platform/store"
)

func replayCommand(c *invocation) func() error {
	var launch Launch
	var verify, asJSON bool
	c.addWindowFlags(&launch)
	c.switchFlag(&verify, "verify", "play it without a window and check it against its recording")
	c.switchFlag(&asJSON, "json", "with --verify, print the verdict as JSON")

	return func() error {
		switch {
		case asJSON && !verify:
			return wrongUsage("--json needs --verify")
		case verify && launch != Launch{}:
			return wrongUsage("--events, --ticks and --stats are for watching, and do not go with --verify")
		}

		recorded, err := store.ReadVerifiedReplay(c.operand)
		switch {
		case asJSON:
			printErr := json.NewEncoder(c.Stdout).Encode(newVerdict(recorded, err))
			return cmp.Or(err, printErr)
		case err != nil && !verify && startsWithReplay(c.args):
			c.Alert(err)
			return err
		case err != nil:
			return err
		case verify:
			v := newVerdict(recorded, nil)
			return c.print(fmt.Sprintf("%s agrees with its recording: %s, %s\n",
				console.Printable(c.operand), plural(len(v.Rounds), "round"), plural(v.Ticks, "tick")))
		}
		launch.Replay = recorded
		return c.OpenWindow(launch)
	}
}

// startsWithReplay reports whether a command line has the path of a replay in place of a command. That is how the
// system starts the program when a replay is double-clicked.
func startsWithReplay(args []string) bool {
	return len(args) > 1 && !strings.HasPrefix(args[1], "-") && store.IsReplayName(args[1])
}

// verdict is the output of replay --verify --json.
type verdict struct {
	OK bool `json:"ok"`

	Error    string `json:"error,omitempty"`
	BadRound int    `json:"bad_round,omitempty"`
	BadTick  int32  `json:"bad_tick,omitempty"`

	Ticks int `json:"ticks,omitempty"`
	// The totals are the counts that the command simulate prints too.
	*totals
	Rounds []roundResult `json:"rounds,omitempty"`
}

func newVerdict(recorded *replay.Replay, err error) verdict {
	if err != nil {
		v := verdict{Error: err.Error()}
		if mismatch, ok := errors.AsType[*replay.Mismatch](err); ok {
			v.BadRound = mismatch.Round
			v.BadTick = mismatch.Tick
		}
		return v
	}

	v := verdict{OK: true, totals: new(totals)}
	for _, recording := range recorded.Rounds {
		playback := replay.NewPlayback(&recorded.Setup, recording)
		playback.Seek(recording.Ticks)
		result := newRoundResult(&recorded.Setup, playback.Round)
		v.add(result)
		v.Rounds = append(v.Rounds, result)
		v.Ticks += int(result.Ticks)
	}
	return v
}
