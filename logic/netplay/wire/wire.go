// Package wire is an imaginary network, for tests and screenshots. Its weather comes from a seed.
package wire

import (
	"slices"

	"rensa/logic"
	"rensa/logic/netplay"
)

// Weather is what happens to all that is sent.
type Weather struct {
	Delay         int32 // ticks each way
	Jitter        int32 // up to so many more, which reorders packets
	Loss, Repeats int   // in percent
	Down          bool  // nothing arrives
}

// Wire joins any number of ends. Its time passes only with Tick.
type Wire struct {
	Weather
	now    int32
	random logic.Rand
	door   *door
	Opened int // doors, searches and calls so far
}

// New returns a wire in perfect weather.
func New(seed uint64) *Wire { return &Wire{random: logic.NewRand(seed, logic.DecorationStream)} }

// Tick lets a sixtieth of a second pass.
func (w *Wire) Tick() { w.now++ }

func (w *Wire) arrival() int32 { return w.now + w.Delay + int32(w.random.Intn(int(w.Jitter)+1)) }

// End implements netplay.Call.
type End struct {
	wire              *Wire
	other             *End
	messages, packets []parcel // on their way here
	closed            bool
	Posted            int // bytes of packets
}

type parcel struct {
	data []byte // nil for the end of the messages
	due  int32
}

// Pair returns the two ends of a new line.
func (w *Wire) Pair() (a, b *End) {
	a, b = &End{wire: w}, &End{wire: w}
	a.other, b.other = b, a
	return a, b
}

// Send implements netplay.Link. Each loss costs a message a round trip.
func (e *End) Send(message []byte) {
	due := e.wire.arrival()
	for e.wire.random.Chance(e.wire.Loss) {
		due += 2*e.wire.Delay + 2
	}
	e.other.messages = append(e.other.messages, parcel{message, due})
}

func (e *End) waiting() bool {
	return len(e.messages) > 0 && e.messages[0].due <= e.wire.now && !e.wire.Down
}

// Receive implements netplay.Link.
func (e *End) Receive() (message []byte) {
	if e.waiting() && e.messages[0].data != nil {
		message = e.messages[0].data
		e.messages = e.messages[1:]
	}
	return message
}

// Post implements netplay.Link.
func (e *End) Post(packet []byte) {
	w := e.wire
	e.Posted += len(packet)
	for again := !w.Down && !w.random.Chance(w.Loss); again; again = w.random.Chance(w.Repeats) {
		e.other.packets = append(e.other.packets, parcel{slices.Clone(packet), w.arrival()})
	}
}

// Collect implements netplay.Link.
func (e *End) Collect() (packet []byte) {
	if i := slices.IndexFunc(e.packets, func(p parcel) bool { return p.due <= e.wire.now }); i >= 0 {
		packet = e.packets[i].data
		e.packets = slices.Delete(e.packets, i, i+1)
	}
	return packet
}

// Ping implements netplay.Link.
func (e *End) Ping() int32 { return (2*e.wire.Delay + e.wire.Jitter) * 1000 / logic.TicksPerSecond }

// Err implements netplay.Link.
func (e *End) Err() error {
	if e.waiting() && e.messages[0].data == nil {
		return netplay.ErrLeft
	}
	return nil
}

// Close implements netplay.Link.
func (e *End) Close() {
	if !e.closed {
		e.closed = true
		e.Send(nil)
	}
}

// Answered implements netplay.Call.
func (e *End) Answered() bool {
	return e.wire.door == nil || !slices.Contains(e.wire.door.blocked, e.other)
}

// Reply implements netplay.Call.
func (e *End) Reply() string {
	if e.Answered() {
		return ""
	}
	return Reply
}
