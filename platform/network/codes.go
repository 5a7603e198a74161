package network

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"net/netip"
	"regexp"
	"strings"

	"rensa/logic"
)

// A code is a heading and then, in base32: a format byte, one or two tokens, addresses that each follow their
// length, and the CRC-32 of all that.
const (
	inviteKind, replyKind = "INVITE", "REPLY"

	codeFormat   = 1
	maxAddresses = 6
	maxCodeText  = 4 << 10
)

type token [16]byte

// invite lets one guest in.
type invite struct {
	secret    token
	key       token // the hash of the host's
	addresses []netip.AddrPort
}

var (
	encoding    = base32.StdEncoding.WithPadding(base32.NoPadding)
	codePattern = regexp.MustCompile(`RENSA-(INVITE|REPLY)-([A-Z2-7]*)`)

	errNoCode      = logic.Errorf("invite.not_one", "that is no code of Rensa's: copy your friend's whole code first")
	errDamagedCode = logic.Errorf("invite.damaged", "the code is cut short or damaged: copy all of it again, and nothing after it")
	errNewerCode   = logic.Errorf("invite.newer", "the code is from a newer Rensa: both players need the same release")
	errNotInvite   = logic.Errorf("invite.is_reply", "that is a reply code, which the host pastes: to join, use the host's invite")
	errNotReply    = logic.Errorf("invite.is_invite", "that is an invite: the host pastes the reply code that the guest's screen shows")
	errOtherReply  = logic.Errorf("invite.wrong_reply", "that reply belongs to another invite: send this invite again")
)

// findCode bears with what chat programs do to a code: line breaks, quotes, words before it, another letter case.
func findCode(text string) (kind, body string) {
	if found := codePattern.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text[:min(len(text), maxCodeText)]), ""))); found != nil {
		return found[1], found[2]
	}
	return "", ""
}

func encodeCode(kind string, tokens []byte, addresses []netip.AddrPort) string {
	data := appendAddresses(append([]byte{codeFormat}, tokens...), addresses)
	return "RENSA-" + kind + "-" + encoding.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

func appendAddresses(data []byte, addresses []netip.AddrPort) []byte {
	for _, at := range addresses {
		ip := at.Addr().AsSlice()
		data = binary.BigEndian.AppendUint16(append(append(data, byte(len(ip))), ip...), at.Port())
	}
	return data
}

func decodeCode(text, kind string, tokens ...*token) (addresses []netip.AddrPort, err error) {
	found, body := findCode(text)
	data, err := encoding.DecodeString(body)
	end := len(data) - crc32.Size
	switch {
	case found == "":
		return nil, errNoCode
	case found != kind:
		return nil, map[string]error{inviteKind: errNotInvite, replyKind: errNotReply}[kind]
	case err != nil || end < 1 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, errDamagedCode
	case data[0] != codeFormat:
		return nil, errNewerCode
	}
	rest := bytes.NewBuffer(data[1:end])
	for _, t := range tokens {
		copy(t[:], rest.Next(len(t)))
	}
	for rest.Len() > 0 {
		ip, ok := netip.AddrFromSlice(rest.Next(int(rest.Next(1)[0])))
		if !ok || rest.Len() < 2 {
			return nil, errDamagedCode
		}
		addresses = append(addresses, netip.AddrPortFrom(ip.Unmap(), binary.BigEndian.Uint16(rest.Next(2))))
		if !oneComputer(addresses[len(addresses)-1]) || len(addresses) > maxAddresses {
			return nil, errDamagedCode
		}
	}
	if addresses == nil {
		return nil, errDamagedCode
	}
	return addresses, nil
}

func (i *invite) code() string {
	return encodeCode(inviteKind, append(i.secret[:], i.key[:]...), i.addresses)
}

func parseInvite(text string) (i invite, err error) {
	i.addresses, err = decodeCode(text, inviteKind, &i.secret, &i.key)
	return i, err
}

// sign shows that the secret's holder means some bytes, without showing the secret.
func (i *invite) sign(data []byte) token {
	mac := hmac.New(sha256.New, i.secret[:])
	mac.Write(data)
	return token(mac.Sum(nil))
}

// reply is the code that tells the host where its guest is.
func (i *invite) reply(addresses []netip.AddrPort) string {
	tag := i.sign(appendAddresses(nil, addresses))
	return encodeCode(replyKind, tag[:], addresses)
}

func (i *invite) parseReply(text string) ([]netip.AddrPort, error) {
	var tag token
	addresses, err := decodeCode(text, replyKind, &tag)
	if want := i.sign(appendAddresses(nil, addresses)); err == nil && !hmac.Equal(tag[:], want[:]) {
		return nil, errOtherReply
	}
	return addresses, err
}

// probe is what the host sends to open its router. The first byte keeps it apart from QUIC and STUN.
func (i *invite) probe() []byte {
	tag := i.sign([]byte("probe"))
	return append([]byte{5}, tag[:]...)
}
