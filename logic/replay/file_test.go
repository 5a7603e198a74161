package replay

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

const fiveMinutes = 5 * 60 * logic.TicksPerSecond

func smallFile() []byte { return must(replayOf(versus("puyo:classic"), 1, 600).Encode()) }

// withBody returns a well-formed file whose content has been rewritten.
func withBody(file []byte, rewrite func(header, rounds []byte) []byte) []byte {
	header, rounds, _ := bytes.Cut(must(unpack(file)), []byte("\n"))
	return must(pack(rewrite(append(slices.Clip(header), '\n'), rounds)))
}

func refusal(file []byte) error {
	_, err := Decode(file)
	return err
}

func TestReplayHoldsItsWholeSetup(t *testing.T) {
	setup := setupOf(match.Versus, "puyo:tsu", "tetro:classic")
	setup.FirstTo, setup.Field = 7, must(puyo.ParseRows("RGBYPO"))
	setup.Seats[0].Name, setup.Seats[0].Who, setup.Seats[1].GarbageRows = "連鎖\n\"", match.Human, 3
	setup.Seats[0].Rules.Name, setup.Seats[0].Rules.Puyo.ChainPower[18] = "mine.toml", 999
	wantEqual(t, "the same set-up", must(Decode(must(replayOf(setup, 1, 10).Encode()))).Setup == *setup, true)
}

// A preset may change, so a replay must take no value from it.
func TestReplayDoesNotLeanOnItsPreset(t *testing.T) {
	for _, seat := range everySeat() {
		want := aloneOrDuel(seat)
		for _, other := range want.Seats[0].Rules.Game.Info().Presets {
			want.Seats[0].Rules.Preset = other
			if got := must(Decode(must(replayOf(want, 1, 1).Encode()))).Setup; got != *want {
				t.Errorf("%s takes values from %s", seat, other)
			}
		}
	}
}

func TestAnyButtonsSurviveAReplay(t *testing.T) {
	setup := setupOf(match.Training, "puyo:classic")
	r, rec, random := match.NewRound(setup, 1), NewRecording(1), logic.NewRand(1, logic.PlayerStream)
	var pads []logic.Pad
	for range 2000 {
		pad := logic.Pad{Held: logic.Buttons(random.Intn(4) << 6), Pressed: logic.Buttons(random.Intn(3) * random.Intn(128))}
		r.Step(match.Pads{pad}, nil)
		rec.Note(r, match.Pads{pad})
		pads = append(pads, pad)
	}
	read := must(Decode(must((&Replay{Setup: *setup, Rounds: []*Recording{rec}}).Encode())))
	for tick, want := range append(pads, logic.Pad{}) {
		wantEqual(t, "pad", read.Rounds[0].Pad(0, int32(tick)), want)
	}
}

func TestOverlongNamesAreCutSoThatTheReplayStaysReadable(t *testing.T) {
	setup := versus("puyo:classic")
	setup.Seats[0].Rules.Name = strings.Repeat("連", 1000)
	read := must(Decode(must(replayOf(setup, 1, 10).Encode())))
	wantEqual(t, "name", read.Setup.Seats[0].Rules.Name, strings.Repeat("連", maxLabel))
}

// Random buttons pack worse than anyone's play. The boards are made endless, so
// that they last.
func TestFiveMinutesAreUnderTwentyKilobytes(t *testing.T) {
	setup := versus("puyo:tsu")
	r, rec := match.NewRound(setup, 1), NewRecording(1)
	endless := puyo.Tsu()
	endless.WhenFull = puyo.Sweep
	for seat := range r.Board {
		r.Board[seat] = puyo.New(endless, logic.Start{Seed: 1})
	}
	for runner := cpu.NewRunner(setup, r); r.Tick < fiveMinutes; {
		pads := runner.Step(nil)
		rec.Note(r, pads)
	}
	size := len(must((&Replay{Setup: *setup, Rounds: []*Recording{rec}}).Encode()))
	t.Logf("%d bytes", size)
	if size >= 20_000 {
		t.Error("the replay is too large")
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	file := smallFile()
	wantError(t, refusal(nil), "empty")
	for size := 1; size < len(file); size++ {
		wantError(t, refusal(file[:size]), "cut short")
	}
	wantError(t, refusal(append(file, 0)), "damaged")
}

func TestEveryChangedByteIsRefused(t *testing.T) {
	file := smallFile()
	for i := range file {
		for _, flip := range []byte{1 << (i % 8), 0xff} {
			changed := slices.Clone(file)
			changed[i] ^= flip
			if refusal(changed) == nil {
				t.Errorf("byte %d may be changed by %#x", i, flip)
			}
		}
	}
	file[len(file)-1]++
	wantError(t, refusal(file), "damaged or was altered")
}

func TestOtherFilesAndNewerVersionsAreToldApart(t *testing.T) {
	wantError(t, refusal([]byte("colours = 4\n")), "not a Rensa replay")
	file := smallFile()
	file[len(magic)+1] = formatVersion + 1
	wantError(t, refusal(file), "from a newer Rensa: it has format 4, and this one reads up to 3")
}

func TestImpossibleSetupsAreRefused(t *testing.T) {
	file := smallFile()
	for _, c := range [][3]string{
		{`"versus"`, `"duel"`, `unknown mode "duel"`},
		{`"versus"`, `"solo"`, "solo has 1 seats, not 2"},
		{`"puyo"`, `"chess"`, `unknown game "chess"`},
		{`"random",`, `"cpu:9",`, `unknown player "cpu:9"`},
		{`"classic"`, `"frenzy"`, `no preset "frenzy"`},
		{`"first_to":2`, `"first_to":0`, "first to 1 to 99"},
		{`"first_to":2`, `"first_to":2,"field":["RX...."]`, "row 1, column 2"},
		{`"colours":5`, `"colours":0`, "colours: must be a whole number from 3 to 5"},
		{`"colours":5`, `"magic":5`, `unknown key "magic"`},
		{`"colours":5`, `"colours":`, "set-up is damaged"},
		{`"colours":5`, `"colours":` + strings.Repeat("[", 9000) + strings.Repeat("]", 9000), "set-up is damaged"},
		{`"rules_name":"`, `"rules_name":"` + strings.Repeat("x", 300), "longer than 255 characters"},
		{`{`, `{` + strings.Repeat(" ", maxHeaderBytes), "larger than the limit of 64 KB"},
	} {
		wantError(t, refusal(withBody(file, func(header, rounds []byte) []byte {
			return append(bytes.Replace(header, []byte(c[0]), []byte(c[1]), 1), rounds...)
		})), c[2])
	}
}

func TestImpossibleRoundsAreRefused(t *testing.T) {
	const damaged, tooLong = "rounds are damaged", "longer than the limit"
	file := must(replayOf(setupOf(match.Solo, "puyo:solo"), 1, 1).Encode())
	twoHours := append([]uint64{1, match.MaxRoundTicks, 0, 0}, make([]uint64, 3*(match.MaxRoundTicks/checkpointInterval+1))...)
	// The numbers are the rounds, then each one's seed, ticks, verdict and changes.
	for name, c := range map[string]struct {
		numbers []uint64
		cause   string
	}{
		"no rounds":               {[]uint64{0}, damaged},
		"too many rounds":         {[]uint64{MaxRounds + 1}, tooLong},
		"too long a round":        {[]uint64{1, 1, match.MaxRoundTicks + 1}, tooLong},
		"too long in all":         {append([]uint64{25}, slices.Repeat(twoHours, 25)...), tooLong},
		"a winner without a seat": {[]uint64{1, 1, 10, 3, 0, 0, 0, 0}, damaged},
		"more changes than ticks": {[]uint64{1, 1, 10, 0, 1 << 40}, damaged},
		"a change after the end":  {[]uint64{1, 1, 10, 0, 1, 10, 1, 0, 0, 0, 0}, damaged},
		"checkpoints missing":     {[]uint64{1, 1, 10, 0, 0, 0, 0}, damaged},
		"something left over":     {[]uint64{1, 1, 10, 0, 0, 0, 0, 0, 0}, damaged},
	} {
		t.Run(name, func(t *testing.T) {
			wantError(t, refusal(withBody(file, func(body, _ []byte) []byte {
				for _, n := range c.numbers {
					body = binary.AppendUvarint(body, n)
				}
				return body
			})), c.cause)
		})
	}
}

func TestSizeIsLimitedBeforeAndAfterUnpacking(t *testing.T) {
	t.Parallel()
	wantError(t, refusal(make([]byte, MaxBytes+1)), "larger than the limit of 8 MB")
	wantError(t, refusal(must(pack(make([]byte, maxUnpackedBytes+1)))), "unpacks to more than the limit of 32 MB")
}

func TestEncodeRefusesWhatCouldNotBeRead(t *testing.T) {
	rp := Replay{Setup: *versus("puyo:classic")}
	_, err := rp.Encode()
	wantError(t, err, "no round")
	rp.Rounds = slices.Repeat([]*Recording{{}}, MaxRounds+1)
	_, err = rp.Encode()
	wantError(t, err, "longer than the limit")
}

// The checksum would stop nearly every mutation, so the input is also tried as
// the content of a well-formed file.
func FuzzDecode(f *testing.F) {
	f.Add(smallFile())
	for _, seat := range everySeat() {
		f.Add(must(unpack(must(replayOf(aloneOrDuel(seat), 1, 400).Encode()))))
	}
	f.Add(must(unpack(must(replayOf(setupOf(match.Versus, "puyo:tsu", "tetro:modern"), 1, 400).Encode()))))
	f.Fuzz(func(t *testing.T, data []byte) {
		rp, err := Decode(data)
		if err != nil {
			rp, err = decodeBody(data)
		}
		if err != nil {
			return
		}
		again := must(Decode(must(rp.Encode())))
		if !reflect.DeepEqual(again.Rounds, rp.Rounds) || fmt.Sprint(again.Verify()) != fmt.Sprint(rp.Verify()) {
			t.Error("the replay changed when it was written again")
		}
	})
}
