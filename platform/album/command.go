package album

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"rensa/logic"
	"rensa/logic/app/system"
	"rensa/logic/appearance"
)

// patience is how long a clip may take to draw. It keeps a program that hangs from blocking all later clips.
const patience = 5 * time.Minute

// runClipCommand has a second copy of this program draw a clip, and returns the GIF. The replay and the GIF go through
// pipes, so whichever program is ended first, no file is left behind.
func runClipCommand(ctx context.Context, order system.ClipOrder) ([]byte, error) {
	recorded, err := order.Replay.Encode()
	if err != nil {
		return nil, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var clip, complaint bytes.Buffer
	command := exec.CommandContext(ctx, program, clipArguments(order)...)
	command.Stdin = bytes.NewReader(recorded)
	command.Stdout = &clip
	command.Stderr = &complaint
	err = startInBackground(command)
	if err == nil {
		err = command.Wait()
	}

	if err == nil {
		return clip.Bytes(), nil
	}
	if ctx.Err() != nil {
		return nil, logic.Errorf("clip.stopped", "it was stopped before it was finished")
	}
	firstLine, _, _ := strings.Cut(complaint.String(), "\n")
	reason := cmp.Or(strings.TrimPrefix(firstLine, "rensa: "), err.Error())
	return nil, logic.Errorf("clip.no_program", "the program that draws it failed: %s", reason)
}

// clipArguments returns the command line that draws an order's clip from standard input to standard output.
func clipArguments(order system.ClipOrder) []string {
	args := []string{
		"clip",
		"--lang=" + order.Language.String(),
		"--theme=" + appearance.ThemeNames[order.Look.Theme],
		fmt.Sprintf("--colour-blind=%t", order.Look.ColourBlind),
		fmt.Sprintf("--reduce-motion=%t", order.Look.ReduceMotion),
	}
	choice := order.Choice
	if choice.Round > 0 {
		args = append(args, fmt.Sprintf("--round=%d", choice.Round))
	}
	if choice.IsStretch() {
		args = append(args, fmt.Sprintf("--from=%d", choice.From), fmt.Sprintf("--to=%d", choice.To))
	}
	return append(args, "--", "-", "-")
}
