package match

import (
	"testing"

	"rensa/logic"
)

func TestRemoteAndRecordedSeatsAreStoredAsIdle(t *testing.T) {
	for _, who := range []Who{Remote, Recorded} {
		if read, err := ParseWho(who.String()); read != Idle || err != nil || who.Level() != 0 {
			t.Errorf("%d is read back as %d: %v", who, read, err)
		}
	}
}

func TestPlayersByName(t *testing.T) {
	for name, want := range map[string]Who{
		"human": Human, "cpu:1": CPU(1), "CPU:5": CPU(5), "cpu:2.5": Rival(logic.AnyCharacter, 25), "Mofu:1": Rival(logic.Mofu, 10), "gekka:5": Rival(logic.Gekka, 50),
	} {
		if got, err := ParseWho(name); got != want || err != nil {
			t.Errorf("%q is %s, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "bot", "cpu", "keko", "cpu:0", "cpu:0.9", "gekka:5.1", "keko:2.55", "nobody:3"} {
		if who, err := ParseWho(name); err == nil {
			t.Errorf("%q is taken for %s", name, who)
		}
	}
	if w := Rival(logic.Horu, 37); w.Style() != logic.Horu || w.Level() != 3 || w.Whole().String() != "horu:3" || Random.Whole() != Random {
		t.Errorf("%s has style %d and level %d, and is whole as %s", w, w.Style(), w.Level(), w.Whole())
	}
}
