package cli

import (
	"strings"
	"testing"
)

func TestNoMistakeEchoesARelaysPassword(t *testing.T) {
	for _, line := range []string{
		"host --turn me:hunter2",
		"host --turn hunter2",
		"host --turn me:hunter2@",
		"host --turn me:hunter2@relay:99999",
		"host --turn=me:hunter2@relay/",
		"host -turn me:hunter2@re\"lay",
		"host --turn turn://me:hunter2@relay?transport=udp",
		"host --turn me:hunter2 hunter2@relay",
		"host --turn me:a@relay hunter2",
		"host --turn me:a@relay -hunter2@relay",
		"host --turn --hunter2@relay",
		"host --turn= me:hunter2@relay",
		"host --turnme:hunter2@relay",
		"host --turn:me:hunter2=x@relay",
		"host --trun=me:hunter2@relay",
		"host --stun me:hunter2@relay",
		"host --stun=me:hunter2@relay",
		"host --stun --turn=me:hunter2@relay",
		"host --listen me:hunter2@relay",
		"host --rules me:hunter2@relay",
		"host me:hunter2@relay",
		"join --headless me:hunter2@relay",
		"join --headless me:hunter2@" + strings.Repeat("relay.", 9),
		"join 127.0.0.1 --turn me:hunter2@relay",
		"join --turn=me:hunter2@relay",
		"--turn=me:hunter2@relay host",
	} {
		r := runLine(t, line)
		if r.status == exitSuccess || strings.Contains(r.stdout+r.stderr, "hunter2") {
			t.Errorf("%s gives status %d and %q", line, r.status, r.stderr)
		}
	}
}

func TestAMistakeInARelayStillSaysHowOneIsWritten(t *testing.T) {
	for _, relay := range []string{"a", "relay", ":", "me:hunter2"} {
		runLine(t, "host --turn", relay).fails(exitUsage, "for flag --turn: a relay is written name:password@host or")
	}
}
