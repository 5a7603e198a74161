package synth

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

const (
	wavHeaderBytes = 44
	frameBytes     = 4 // two channels of 16 bits
	// maxWAVFrames is the most that the format's 32-bit size field allows, which is a little over six hours.
	maxWAVFrames = (math.MaxUint32 - wavHeaderBytes) / frameBytes
)

// WriteWAVHeader begins a WAV file that holds the given number of stereo frames.
// The samples from Render follow it, in little-endian order.
func WriteWAVHeader(w io.Writer, frames int) error {
	if frames < 0 || frames > maxWAVFrames {
		return fmt.Errorf("a WAV file holds 0 to %d frames (about 6 hours), not %d", maxWAVFrames, frames)
	}
	dataBytes := uint32(frames) * frameBytes
	le := binary.LittleEndian

	h := le.AppendUint32([]byte("RIFF"), wavHeaderBytes-8+dataBytes)
	h = append(h, "WAVEfmt "...)
	h = le.AppendUint32(h, 16) // size of the format chunk
	h = le.AppendUint16(h, 1)  // PCM
	h = le.AppendUint16(h, 2)  // channels
	h = le.AppendUint32(h, SampleRate)
	h = le.AppendUint32(h, SampleRate*frameBytes)
	h = le.AppendUint16(h, frameBytes)
	h = le.AppendUint16(h, 16) // bits a sample
	h = append(h, "data"...)
	h = le.AppendUint32(h, dataBytes)

	if _, err := w.Write(h); err != nil {
		return fmt.Errorf("writing the WAV header: %w", err)
	}
	return nil
}
