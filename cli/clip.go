package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"rensa/cli/session"
	"rensa/logic"
	"rensa/logic/clip"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/platform/console"
	"rensa/platform/shutdown"
	"rensa/platform/store"
)

// standardStream stands for standard input or output, in place of a file's name.
const standardStream = "-"

func clipCommand(c *invocation) func() error {
	prefs := settings.Default()
	var round, from, to int
	c.numberFlag(&round, "round", 1, replay.MaxRounds, "take the clip from round `N` (default: that with the best chain)")
	c.numberFlag(&from, "from", 0, match.MaxRoundTicks, "begin at `TICK` of the round; a second has 60")
	c.numberFlag(&to, "to", 1, match.MaxRoundTicks, fmt.Sprintf("end at `TICK`, at most %d after --from", clip.MaxTicks))
	c.addLookFlags(&prefs)

	return func() error {
		if c.command.IsSet("from") != c.command.IsSet("to") {
			return wrongUsage("--from and --to go together")
		}
		source := c.operands[0]
		target := c.operands[1]
		if err := checkClipTarget(source, target); err != nil {
			return err
		}

		film, err := c.findFilm(source, clip.Choice{Round: round, From: int32(from), To: int32(to)})
		if err != nil {
			return err
		}
		film.Settings = prefs
		return c.writeClip(film, target)
	}
}

// checkClipTarget says why a clip could not be written, before the time is spent on drawing it.
func checkClipTarget(source, target string) error {
	if target == standardStream {
		return nil
	}
	sourceInfo, _ := os.Stat(source)
	targetInfo, _ := os.Stat(target)
	if os.SameFile(sourceInfo, targetInfo) {
		return wrongUsage(fmt.Sprintf("%s is the replay itself: name another file for the clip", target))
	}
	return store.CheckWritable(target)
}

// findFilm reads a replay, and finds the stretch of it that is asked for.
func (c *invocation) findFilm(source string, choice clip.Choice) (session.Film, error) {
	recorded, err := c.readClipSource(source)
	if err != nil {
		return session.Film{}, err
	}
	if rounds := len(recorded.Rounds); choice.IsStretch() && choice.Round == 0 && rounds > 1 {
		return session.Film{}, wrongUsage(fmt.Sprintf("the replay has %d rounds, so --from and --to need --round", rounds))
	}
	stretch, err := choice.Find(recorded)
	if err != nil {
		return session.Film{}, usageError{err}
	}
	return session.Film{Replay: recorded, Stretch: stretch}, nil
}

// readClipSource reads and verifies the replay in a file, or on standard input.
func (c *invocation) readClipSource(source string) (*replay.Replay, error) {
	if source != standardStream {
		return store.ReadVerifiedReplay(source)
	}
	// One byte beyond the limit is enough for Decode to refuse a replay that is too large.
	data, err := io.ReadAll(io.LimitReader(c.Stdin, replay.MaxBytes+1))
	var recorded *replay.Replay
	if err == nil {
		recorded, err = replay.Decode(data)
	}
	if err == nil {
		err = recorded.Verify()
	}
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return recorded, nil
}

// writeClip draws a film, writes it as a GIF, and says what it shows.
func (c *invocation) writeClip(film session.Film, target string) error {
	// A signal that was not caught could leave the file behind under its temporary name.
	ctx, stop := shutdown.Watch()
	defer stop()
	file, err := film.Shoot(ctx, session.MaxClipBytes)
	if ctx.Err() != nil {
		return errors.New("the command was interrupted")
	}
	if err != nil {
		return fmt.Errorf("cannot draw the clip: %w", err)
	}

	if target == standardStream {
		_, err := c.Stdout.Write(file)
		return err
	}
	if err := store.WriteFile(target, file); err != nil {
		return err
	}
	stretch := film.Stretch
	lastTick := min(stretch.To, film.Replay.Rounds[stretch.Index].Ticks)
	return c.print(fmt.Sprintf("%s shows round %d from tick %d to tick %d, and lasts %.1f seconds\n",
		console.Printable(target), stretch.Index+1, stretch.From, lastTick, float64(stretch.Ticks())/logic.TicksPerSecond))
}
