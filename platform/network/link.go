package network

import (
	"bufio"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"rensa/logic/netplay"
)

// These error codes tell the other side why a QUIC connection was closed.
const (
	closedPlainly quic.ApplicationErrorCode = iota
	closedWrongSecret
)

// closingTime is how long a closed link waits for the other side to read its last messages.
const closingTime = 1500 * time.Millisecond

// link implements netplay.Link. Messages are the lines of one QUIC stream, and packets are QUIC datagrams.
// Its methods only touch queues, so the game never waits; goroutines move the data between those and the connection.
type link struct {
	messagesOut, messagesIn chan []byte
	packetsOut, packetsIn   chan []byte

	conn      atomic.Pointer[quic.Conn] // nil until the connection is made
	hasPacket atomic.Bool               // SendPacket has been called since repeatWhileStalled last looked

	open       context.Context // ends when Close is called
	cancelOpen context.CancelFunc
	failed     context.Context // ends when the link does, with the cause that Err returns
	fail       context.CancelCauseFunc
}

func newLink() *link {
	l := &link{
		messagesOut: make(chan []byte, 256),
		messagesIn:  make(chan []byte, 16),
		packetsOut:  make(chan []byte, 1),
		packetsIn:   make(chan []byte, 128),
	}
	l.open, l.cancelOpen = context.WithCancel(context.Background())
	l.failed, l.fail = context.WithCancelCause(context.Background())
	return l
}

// poll takes the oldest entry of a queue, or returns nil if it is empty.
func poll(c chan []byte) []byte {
	select {
	case data := <-c:
		return data
	default:
		return nil
	}
}

// putNewest adds to a queue, and drops the oldest entry if it is full. Only one goroutine may fill that queue.
func putNewest(c chan []byte, data []byte) {
	if len(c) == cap(c) {
		poll(c)
	}
	c <- data
}

func (l *link) SendMessage(message []byte) {
	select {
	case l.messagesOut <- append(slices.Clip(message), '\n'):
	default:
		l.fail(netplay.ErrLost)
	}
}

func (l *link) SendPacket(packet []byte) {
	l.hasPacket.Store(true)
	putNewest(l.packetsOut, slices.Clone(packet))
}

func (l *link) ReceiveMessage() []byte { return poll(l.messagesIn) }
func (l *link) ReceivePacket() []byte  { return poll(l.packetsIn) }
func (l *link) Close()                 { l.cancelOpen() }

func (l *link) Ping() int32 {
	if conn := l.conn.Load(); conn != nil {
		return int32(conn.ConnectionStats().SmoothedRTT.Milliseconds())
	}
	return 0
}

func (l *link) Err() error {
	// The cause of any failure is read before the queue of messages, so that every message which came before the
	// failure is in the queue by then.
	err := context.Cause(l.failed)
	if len(l.messagesIn) > 0 {
		return nil
	}
	return err
}

// run moves messages and packets over a connection until either side ends it.
func (l *link) run(s *socket, conn *quic.Conn, stream *quic.Stream) {
	l.conn.Store(conn)
	go l.readMessages(stream)
	go l.writeMessages(stream)
	go l.readPackets(conn)
	go l.writePackets(conn)
	go l.repeatWhileStalled(conn, s.history)

	select {
	case <-l.failed.Done():
	case <-l.open.Done():
		sleep(l.failed, closingTime) // The other side closes the connection once it has read everything.
	}
	// The error is ignored, because the connection may be closed already.
	_ = conn.CloseWithError(closedPlainly, "")
}

func (l *link) readMessages(stream *quic.Stream) {
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, netplay.MaxMessage+1)
	for lines.Scan() {
		select {
		case l.messagesIn <- append([]byte{}, lines.Bytes()...):
		case <-l.open.Done():
		}
	}
	l.fail(streamEnd(lines.Err()))
}

// streamEnd turns the error that ended a stream, which is nil at its proper end, into one for the player.
func streamEnd(err error) error {
	closed, wasClosed := errors.AsType[*quic.ApplicationError](err)
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		return netplay.ErrGarbled
	case wasClosed && closed.ErrorCode == closedWrongSecret:
		return errOtherHost
	case wasClosed || err == nil:
		return netplay.ErrLeft
	default:
		return netplay.ErrLost
	}
}

// writeMessages sends the queued messages down the stream. It ignores errors, because readMessages meets the same ones
// and reports them.
func (l *link) writeMessages(stream *quic.Stream) {
	for {
		select {
		case message := <-l.messagesOut:
			_, _ = stream.Write(message)
		case <-l.open.Done():
			if len(l.messagesOut) == 0 {
				_ = stream.Close()
				return
			}
		case <-l.failed.Done():
			return
		}
	}
}

func (l *link) readPackets(conn *quic.Conn) {
	for {
		packet, err := conn.ReceiveDatagram(conn.Context())
		if err != nil {
			return
		}
		putNewest(l.packetsIn, packet)
	}
}

// writePackets sends the queued packets. It has a goroutine to itself, because sending waits while the network is
// congested.
func (l *link) writePackets(conn *quic.Conn) {
	for {
		select {
		case packet := <-l.packetsOut:
			_ = conn.SendDatagram(packet) // A packet that cannot be sent counts as lost.
		case <-conn.Context().Done():
			return
		}
	}
}
