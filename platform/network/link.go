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

// The codes with which a connection is closed.
const (
	closedPlainly quic.ApplicationErrorCode = iota
	closedWrongSecret
)

const goodbyeTime = 1500 * time.Millisecond

// link implements netplay.Link. Messages are the lines of one stream, and packets are datagrams.
type link struct {
	outbox, inbox     chan []byte
	outgoing, arrived chan []byte
	conn              atomic.Pointer[quic.Conn]
	posted            atomic.Bool // Post has been called since repeatWhileStalled last looked

	wanted context.Context // ends with Close
	hangUp context.CancelFunc
	failed context.Context // its cause is Err
	fail   context.CancelCauseFunc
}

func newLink() *link {
	l := &link{outbox: make(chan []byte, 256), inbox: make(chan []byte, 16), outgoing: make(chan []byte, 1), arrived: make(chan []byte, 128)}
	l.wanted, l.hangUp = context.WithCancel(context.Background())
	l.failed, l.fail = context.WithCancelCause(context.Background())
	return l
}

func poll(c chan []byte) []byte {
	select {
	case data := <-c:
		return data
	default:
		return nil
	}
}

// putNewest drops the oldest of a full queue. It is for the one goroutine that fills it.
func putNewest(c chan []byte, data []byte) {
	if len(c) == cap(c) {
		poll(c)
	}
	c <- data
}

func (l *link) Send(message []byte) {
	select {
	case l.outbox <- append(slices.Clip(message), '\n'):
	default:
		l.fail(netplay.ErrLost)
	}
}

func (l *link) Post(packet []byte) {
	l.posted.Store(true)
	putNewest(l.outgoing, slices.Clone(packet))
}

func (l *link) Receive() []byte { return poll(l.inbox) }
func (l *link) Collect() []byte { return poll(l.arrived) }
func (l *link) Close()          { l.hangUp() }

func (l *link) Ping() int32 {
	if conn := l.conn.Load(); conn != nil {
		return int32(conn.ConnectionStats().SmoothedRTT.Milliseconds())
	}
	return 0
}

func (l *link) Err() error {
	if err := context.Cause(l.failed); len(l.inbox) == 0 {
		return err
	}
	return nil
}

// run carries the line until either side ends it.
func (l *link) run(s *socket, conn *quic.Conn, stream *quic.Stream) {
	l.conn.Store(conn)
	go l.read(stream)
	go l.write(stream)
	go l.collect(conn)
	go l.post(conn)
	go l.repeatWhileStalled(conn, s.history)
	select {
	case <-l.failed.Done():
	case <-l.wanted.Done():
		pause(l.failed, goodbyeTime) // the other side closes once it has read all
	}
	_ = conn.CloseWithError(closedPlainly, "") // it may be closed already
}

func (l *link) read(stream *quic.Stream) {
	lines := bufio.NewScanner(stream)
	for lines.Buffer(nil, netplay.MaxMessage+1); lines.Scan(); {
		select {
		case l.inbox <- append([]byte{}, lines.Bytes()...):
		case <-l.wanted.Done():
		}
	}
	closed, byPeer := errors.AsType[*quic.ApplicationError](lines.Err())
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		l.fail(netplay.ErrGarbled)
	case byPeer && closed.ErrorCode == closedWrongSecret:
		l.fail(errOtherHost)
	case byPeer || lines.Err() == nil:
		l.fail(netplay.ErrLeft)
	default:
		l.fail(netplay.ErrLost)
	}
}

// write leaves it to read to tell why a line has failed.
func (l *link) write(stream *quic.Stream) {
	for {
		select {
		case message := <-l.outbox:
			_, _ = stream.Write(message)
		case <-l.wanted.Done():
			if len(l.outbox) == 0 {
				_ = stream.Close()
				return
			}
		case <-l.failed.Done():
			return
		}
	}
}

func (l *link) collect(conn *quic.Conn) {
	for {
		packet, err := conn.ReceiveDatagram(conn.Context())
		if err != nil {
			return
		}
		putNewest(l.arrived, packet)
	}
}

// post has a goroutine to itself, because sending waits while the line is congested.
func (l *link) post(conn *quic.Conn) {
	for {
		select {
		case packet := <-l.outgoing:
			_ = conn.SendDatagram(packet) // it counts as lost
		case <-conn.Context().Done():
			return
		}
	}
}
