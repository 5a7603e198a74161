package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
)

// withBosses has people with the medals and the teams of boss fights, and one more win in a waiting file. Later builds
// must still open it, so its files never change.
const withBosses = "testdata/v2-bosses"

func TestStoredResultsOfBossFights(t *testing.T) {
	roster := &loadSaved(t, storeIn(withBosses)).People
	dad := people.Player{Person: roster.IDOf("Dad")}
	maya := people.Player{Person: roster.IDOf("まや")}
	guest := people.Player{}

	for player, want := range map[people.Player]people.Medals{
		dad:   {logic.Mofu: logic.Easy, logic.Gekka: logic.Hard},
		maya:  {logic.Mofu: logic.Easy, logic.Keko: logic.Normal},
		guest: {logic.Mofu: logic.Easy, logic.Keko: logic.Normal},
	} {
		if got := roster.BossesBeaten(player.Person); !maps.Equal(got, want) {
			t.Errorf("%+v has the medals %v, want %v", player, got, want)
		}
	}

	wantBest := func(giant logic.Character, level logic.Difficulty, want people.BossResult, team ...people.Player) {
		t.Helper()
		if got, _ := roster.TeamBest(team, people.Challenge{Giant: giant, Difficulty: level}); got != want {
			t.Errorf("%+v has the best %+v, want %+v", team, got, want)
		}
	}
	cpu := people.Player{Who: match.CPU(4)}
	wantBest(logic.Gekka, logic.Hard, people.BossResult{Beaten: 1, Continues: 2, Ticks: 25000, Hearts: 1}, cpu, dad)
	wantBest(people.AllGiants, logic.Easy, people.BossResult{Beaten: 5, Continues: 1, Ticks: 51000, Hearts: 2}, maya, guest, dad)
	wantBest(logic.Keko, logic.Normal, people.BossResult{Beaten: 1, Continues: 1, Ticks: 14000, Hearts: 2}, maya, guest)
}

func TestADamagedResultOfABossFightIsNamed(t *testing.T) {
	good, err := os.ReadFile(filepath.Join(withBosses, "people.json"))
	must(t, err)
	for reason, edit := range map[string][2]string{
		`team 1: the file is damaged: unknown character "dragon"`: {`"giant": "gekka"`, `"giant": "dragon"`},
		`person 1: Dad: the file is damaged: unknown difficulty`:  {`"gekka": "hard"`, `"gekka": "tough"`},
		`team 2: a result counts 1 giant, or up to 8 in a run`:    {`"beaten": 5`, `"beaten": 9`},
	} {
		s := newStore(t)
		must(t, os.MkdirAll(s.Dir(), 0o777))
		damaged := strings.Replace(string(good), edit[0], edit[1], 1)
		must(t, os.WriteFile(filepath.Join(s.Dir(), "people.json"), []byte(damaged), 0o666))
		_, problems := s.LoadSaved()
		if err := errors.Join(problems...); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the error is %v, want %q", err, reason)
		}
	}
}
