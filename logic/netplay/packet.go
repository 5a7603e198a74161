package netplay

import (
	"encoding/binary"

	"rensa/logic"
)

const (
	headerSize = 21 // in bytes
	padSize    = 2  // in bytes: the held buttons, and then the pressed ones

	// maxUnacked is the most pads in a packet, which repeats all that are not yet acknowledged. Honest programs never
	// need more than twice Lag.
	maxUnacked = 3 * Lag
)

// packet is what each side sends on every tick of a match, and now and then between matches to show that it is there.
// It repeats every pad that the receiver has not acknowledged, so a lost packet never has to be sent again.
//
// Its fields are sent in this order, with the most significant byte first.
type packet struct {
	round     uint16 // how many rounds the session has begun
	firstTick int32  // the tick that the first of the pads is for, counted from 0
	ack       int32  // how many of the receiver's pads the sender has
	hashTicks int32  // how many ticks the hash covers
	hash      uint32
	lead      int8  // how many ticks the sender has played beyond ack
	pauses    uint8 // counts the sender's pauses and resumes, so it is odd during a pause
	countIns  uint8 // counts the countdowns that have resumed play in this round
	pads      []byte
}

func (p *packet) appendTo(b []byte) []byte {
	b = binary.BigEndian.AppendUint16(b, p.round)
	b = binary.BigEndian.AppendUint32(b, uint32(p.firstTick))
	b = binary.BigEndian.AppendUint32(b, uint32(p.ack))
	b = binary.BigEndian.AppendUint32(b, uint32(p.hashTicks))
	b = binary.BigEndian.AppendUint32(b, p.hash)
	b = append(b, byte(p.lead), p.pauses, p.countIns)
	return append(b, p.pads...)
}

// parsePacket reads a packet, and reports whether it is well formed. The packet's pads share their memory with b.
func parsePacket(b []byte) (p packet, ok bool) {
	if len(b) < headerSize || len(b) > MaxPacket || (len(b)-headerSize)%padSize != 0 {
		return p, false
	}
	p = packet{
		round:     binary.BigEndian.Uint16(b),
		firstTick: int32(binary.BigEndian.Uint32(b[2:])),
		ack:       int32(binary.BigEndian.Uint32(b[6:])),
		hashTicks: int32(binary.BigEndian.Uint32(b[10:])),
		hash:      binary.BigEndian.Uint32(b[14:]),
		lead:      int8(b[18]),
		pauses:    b[19],
		countIns:  b[20],
		pads:      b[headerSize:],
	}
	return p, min(p.firstTick, p.ack, p.hashTicks) >= 0
}

// endTick returns the first tick after those that the packet has pads for.
func (p *packet) endTick() int32 { return p.firstTick + int32(len(p.pads)/padSize) }

// padAt returns the pad for a tick from firstTick up to, but not including, endTick.
func (p *packet) padAt(tick int32) logic.Pad {
	at := padSize * (tick - p.firstTick)
	return logic.Pad{Held: logic.Buttons(p.pads[at]), Pressed: logic.Buttons(p.pads[at+1])}
}

func (p *packet) addPad(pad logic.Pad) {
	p.pads = append(p.pads, byte(pad.Held), byte(pad.Pressed))
}

// later reports whether a is a later reading than b of a counter that wraps round.
func later(a, b uint8) bool { return int8(a-b) > 0 }
