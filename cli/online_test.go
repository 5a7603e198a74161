package cli

import (
	"os"
	"strings"
	"testing"

	"rensa/logic/nat"
)

func TestWrongUsageOfHostAndJoin(t *testing.T) {
	for line, cause := range map[string]string{
		"host --mode solo":                     "only versus and swap are played online",
		"host --listen example.org":            "is no address of this computer",
		"host --turn relay.example":            "name:password@host",
		"host --p1 bot:./mybot":                "only under simulate",
		"host --headless --p1 human":           "no window for a human",
		"host --headless --stats":              "need the window",
		"join":                                 "join needs ADDR|CODE",
		"join 127.0.0.1 --p2 bot:./mybot":      "unknown player",
		"join 127.0.0.1 --stun a:b:c":          "host or host:port",
		"join 127.0.0.1 --headless --p2 human": "no window for a human",
		"join --headless 127.0.0.1:99999":      "is neither an address",
		"join --headless ../../etc/passwd":     "is neither an address",
		"join --headless RENSA-INVITE-ABC":     "cut short",
	} {
		runLine(t, line).fails(exitUsage, cause)
	}
	runLine(t, "host --record", t.TempDir()).fails(exitFailure, "cannot write")
}

func TestWhichServersAnInviteUses(t *testing.T) {
	usual := nat.Servers{STUN: "stun.example", TURN: "me:word@turn.example"}
	for line, want := range map[string]nat.Servers{
		"host":                                        usual,
		"host --listen :5000":                         usual,
		"host --listen 127.0.0.1":                     {},
		"host --listen 10.0.0.2 --stun 10.0.0.1":      {STUN: "10.0.0.1"},
		"host --stun NONE --turn a:b@10.0.0.1:5":      {TURN: "a:b@10.0.0.1:5"},
		"join RENSA-INVITE-AA --stun other.example:1": {STUN: "other.example:1", TURN: usual.TURN},
	} {
		if got := runLine(t, line).succeeds().launch.online.servers(usual); got != want {
			t.Errorf("%s uses %v, want %v", line, got, want)
		}
	}
}

func TestAHostIsToldThatTheGuestChoosesWhoPlaysSeat2(t *testing.T) {
	if r := runLine(t, "host --p2 cpu:3"); r.launch == nil || !strings.Contains(r.stderr, "--p2 is not used") {
		t.Errorf("it says %q", r.stderr)
	}
}

func TestAHostWhomNobodyJoinsWritesNoReplay(t *testing.T) {
	t.Chdir(t.TempDir())
	r := runLine(t, "host --headless --listen 127.0.0.1:0 --ticks 3 --record none.rensa")
	r.fails(exitFailure, "stopped before the match had ended")
	if _, err := os.Stat("none.rensa"); err == nil || !strings.HasPrefix(r.stdout, "Waiting at 127.0.0.1:") {
		t.Errorf("it prints %q, and the file gives %v", r.stdout, err)
	}
}
