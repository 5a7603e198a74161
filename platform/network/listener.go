package network

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/tls"
	"io"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"rensa/logic"
	"rensa/logic/netplay"
)

const (
	// maxConnections limits the connections on one socket, including those of guests who have not been let in yet.
	maxConnections = 16
	// tokenTime is how long a new connection has to send its token (the invite's secret, or zeros) and be accepted.
	tokenTime = 10 * time.Second
)

var errBusy = logic.Errorf("online.busy", "the host is already playing somebody")

// listener waits for guests on behalf of a host. It implements netplay.Listener.
type listener struct {
	*socket
	network  *Network
	tls      *tls.Config
	invite   invite // holds the secret and the key; the addresses are added when a code is made
	arrivals chan arrival
	refusing atomic.Bool // set by StopAccepting

	open       context.Context // ends when Close is called
	cancelOpen context.CancelFunc
	running    sync.WaitGroup // the goroutines that must end before the socket closes

	inviteOnce  sync.Once
	issued      atomic.Pointer[issuedInvite] // nil until the invite is ready
	stun        atomic.Pointer[serverClient] // nil until a STUN server is asked for this computer's public address
	stopProbing context.CancelFunc
}

// arrival is a new link that waits for Accept.
type arrival struct {
	link    *link
	invited bool // the guest has sent the invite's secret
}

// Host implements netplay.Network.
func (n *Network) Host(name string) (netplay.Listener, error) {
	if offline() {
		return nil, errOffline
	}
	n.Wait() // An earlier listener may still hold the port.

	l := &listener{network: n, arrivals: make(chan arrival), stopProbing: func() {}}
	l.open, l.cancelOpen = context.WithCancel(context.Background())
	_, _ = rand.Read(l.invite.secret[:]) // rand.Read never fails.

	var err error
	l.tls, l.invite.key, err = hostTLS()
	if err != nil {
		return nil, err
	}
	l.socket, err = listen(cmp.Or(n.Listen, netip.AddrPortFrom(everywhere, Port)))
	if err != nil {
		return nil, err
	}
	if err := l.serve(l.socket); err != nil {
		l.close()
		return nil, err
	}

	go l.serveNonQUIC(answerTo(l.invite.key, name))
	go raiseNetworkQuestion(l.localAddress().Addr())
	return l, nil
}

// serveNonQUIC answers searches of the home network, and hands all other packets to the STUN client.
func (l *listener) serveNonQUIC(answer []byte) {
	l.readNonQUIC(func(data []byte, from netip.AddrPort) {
		switch {
		case !isQuery(data):
			l.stun.Load().handle(data, from)
		case isLocal(from.Addr()) && !l.refusing.Load():
			l.send(answer, from)
		}
	})
}

// serve accepts QUIC connections on a socket, in the background, until the listener closes.
func (l *listener) serve(s *socket) error {
	slots := make(chan struct{}, maxConnections)
	config := quicConfig()
	config.GetConfigForClient = func(*quic.ClientInfo) (*quic.Config, error) {
		if l.refusing.Load() || len(slots) == cap(slots) {
			return nil, errBusy
		}
		return quicConfig(), nil
	}
	incoming, err := s.Listen(l.tls, config)
	if err != nil {
		return err
	}

	l.running.Go(func() {
		for {
			conn, err := incoming.Accept(l.open)
			if err != nil {
				return
			}
			slots <- struct{}{}
			l.running.Go(func() {
				l.serveConnection(s, conn)
				<-slots
			})
		}
	})
	return nil
}

// serveConnection checks the secret that a guest sends, offers the connection to Accept, and then runs it to its end.
func (l *listener) serveConnection(s *socket, conn *quic.Conn) {
	deadline, cancel := context.WithTimeout(l.open, tokenTime)
	defer cancel()
	keepConnection := context.AfterFunc(deadline, func() { _ = conn.CloseWithError(closedPlainly, "") })

	stream, shown, err := readToken(deadline, conn)
	if err != nil {
		return
	}
	invited := hmac.Equal(shown[:], l.invite.secret[:])
	if !invited && !shown.isZero() {
		_ = conn.CloseWithError(closedWrongSecret, "")
		return
	}

	guest := newLink()
	select {
	case l.arrivals <- arrival{guest, invited}:
	case <-deadline.Done():
		return
	}

	keepConnection()
	stopWatching := context.AfterFunc(l.open, guest.Close)
	defer stopWatching()
	guest.run(s, conn, stream)
}

// readToken waits for a guest's stream, and reads what every guest sends first: the invite's secret, or zeros.
func readToken(ctx context.Context, conn *quic.Conn) (stream *quic.Stream, shown token, err error) {
	stream, err = conn.AcceptStream(ctx)
	if err != nil {
		return nil, shown, err
	}
	_, err = io.ReadFull(stream, shown[:])
	return stream, shown, err
}

func (l *listener) Accept() (netplay.Link, bool) {
	select {
	case a := <-l.arrivals:
		return a.link, a.invited
	default:
		return nil, false
	}
}

func (l *listener) Addresses() []string {
	var written []string
	for _, at := range l.addresses() {
		written = append(written, formatAddress(at))
	}
	return written
}

func (l *listener) StopAccepting() {
	l.refusing.Store(true)
	l.stopProbing()
}

func (l *listener) Close() {
	l.StopAccepting()
	l.cancelOpen()
	l.network.closing.Go(func() {
		l.running.Wait()
		if relay := l.relay(); relay != nil {
			relay.close()
		}
		l.close()
	})
}
