package store

import (
	"errors"
	"os"
	"reflect"
	"testing"
)

func TestScoresReadAlikeFromAnyEditor(t *testing.T) {
	s := newStore(t)
	for name, save := range editors() {
		put(t, s.ScoresPath(), save(contents(t, fixtures+"/scores.json")))
		if got := loadSaved(t, s).Scores; !reflect.DeepEqual(got, fixtureScores()) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestDamagedScoresAreKeptAndNewOnesWait(t *testing.T) {
	for file, cause := range map[string]string{
		"{\"version\": 1,\n\"tables\": [":     "line 2: the file is damaged",
		"{\"version\": 1,\n\n\"tables\": 3}":  "line 3: the file is damaged: unexpected number",
		`{"version": 1, "tabels": []}`:        `unknown field "tabels"`,
		`{"version": 1} {"version": 1}`:       "damaged",
		`{"version": 3, "tables": "another"}`: "newer Rensa",
		"null":                                "version: must be the number 2",
		"\x00\x00\x00\x00":                    "binary",
	} {
		s := newStore(t)
		put(t, s.ScoresPath(), file)
		_, problems := s.LoadSaved()
		wantError(t, errors.Join(problems...), s.ScoresPath(), cause)
		wantError(t, saveScore(s, 1000), s.ScoresPath(), cause, "scores.waiting.json")
		wantContents(t, s.ScoresPath(), file)

		put(t, s.ScoresPath(), contents(t, fixtures+"/scores.json"))
		wantPoints(t, s, 48200, 1000, 900)
	}
}

func TestScoresDeletedDuringTheRunAreSavedAgain(t *testing.T) {
	s := newStore(t)
	must(t, saveScore(s, 2))
	must(t, os.Remove(s.ScoresPath()))
	must(t, saveScore(s, 1))
	wantPoints(t, s, 2, 1)
}
