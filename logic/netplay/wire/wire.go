// Package wire is an imaginary network, for tests and screenshots. It delays, loses and repeats what is sent, at
// random but from a seed. Start with Wire, which implements netplay.Network.
package wire

import (
	"slices"

	"rensa/logic"
	"rensa/logic/netplay"
)

// Weather is the state of the network, which affects everything that is sent. The zero value is a perfect network.
type Weather struct {
	Delay   int32 // in ticks, each way
	Jitter  int32 // up to this many more ticks of delay, which reorders packets
	Loss    int   // in percent
	Repeats int   // in percent
	Down    bool  // nothing arrives
}

// Wire is an imaginary network that carries any number of connections. Its time passes only with Tick.
type Wire struct {
	Weather
	Opened int // how many listeners, searches and calls there have been

	now      int32
	random   logic.Rand
	listener *listener // the latest host's, or nil
}

// New returns a perfect network.
func New(seed uint64) *Wire { return &Wire{random: logic.NewRand(seed, logic.DecorationStream)} }

// Tick lets a sixtieth of a second pass.
func (w *Wire) Tick() { w.now++ }

// arrivalTime returns when something that is sent now will arrive.
func (w *Wire) arrivalTime() int32 {
	jitter := int32(w.random.Intn(int(w.Jitter) + 1))
	return w.now + w.Delay + jitter
}

// End is one end of an imaginary connection. It implements netplay.Call.
type End struct {
	wire     *Wire
	other    *End
	messages []delivery // on their way to this end
	packets  []delivery // on their way to this end
	closed   bool
}

// delivery is a message or a packet, with the time at which it arrives.
type delivery struct {
	data []byte // nil marks the end of the messages
	due  int32
}

// Pair returns the two ends of a new link.
func (w *Wire) Pair() (a, b *End) {
	a = &End{wire: w}
	b = &End{wire: w, other: a}
	a.other = b
	return a, b
}

// SendMessage implements netplay.Link. A lost message is sent again, which costs it a round trip.
func (e *End) SendMessage(message []byte) {
	w := e.wire
	due := w.arrivalTime()
	for w.random.Chance(w.Loss) {
		due += 2*w.Delay + 2
	}
	e.other.messages = append(e.other.messages, delivery{message, due})
}

// messageDue reports whether the next message, or the mark of their end, has arrived.
func (e *End) messageDue() bool {
	return len(e.messages) > 0 && e.messages[0].due <= e.wire.now && !e.wire.Down
}

// ReceiveMessage implements netplay.Link.
func (e *End) ReceiveMessage() []byte {
	if !e.messageDue() || e.messages[0].data == nil {
		return nil
	}
	message := e.messages[0].data
	e.messages = e.messages[1:]
	return message
}

// SendPacket implements netplay.Link.
func (e *End) SendPacket(packet []byte) {
	w := e.wire
	if w.Down || w.random.Chance(w.Loss) {
		return
	}
	for {
		e.other.packets = append(e.other.packets, delivery{slices.Clone(packet), w.arrivalTime()})
		if !w.random.Chance(w.Repeats) {
			return
		}
	}
}

// ReceivePacket implements netplay.Link.
func (e *End) ReceivePacket() []byte {
	i := slices.IndexFunc(e.packets, func(d delivery) bool { return d.due <= e.wire.now })
	if i < 0 {
		return nil
	}
	packet := e.packets[i].data
	e.packets = slices.Delete(e.packets, i, i+1)
	return packet
}

// Ping implements netplay.Link.
func (e *End) Ping() int32 {
	ticks := 2*e.wire.Delay + e.wire.Jitter
	return ticks * 1000 / logic.TicksPerSecond
}

// Err implements netplay.Link.
func (e *End) Err() error {
	if e.messageDue() && e.messages[0].data == nil {
		return netplay.ErrLeft
	}
	return nil
}

// Close implements netplay.Link.
func (e *End) Close() {
	if !e.closed {
		e.closed = true
		e.SendMessage(nil)
	}
}

// Answered implements netplay.Call.
func (e *End) Answered() bool {
	host := e.wire.listener
	return host == nil || !slices.Contains(host.blocked, e.other)
}

// Reply implements netplay.Call.
func (e *End) Reply() string {
	if e.Answered() {
		return ""
	}
	return Reply
}
