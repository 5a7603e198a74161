package corpus

import (
	"errors"
	"fmt"
	"io/fs"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// longestRound is the time after which a round is given up, in ticks.
const longestRound = 10 * 60 * logic.TicksPerSecond

// Play plays and records the kind's round with a seed.
func (k *Kind) Play(seed uint64) *replay.Replay {
	setup := k.Setup(seed)
	runner := cpu.NewRunner(&setup, match.NewRound(&setup, seed))
	recording := replay.NewRecording(seed)
	for !runner.Round.Over && runner.Round.Tick < longestRound {
		pads := runner.Step(nil)
		recording.Note(runner.Round, pads)
	}
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}

// Path is where a folder of recorded rounds keeps the kind's round with a seed.
func (k *Kind) Path(seed uint64) string { return fmt.Sprintf("%s/%d.rensa", k.Name, seed) }

// Load reads the kind's round with a seed from a folder of recorded rounds. If the folder lacks it, Load plays it, and
// says so.
func (k *Kind) Load(folder fs.FS, seed uint64) (round *replay.Replay, played bool, err error) {
	file, err := fs.ReadFile(folder, k.Path(seed))
	if errors.Is(err, fs.ErrNotExist) {
		return k.Play(seed), true, nil
	}
	if err == nil {
		round, err = replay.Decode(file)
	}
	if err != nil {
		return nil, false, logic.Errorf("in.name", "%s: %w", k.Path(seed), err)
	}
	return round, false, nil
}
