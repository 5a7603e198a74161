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
	maxLines     = 16 // at one socket, whatever they are at
	greetingTime = 10 * time.Second
)

var errBusy = logic.Errorf("online.busy", "the host is already playing somebody")

// door implements netplay.Door.
type door struct {
	*socket
	network  *Network
	tls      *tls.Config
	invite   invite // without its addresses
	arrivals chan arrival
	shut     atomic.Bool

	wanted context.Context // ends with Close
	hangUp context.CancelFunc
	lines  sync.WaitGroup

	inviting sync.Once
	issued   atomic.Pointer[issued]
	mapper   atomic.Pointer[mapper]
	probing  context.CancelFunc
}

type arrival struct {
	link    *link
	invited bool
}

// Host implements netplay.Network.
func (n *Network) Host(name string) (netplay.Door, error) {
	if offline() {
		return nil, errOffline
	}
	n.Wait() // for the last door's port
	d := &door{network: n, arrivals: make(chan arrival), probing: func() {}}
	d.wanted, d.hangUp = context.WithCancel(context.Background())
	_, _ = rand.Read(d.invite.secret[:]) // it never fails
	var err error
	d.tls, d.invite.key, err = hostTLS()
	if err != nil {
		return nil, err
	}
	d.socket, err = listen(cmp.Or(n.Listen, netip.AddrPortFrom(everywhere, Port)))
	if err != nil {
		return nil, err
	}
	if err := d.serve(d.socket); err != nil {
		d.close()
		return nil, err
	}
	answer := answerTo(d.invite.key, name)
	go d.strays(func(data []byte, from netip.AddrPort) {
		if !isQuery(data) {
			d.mapper.Load().take(data, from)
		} else if nearby(from.Addr()) && !d.shut.Load() {
			d.send(answer, from)
		}
	})
	go raiseNetworkQuestion(addrPort(d.Conn.LocalAddr()).Addr())
	return d, nil
}

// serve takes callers at a socket until that closes.
func (d *door) serve(s *socket) error {
	config := quicConfig()
	lines := make(chan struct{}, maxLines)
	config.GetConfigForClient = func(*quic.ClientInfo) (*quic.Config, error) {
		if d.shut.Load() || len(lines) == cap(lines) {
			return nil, errBusy
		}
		return quicConfig(), nil
	}
	listener, err := s.Listen(d.tls, config)
	if err != nil {
		return err
	}
	d.lines.Go(func() {
		for {
			conn, err := listener.Accept(d.wanted)
			if err != nil {
				return
			}
			lines <- struct{}{}
			d.lines.Go(func() {
				d.receive(s, conn)
				<-lines
			})
		}
	})
	return nil
}

// receive reads the token that every guest sends first: the invite's secret, or zeros.
func (d *door) receive(s *socket, conn *quic.Conn) {
	greeting, cancel := context.WithTimeout(d.wanted, greetingTime)
	defer cancel()
	spare := context.AfterFunc(greeting, func() { _ = conn.CloseWithError(closedPlainly, "") })
	var shown token
	stream, err := conn.AcceptStream(greeting)
	if err == nil {
		_, err = io.ReadFull(stream, shown[:])
	}
	a := arrival{newLink(), hmac.Equal(shown[:], d.invite.secret[:])}
	if err != nil {
		return
	} else if !a.invited && shown != (token{}) {
		_ = conn.CloseWithError(closedWrongSecret, "")
		return
	}
	select {
	case d.arrivals <- a:
		spare()
		defer context.AfterFunc(d.wanted, a.link.Close)()
		a.link.run(s, conn, stream)
	case <-greeting.Done():
	}
}

func (d *door) Arrival() (netplay.Link, bool) {
	select {
	case a := <-d.arrivals:
		return a.link, a.invited
	default:
		return nil, false
	}
}

func (d *door) Addresses() (spelt []string) {
	for _, at := range d.addresses() {
		spelt = append(spelt, spell(at))
	}
	return spelt
}

func (d *door) Shut() {
	d.shut.Store(true)
	d.probing()
}

func (d *door) Close() {
	d.Shut()
	d.hangUp()
	d.network.closing.Go(func() {
		d.lines.Wait()
		if i := d.issued.Load(); i != nil && i.relay != nil {
			i.relay.close()
		}
		d.close()
	})
}
