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

// A code is text that players send each other by chat. An invite goes from the host to the guest, and a reply goes
// back. Each is a heading and then, in base32: a format byte, one or two tokens, the addresses, and the CRC-32 of
// all that. An address is the length of its IP address, that IP address, and a port.
const (
	inviteKind = "INVITE"
	replyKind  = "REPLY"

	codeFormat   = 1
	maxAddresses = 6
	maxCodeText  = 4 << 10 // how many bytes of pasted text are searched for a code
)

// token is a secret, or a hash that is cut to the same length.
type token [16]byte

func (t token) isZero() bool { return t == token{} }

// invite is what a guest needs in order to reach a host and be let in.
type invite struct {
	secret    token // proves the guest to the host
	key       token // the hash of the host's key, which proves the host to the guest
	addresses []netip.AddrPort
}

var (
	encoding    = base32.StdEncoding.WithPadding(base32.NoPadding)
	codePattern = regexp.MustCompile(`RENSA-(INVITE|REPLY)-([A-Z2-7]*)`)

	errNoCode = logic.Errorf("invite.not_one",
		"that is no code of Rensa's: copy your friend's whole code first")
	errDamagedCode = logic.Errorf("invite.damaged",
		"the code is cut short or damaged: copy all of it again, and nothing after it")
	errNewerCode = logic.Errorf("invite.newer",
		"the code is from a newer Rensa: both players need the same release")
	errNotInvite = logic.Errorf("invite.is_reply",
		"that is a reply code, which the host pastes: to join, use the host's invite")
	errNotReply = logic.Errorf("invite.is_invite",
		"that is an invite: the host pastes the reply code that the guest's screen shows")
	errOtherReply = logic.Errorf("invite.wrong_reply",
		"that reply belongs to another invite: send this invite again")
)

// IsCode reports whether text holds an invite or a reply, even a damaged one, and so is not an address.
func IsCode(text string) bool {
	kind, _ := findCode(text)
	return kind != ""
}

// findCode finds a code in pasted text, whatever a chat program has done to it: line breaks, quotes, words before
// it or another letter case. The kind is "" if there is no code.
func findCode(text string) (kind, body string) {
	text = text[:min(len(text), maxCodeText)]
	unbroken := strings.Join(strings.Fields(text), "")
	found := codePattern.FindStringSubmatch(strings.ToUpper(unbroken))
	if found == nil {
		return "", ""
	}
	return found[1], found[2]
}

func encodeCode(kind string, tokens []byte, addresses []netip.AddrPort) string {
	data := append([]byte{codeFormat}, tokens...)
	data = appendAddresses(data, addresses)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return "RENSA-" + kind + "-" + encoding.EncodeToString(data)
}

func appendAddresses(data []byte, addresses []netip.AddrPort) []byte {
	for _, at := range addresses {
		ip := at.Addr().AsSlice()
		data = append(data, byte(len(ip)))
		data = append(data, ip...)
		data = binary.BigEndian.AppendUint16(data, at.Port())
	}
	return data
}

// decodeCode reads a code of one kind. It fills in the tokens and returns the addresses.
func decodeCode(text, kind string, tokens ...*token) ([]netip.AddrPort, error) {
	foundKind, body := findCode(text)
	switch {
	case foundKind == "":
		return nil, errNoCode
	case foundKind != kind && kind == inviteKind:
		return nil, errNotInvite
	case foundKind != kind:
		return nil, errNotReply
	}

	data, err := encoding.DecodeString(body)
	end := len(data) - crc32.Size
	if err != nil || end < 1 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, errDamagedCode
	}
	if data[0] != codeFormat {
		return nil, errNewerCode
	}

	rest := bytes.NewBuffer(data[1:end])
	for _, t := range tokens {
		copy(t[:], rest.Next(len(t)))
	}
	return readAddresses(rest)
}

// readAddresses reads what appendAddresses wrote. There must be from one to maxAddresses of them.
func readAddresses(data *bytes.Buffer) ([]netip.AddrPort, error) {
	const portSize = 2
	var addresses []netip.AddrPort
	for data.Len() > 0 {
		size := int(data.Next(1)[0])
		ip, ok := netip.AddrFromSlice(data.Next(size))
		if !ok || data.Len() < portSize {
			return nil, errDamagedCode
		}
		port := binary.BigEndian.Uint16(data.Next(portSize))

		at := netip.AddrPortFrom(ip.Unmap(), port)
		if !isUnicast(at) || len(addresses) == maxAddresses {
			return nil, errDamagedCode
		}
		addresses = append(addresses, at)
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

// sign returns proof that some bytes come from a holder of the invite. The proof does not give the secret away.
func (i *invite) sign(data []byte) token {
	mac := hmac.New(sha256.New, i.secret[:])
	mac.Write(data)
	return token(mac.Sum(nil))
}

// reply returns the code that tells the host where its guest is.
func (i *invite) reply(addresses []netip.AddrPort) string {
	tag := i.sign(appendAddresses(nil, addresses))
	return encodeCode(replyKind, tag[:], addresses)
}

// parseReply returns the guest's addresses, if the reply was made from this invite.
func (i *invite) parseReply(text string) ([]netip.AddrPort, error) {
	var tag token
	addresses, err := decodeCode(text, replyKind, &tag)
	if err != nil {
		return nil, err
	}
	want := i.sign(appendAddresses(nil, addresses))
	if !hmac.Equal(tag[:], want[:]) {
		return nil, errOtherReply
	}
	return addresses, nil
}

// probe returns the packet that the host sends to open its router for the guest.
// No packet of QUIC or STUN begins with its first byte.
func (i *invite) probe() []byte {
	tag := i.sign([]byte("probe"))
	return append([]byte{5}, tag[:]...)
}
