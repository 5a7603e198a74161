package cli

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"rensa/cli/session"
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/settings"
	"rensa/platform/shutdown"
	"rensa/platform/store"
	"rensa/synth"
)

const (
	// maxWAVTicks is six hours, which nearly fill the 4 GB that the format allows.
	maxWAVTicks   = 6 * 60 * 60 * logic.TicksPerSecond
	framesPerTick = synth.SampleRate / logic.TicksPerSecond
	channels      = 2
	wavBuffer     = 64 << 10 // in bytes
)

func wavCommand(c *invocation) func() error {
	ticks := 0
	show := c.addShowFlags()
	c.numberFlag(&ticks, "ticks", 1, maxWAVTicks, "the length, `N` ticks; a second has 60, and six hours fill a WAV file")

	return func() error {
		if ticks == 0 {
			return wrongUsage("wav needs a length: --ticks N")
		}
		run, err := show.start(settings.Default())
		if err != nil {
			return err
		}
		run.Mixer = synth.New()

		// The file is written under a temporary name. A signal that was not caught would leave gigabytes there.
		ctx, stop := shutdown.Watch()
		defer stop()
		return store.StreamFile(c.operand, func(file io.Writer) error { return writeWAV(ctx, file, run, ticks) })
	}
}

// writeWAV plays a session for some ticks, and writes its sound as that is made.
func writeWAV(ctx context.Context, file io.Writer, run *session.Session, ticks int) error {
	out := bufio.NewWriterSize(file, wavBuffer)
	if err := synth.WriteWAVHeader(out, ticks*framesPerTick); err != nil {
		return err
	}

	samples := make([]int16, channels*framesPerTick)
	encoded := make([]byte, binary.Size(samples))
	for range ticks {
		if ctx.Err() != nil {
			return errors.New("the command was interrupted")
		}
		run.Tick(&input.Devices{})
		run.Render(samples)
		if _, err := binary.Encode(encoded, binary.LittleEndian, samples); err != nil {
			return err
		}
		if _, err := out.Write(encoded); err != nil {
			return err
		}
	}
	return out.Flush()
}
