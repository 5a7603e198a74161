package match

import (
	"fmt"
	"testing"

	"rensa/logic"
)

func TestEveryLevelMayBeWrittenWithItsDecimals(t *testing.T) {
	for grade := logic.LowestGrade; grade <= logic.HighestGrade; grade++ {
		for style, name := range map[logic.Character]string{logic.AnyCharacter: "cpu", logic.Keko: "keko"} {
			for _, format := range []string{"%s:%.1f", "%s:%.2f"} {
				written := fmt.Sprintf(format, name, float64(grade)/logic.GradesPerLevel)
				got, err := ParseWho(written)
				if err != nil || got != Rival(style, grade) {
					t.Errorf("%q is %s, %v", written, got, err)
				}
			}
		}
	}
}

func TestZerosMakeNoOtherNameAPlayer(t *testing.T) {
	for _, name := range []string{"cpu:40", "cpu:10.0", "cpu:4.", "cpu:.0", "cpu:4.05", "cpu:4.0.0", "cpu:2.5.0", "human.0"} {
		who, err := ParseWho(name)
		if err == nil {
			t.Errorf("%q is taken for %s", name, who)
		}
	}
}
