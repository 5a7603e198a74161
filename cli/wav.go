package cli

import (
	"bytes"
	"encoding/binary"

	"rensa/logic"
	"rensa/logic/app"
	"rensa/platform/store"
	"rensa/synth"
)

// maxWAVTicks is an hour, which makes a file of 690 MB.
const maxWAVTicks = 60 * 60 * logic.TicksPerSecond

func runWAV(c *call) error {
	const framesPerTick = synth.SampleRate / logic.TicksPerSecond
	ticks := 0
	show := c.addShowFlags()
	c.numberFlag(&ticks, "ticks", 1, maxWAVTicks, "the length, `N` ticks; a second has 60")
	operands, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	if ticks == 0 {
		return wrongUsage("wav needs a length: --ticks N")
	}
	session := &Session{App: newUnstoredApp(app.DefaultSettings()), Mixer: synth.New()}
	if err := show.start(session); err != nil {
		return err
	}
	if err := store.CheckWritable(operands[0]); err != nil {
		return err
	}

	var header bytes.Buffer
	if err := synth.WriteWAVHeader(&header, ticks*framesPerTick); err != nil {
		return err
	}
	samples := make([]int16, 2*framesPerTick)
	file := append(make([]byte, 0, header.Len()+2*len(samples)*ticks), header.Bytes()...)
	for range ticks {
		session.Tick(&logic.Input{})
		session.Render(samples)
		if file, err = binary.Append(file, binary.LittleEndian, samples); err != nil {
			return err
		}
	}
	return store.WriteFile(operands[0], file)
}
