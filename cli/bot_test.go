//go:build unix

package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"rensa/logic/puyo"
)

const (
	exampleBot = "../docs/examples/bot.py"
	greeting   = `read hello; echo '{"protocol":1}'; `
	stacking   = greeting + `while read move; do echo '{"column":3,"partner":"up"}'; done`
)

// scriptBot makes a bot of a shell script. Its name would do harm in a shell.
func scriptBot(t *testing.T, script string) string {
	t.Helper()
	path := tempFile(t, "my bot; $(exit 9)", "#!/bin/sh\n"+script+"\n")
	if err := os.Chmod(path, 0o777); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheExampleBotPlaysAlikeEachTimeAndBeatsAMasher(t *testing.T) {
	const line = "simulate --json --rules tsu --rounds 4 --p1 bot:" + exampleBot
	first := runLine(t, line)
	runLine(t, line).prints(first.stdout)
	if wins := decodeOutput[simulated](first).Wins; wins[0] != 4 {
		t.Errorf("the wins are %v", wins)
	}
}

func TestAReplayHoldsABotsButtonsAndNotItsPath(t *testing.T) {
	path, record := scriptBot(t, stacking), filepath.Join(t.TempDir(), "bot.rensa")
	runLine(t, "simulate --p1 idle --record", record, "--p2", "bot:"+path).succeeds()
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if out := runLine(t, "replay --verify --json", record).succeeds().stdout; !strings.Contains(out, `"wins":[1,0]`) {
		t.Errorf("it verifies as %s", out)
	}
	runLine(t, "screenshot --tick 200 --replay", record, filepath.Join(t.TempDir(), "bot.png")).succeeds()
}

func TestABotPlaysTheFourthSeatAndIsShownARival(t *testing.T) {
	log := filepath.Join(t.TempDir(), "heard")
	path := scriptBot(t, "tee '"+log+"' | "+exampleBot)
	const line = "simulate --pairs 3 --p3 random --game tetro,puyo,tetro,puyo --teams 1,2,1,1 --p4"
	runLine(t, line, "bot:"+path).succeeds()

	lines := strings.Split(fileText(t, log), "\n")
	var hello, move heard
	if err := errors.Join(json.Unmarshal([]byte(lines[0]), &hello), json.Unmarshal([]byte(lines[1]), &move)); err != nil {
		t.Fatal(err)
	}
	// Of the other seats only the rival plays Rensa, and so shows pairs.
	if hello.Seat != 4 || len(move.Rival.Pairs) == 0 {
		t.Errorf("it heard %+v and %+v", hello, move)
	}
}

// heard is a message to a bot, as docs/bots.md gives it.
type heard struct {
	Type       string           `json:"type"`
	Seat       int              `json:"seat"`
	You        heardSide        `json:"you"`
	Rival      heardSide        `json:"rival"`
	Placements []puyo.Placement `json:"placements"`
}

type heardSide struct {
	Field []string `json:"field"`
	Pairs []string `json:"pairs"`
	Due   int      `json:"garbage_due"`
	Soon  int      `json:"garbage_pending"`
	Chain *struct {
		Links   int `json:"links"`
		Garbage int `json:"garbage"`
	} `json:"chain"`
}

func TestABotIsToldWhatAPersonSees(t *testing.T) {
	log := filepath.Join(t.TempDir(), "heard")
	path := scriptBot(t, "tee '"+log+"' | "+exampleBot)
	round := decodeOutput[simulated](runLine(t, "simulate --json --rules tsu --p1 cpu:3 --p2", "bot:"+path)).Rounds[0]
	var messages []heard
	for line := range strings.Lines(fileText(t, log)) {
		messages = append(messages, heard{})
		if err := json.Unmarshal([]byte(line), &messages[len(messages)-1]); err != nil {
			t.Fatal(err)
		}
	}
	hello, moves := messages[0], messages[1:]
	if hello.Type != "hello" || hello.Seat != 2 || len(moves) != round.Pieces[1] {
		t.Fatalf("%+v and %d moves, for %v pieces", hello, len(moves), round.Pieces)
	}
	if first := moves[0]; len(first.You.Field) != 0 || len(first.You.Pairs) != 3 || !slices.Equal(first.You.Pairs, first.Rival.Pairs) {
		t.Errorf("the first move is %+v", first)
	}
	for i, m := range moves[1:] {
		if shown := moves[i].You.Pairs[1:]; !slices.Equal(m.You.Pairs[:2], shown) {
			t.Errorf("after %v came %v", shown, m.You.Pairs)
		}
	}
	warned := slices.IndexFunc(moves, func(m heard) bool { return m.Rival.Chain != nil && m.Rival.Chain.Garbage > 0 })
	hit := slices.IndexFunc(moves, func(m heard) bool { return strings.Contains(strings.Join(m.You.Field, ""), "O") })
	if warned < 0 || hit <= warned {
		t.Errorf("told of a chain at move %d, and of garbage on its field at move %d", warned, hit)
	}
}

func TestAFaultyBotEndsTheRunAndLeavesNoChild(t *testing.T) {
	answering := func(answer string) string { return greeting + "read move; echo '" + answer + "'; read rest" }
	for script, cause := range map[string]string{
		"echo out of memory >&2; exit 3": "ended without an answer (exit status 3); it last said: out of memory",
		greeting + "kill -KILL $$":       "at pair 1: ended without an answer (signal: killed)",
		greeting + "sleep 600":           "at pair 1: gave no answer in 1s",
		`echo '{"protocol":2}'; read x`:  `must answer hello with {"protocol":1}`,
		greeting + "yes | tr -d '\\n'":   "a line of over 64 KB",

		answering("left, please"):                   "answered `left, please`, which is not the JSON",
		answering("{}"):                             "not among the placements",
		answering(`{"column":1,"partner":"left"}`):  "not among the placements",
		answering(`{"column":259,"partner":"up"}`):  "not among the placements",
		answering(`{"column":3,"partner":"above"}`): "not among the placements",
	} {
		// A grandchild holds a pipe open for as long as it lives.
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o666); err != nil {
			t.Fatal(err)
		}
		closed := make(chan error)
		go func() {
			f, err := os.Open(pipe)
			if err == nil {
				_, err = io.Copy(io.Discard, f)
				err = errors.Join(err, f.Close())
			}
			closed <- err
		}()
		path := scriptBot(t, "exec 3>'"+pipe+"'; sleep 3600 >&3 2>&3 &\n"+script)
		runLine(t, "simulate --bot-timeout 1 --p1", "bot:"+path).fails(exitFailure, cause)
		if err := <-closed; err != nil {
			t.Error(err)
		}
	}
}

func TestABotIsRefusedWhereItCannotPlay(t *testing.T) {
	runLine(t, "play --p2 bot:"+exampleBot).fails(exitUsage, "a bot plays only under simulate")
	runLine(t, "simulate --p2 bot").fails(exitUsage, "a bot needs its program")
	runLine(t, "simulate --game tetro --p2 bot:"+exampleBot).fails(exitUsage, "a bot plays puyo only")
	runLine(t, "simulate --p2 bot:sh").fails(exitFailure, "the bot sh (P2, seed 1) cannot be run: no such file")
	runLine(t, "simulate --p2 bot:bot_test.go").fails(exitFailure, "cannot be run: permission denied")
}
