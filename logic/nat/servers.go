// Package nat names the servers that help two computers to reach each other through their routers.
// It is data only, so that the settings need not depend on the online protocol.
package nat

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"rensa/logic"
)

// DefaultSTUN is a public server that asks for no account.
const DefaultSTUN = "stun.cloudflare.com:3478"

// standardPort is the port that is used for a STUN or TURN server whose address has none.
const standardPort = "3478"

// Servers help two computers to reach each other through their routers. A STUN server tells a computer its public
// address, and a TURN server relays packets where no direct way exists. Either may be "".
type Servers struct {
	STUN string // host:port
	TURN string // name:password@host:port
}

// Server is the address and the login of one server, taken apart.
type Server struct {
	User, Password, Host string
	Port                 uint16
}

var (
	serverPattern = regexp.MustCompile(`^(?:([^:@\s]+):(.+)@)?([\w.-]+)(?::(\d+))?$`)

	errBadSTUN = logic.Errorf("server.bad_stun", "a STUN server is written host or host:port")
	errBadTURN = logic.Errorf("server.bad_relay", "a relay is written name:password@host or name:password@host:port")
)

// ParseSTUN reads a STUN server that is written as host or host:port.
func ParseSTUN(text string) (Server, error) { return parseServer(text, false, errBadSTUN) }

// ParseTURN reads a relay that is written as name:password@host or name:password@host:port.
func ParseTURN(text string) (Server, error) { return parseServer(text, true, errBadTURN) }

// CheckServer takes a server as a user wrote it, and returns it as Servers holds it: trimmed, and empty for the word "none".
// The error never repeats the text, which may hold a password.
func CheckServer(text string, parse func(string) (Server, error)) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" || strings.EqualFold(text, "none") {
		return "", nil
	}
	if _, err := parse(text); err != nil {
		return "", err
	}
	return text, nil
}

func parseServer(text string, hasUser bool, wrong error) (Server, error) {
	parts := serverPattern.FindStringSubmatch(text)
	if parts == nil || hasUser != (parts[1] != "") {
		return Server{}, wrong
	}
	port, err := strconv.ParseUint(cmp.Or(parts[4], standardPort), 10, 16)
	if err != nil || port == 0 {
		return Server{}, wrong
	}
	return Server{User: parts[1], Password: parts[2], Host: parts[3], Port: uint16(port)}, nil
}
