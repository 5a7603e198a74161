package replay

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"rensa/logic/match"
)

// A key that the first replays lack must have a value that does not follow today's preset.
func TestEveryKeyIsInTheFirstReplaysOrAmongTheLaterOnes(t *testing.T) {
	for _, name := range []string{"classic", "blocks", "drill"} {
		line, _, _ := bytes.Cut(must(unpack(must(os.ReadFile(fixturePath(name))))), []byte("\n"))
		var h header
		if err := json.Unmarshal(line, &h); err != nil {
			t.Fatal(err)
		}
		seat := h.Seats[0]
		rules := match.Rules{Game: must(match.ParseGame(seat.Game))}
		for _, param := range rules.Params() {
			_, first := seat.Rules[param.Key]
			_, later := laterKeys(rules.Game)[param.Key]
			if first == later {
				t.Errorf("%s must be either in %s.rensa or in laterKeys", param.Key, name)
			}
		}
	}
}

func TestAReplayTakesNoValueFromItsPreset(t *testing.T) {
	for _, seat := range everySeat() {
		setup := aloneOrDuel(seat)
		want := setup.Seats[0].Rules
		for _, preset := range want.Game.Info().Presets {
			h := newHeader(setup)
			h.Seats[0].Preset = preset
			want.Preset = preset
			wantEqual(t, seat+" called "+preset, must(h.Seats[0].rules()) == want, true)
		}
	}

	h := newHeader(setupOf(match.Solo, "tetro:swift"))
	delete(h.Seats[0].Rules, "half_turn")
	wantEqual(t, "a later key that is missing", must(h.Seats[0].rules()).Tetro.HalfTurn, false)
	delete(h.Seats[0].Rules, "gravity")
	_, err := h.setup()
	wantError(t, err, `the rules lack the key "gravity"`)
}

func TestAnUnknownQuirkIsRefused(t *testing.T) {
	h := newHeader(versus("puyo:tsu"))
	h.Quirks = []string{"early_repeat", "moon_gravity"}
	_, err := h.setup()
	wantError(t, err, `unknown quirk "moon_gravity"`)
}

func TestGamesWithoutFeverAreRecordedWithTheKeysThatTheyAlwaysHad(t *testing.T) {
	for _, name := range []string{"v2-dial-1-5", "v2-dial-2-4", "v3-three"} {
		file := must(os.ReadFile(fixturePath(name)))
		stored, _, _ := bytes.Cut(must(unpack(file)), []byte("\n"))
		var then header
		if err := json.Unmarshal(stored, &then); err != nil {
			t.Fatal(err)
		}
		now := newHeader(&must(Decode(file)).Setup)
		for i, seat := range then.Seats {
			if seat.Game == match.Puyo.String() && !reflect.DeepEqual(now.Seats[i].Rules, seat.Rules) {
				t.Errorf("%s: P%d has %d keys, and had %d", name, i+1, len(now.Seats[i].Rules), len(seat.Rules))
			}
		}
	}
}
