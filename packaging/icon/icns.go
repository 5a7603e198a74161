package main

import "encoding/binary"

// icns packs PNG files, keyed by their width in pixels, into Apple's icon format.
func icns(pngs map[int][]byte) []byte {
	// The 16 and 32 point slots for plain screens are left out: some versions
	// of macOS garble PNG data there, and all can scale the Retina ones down.
	slots := []struct {
		tag    string
		pixels int
	}{
		{"ic07", 128}, {"ic08", 256}, {"ic09", 512},
		// The rest are for Retina screens.
		{"ic11", 32}, {"ic12", 64}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024},
	}
	var body []byte
	for _, slot := range slots {
		body = append(body, chunk(slot.tag, pngs[slot.pixels])...)
	}
	return chunk("icns", body)
}

// chunk puts a header before the data: a four-letter tag, and the length of header and data together.
func chunk(tag string, data []byte) []byte {
	const headerBytes = 8
	header := binary.BigEndian.AppendUint32([]byte(tag), uint32(headerBytes+len(data)))
	return append(header, data...)
}
