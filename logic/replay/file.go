package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"rensa/logic"
	"rensa/logic/match"
)

// A replay file is the magic line, a version (2 bytes), a DEFLATE stream and the
// CRC-32 of all before it (4 bytes), numbers big-endian. The stream holds the body: the
// set-up as one line of JSON (header.go) and then the rounds (packing.go).
// docs/files.md has the details.
const (
	magic         = "RENSA REPLAY\n"
	formatVersion = 3
	bodyStart     = len(magic) + 2
)

// The limits of a replay.
const (
	MaxBytes  = 8 << 20
	MaxRounds = 10_000
	MaxTicks  = 24 * match.MaxRoundTicks

	maxUnpackedBytes = 32 << 20
	maxHeaderBytes   = 64 << 10
	maxHeaderDepth   = 16
)

var (
	errCutShort = logic.Errorf("replay.cut_short", "the replay is cut short")
	errTooLarge = logic.Errorf("replay.too_large", "the replay is larger than the limit of %d MB", MaxBytes>>20)

	errTooLargeUnpacked = logic.Errorf("replay.large_unpacked",
		"the replay unpacks to more than the limit of %d MB", maxUnpackedBytes>>20)
	errTooLong = logic.Errorf("replay.too_long",
		"the replay is longer than the limit of %d rounds, 2 hours a round and 48 hours in all", MaxRounds)
)

// Encode returns the replay as a file, or an error if it is beyond the limits.
func (rp *Replay) Encode() ([]byte, error) {
	body, err := EncodeSetup(&rp.Setup)
	if err != nil {
		return nil, err
	}
	body = append(body, '\n')

	body = binary.AppendUvarint(body, uint64(len(rp.Rounds)))
	ticks := 0
	for _, rec := range rp.Rounds {
		body = rec.appendTo(body, rp.Setup.Boards())
		ticks += int(rec.Ticks)
	}

	switch {
	case len(rp.Rounds) == 0:
		return nil, logic.Errorf("replay.no_round", "the replay has no round")
	case len(rp.Rounds) > MaxRounds || ticks > MaxTicks:
		return nil, errTooLong
	case len(body) > maxUnpackedBytes:
		return nil, errTooLargeUnpacked
	}
	return pack(body)
}

// pack compresses a body, and frames it with the magic line, the version and the checksum.
func pack(body []byte) ([]byte, error) {
	start := binary.BigEndian.AppendUint16([]byte(magic), formatVersion)
	file := bytes.NewBuffer(start)
	packer, err := flate.NewWriter(file, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	if _, err := packer.Write(body); err != nil {
		return nil, err
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}

	if file.Len()+crc32.Size > MaxBytes {
		return nil, errTooLarge
	}
	checksum := crc32.ChecksumIEEE(file.Bytes())
	return binary.BigEndian.AppendUint32(file.Bytes(), checksum), nil
}

// Decode reads a replay file. It does not play it; Verify does.
func Decode(file []byte) (*Replay, error) {
	body, err := unpack(file)
	if err != nil {
		return nil, err
	}
	rp, err := decodeBody(body)
	if err != nil {
		return nil, err
	}
	rp.Setup.Quirks |= quirksOfFormat(formatOf(file))
	return rp, nil
}

// formatOf reads the version of a file that is long enough to have one.
func formatOf(file []byte) uint16 { return binary.BigEndian.Uint16(file[len(magic):]) }

func decodeBody(body []byte) (rp *Replay, err error) {
	line, rounds, _ := bytes.Cut(body, []byte("\n"))
	rp = new(Replay)
	rp.Setup, err = DecodeSetup(line)
	if err != nil {
		return nil, err
	}
	rp.Rounds, err = decodeRounds(rounds, rp.Setup.Boards())
	if err != nil {
		return nil, err
	}
	return rp, nil
}

// unpack checks a file's frame, and returns the body that is compressed in it.
func unpack(file []byte) ([]byte, error) {
	if err := checkStart(file); err != nil {
		return nil, err
	}

	end := len(file) - crc32.Size
	stream := flate.NewReader(bytes.NewReader(file[bodyStart:end]))
	body, err := io.ReadAll(io.LimitReader(stream, maxUnpackedBytes+1))
	switch {
	case len(body) > maxUnpackedBytes:
		return nil, errTooLargeUnpacked
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	}

	checksumFits := binary.BigEndian.Uint32(file[end:]) == crc32.ChecksumIEEE(file[:end])
	if err != nil || formatOf(file) == 0 || !checksumFits {
		return nil, logic.Errorf("replay.checksum", "the replay is damaged or was altered: its checksum is wrong")
	}
	return body, nil
}

// checkStart reports why a file's size, magic line or version rules it out.
func checkStart(file []byte) error {
	start := file[:min(len(file), len(magic))]
	switch {
	case len(file) > MaxBytes:
		return errTooLarge
	case len(file) == 0:
		return logic.Errorf("replay.empty", "the replay file is empty")
	case !bytes.HasPrefix([]byte(magic), start):
		return logic.Errorf("replay.not_one", "not a Rensa replay")
	case len(file) < bodyStart+crc32.Size:
		return errCutShort
	case formatOf(file) > formatVersion:
		return logic.Errorf("replay.newer",
			"the replay is from a newer Rensa: it has format %d, and this one reads up to %d",
			formatOf(file), formatVersion)
	}
	return nil
}
