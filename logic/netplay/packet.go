package netplay

import (
	"encoding/binary"

	"rensa/logic"
)

const (
	headerSize = 21
	// maxUnheard bounds the pads in a packet. Between honest programs they are at most twice the Lag.
	maxUnheard = 3 * Lag
)

// packet is what each side posts every tick. It repeats all that the other may lack, so none is ever sent again.
type packet struct {
	round   uint16 // begun on this line so far
	first   int32  // ticks before the first of the pads
	heard   int32  // of the receiver's pads
	checked int32  // ticks that the hash covers
	hash    uint32
	lead    int8   // the sender's ticks beyond those heard
	pauses  uint8  // counts the sender's pauses and resumes, so it is odd during one
	breaks  uint8  // counts the counts-in of the round
	pads    []byte // held and pressed, for each tick
}

func (p *packet) appendTo(b []byte) []byte {
	b = binary.BigEndian.AppendUint16(b, p.round)
	for _, n := range [...]uint32{uint32(p.first), uint32(p.heard), uint32(p.checked), p.hash} {
		b = binary.BigEndian.AppendUint32(b, n)
	}
	return append(append(b, byte(p.lead), p.pauses, p.breaks), p.pads...)
}

func parsePacket(b []byte) (p packet, ok bool) {
	if len(b) < headerSize || len(b) > MaxPacket || (len(b)-headerSize)%2 != 0 {
		return p, false
	}
	number := func(i int) int32 { return int32(binary.BigEndian.Uint32(b[2+4*i:])) }
	p = packet{
		round: binary.BigEndian.Uint16(b), first: number(0), heard: number(1), checked: number(2), hash: uint32(number(3)),
		lead: int8(b[18]), pauses: b[19], breaks: b[20], pads: b[headerSize:],
	}
	return p, min(p.first, p.heard, p.checked) >= 0
}

func (p *packet) ticks() int32 { return int32(len(p.pads) / 2) }

func (p *packet) pad(i int32) logic.Pad {
	return logic.Pad{Held: logic.Buttons(p.pads[2*i]), Pressed: logic.Buttons(p.pads[2*i+1])}
}

// later compares two readings of a counter that wraps.
func later(a, b uint8) bool { return int8(a-b) > 0 }
