package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
)

func TestAFightHasOnlyTheSeatsThatAreNamed(t *testing.T) {
	for flags, want := range map[string]string{
		"":                             "human puyo classic 0",
		"--p2 cpu:2 --game puyo,tetro": "human puyo classic 0, cpu:2 tetro modern 0",
		"--p2 human --p3 idle":         "human puyo classic 0, human puyo classic 0, idle puyo classic 0",
	} {
		setup := runLine(t, "play --mode boss --boss Horu --difficulty hard "+flags).succeeds().launch.Setup
		if got := describeSeats(setup); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
		if setup.Boss != (boss.Terms{Giant: logic.Horu, Difficulty: logic.Hard}) || setup.FirstTo != 1 || setup.Scenery() != logic.Dig {
			t.Errorf("%s: the fight is %+v, first to %d, on stage %d", flags, setup.Boss, setup.FirstTo, setup.Scenery())
		}
	}
}

func TestWhatDoesNotGoWithAFightIsRefused(t *testing.T) {
	for line, cause := range map[string]string{
		"play --boss keko":                     "needs --mode boss",
		"play --mode solo --difficulty easy":   "needs --mode boss",
		"play --mode boss --boss dragon":       `"dragon"`,
		"play --mode boss --difficulty cruel":  `"cruel"`,
		"play --mode boss --p3 cpu:1":          "--p3 needs --p2",
		"play --mode boss --game puyo,tetro":   "add a seat with --p2",
		"play --mode boss --teams 1":           "one team",
		"play --mode boss --first-to 2":        "one round",
		"play --mode boss --game drill":        "not with drill",
		"play --mode boss --rules fever":       "in place of fever",
		"simulate --mode boss --p1 bot:./none": "cannot join a boss fight",
		"host --mode boss":                     "only versus and swap",
	} {
		runLine(t, line).fails(exitUsage, cause)
	}
}

func TestAFightIsSimulatedVerifiedAndReviewed(t *testing.T) {
	type printed struct {
		Rounds []roundResult
		Wins   []int
		Draws  int
	}
	read := func(r ran) (p printed) {
		if err := json.Unmarshal([]byte(r.succeeds().stdout), &p); err != nil {
			t.Fatal(err)
		}
		return p
	}

	file := filepath.Join(t.TempDir(), "fight.rensa")
	const team = "simulate --mode boss --boss keko --difficulty easy --p1 cpu:2 --p2 cpu:2 --game puyo,tetro"
	for _, p := range []printed{read(runLine(t, team+" --json --record", file)), read(runLine(t, "replay --verify --json", file))} {
		round := p.Rounds[0]
		if round.Outcome != won || round.Winner != 1 || p.Wins[1] != 1 || round.Boss.Health != 0 || round.Boss.Bursts == 0 || round.Boss.Giant != logic.Keko {
			t.Errorf("a won fight gives %+v with %+v", p, *round.Boss)
		}
	}
	if text := runLine(t, "review", file).succeeds().stdout; strings.Count(text, "Round 1") != 2 || strings.Contains(text, "Why it was lost") {
		t.Errorf("the review is %s", text)
	}

	lost := read(runLine(t, "simulate --mode boss --p1 idle --json"))
	if round := lost.Rounds[0]; round.Outcome != drawn || lost.Draws != 1 || round.Boss.Hearts != 0 || round.Boss.TopOuts[0] != boss.Hearts {
		t.Errorf("a lost fight gives %+v with %+v", lost, *round.Boss)
	}
	if text := runLine(t, "simulate --mode boss --p1 idle").succeeds().stdout; !strings.Contains(text, "0 won, 1 lost, 0 unfinished") {
		t.Errorf("a lost fight is summed up as %s", text)
	}
}
