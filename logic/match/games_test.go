package match

import (
	"maps"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/text"
)

// These tests hold each game to the steps of "Adding a game" in docs/developing.md.

func TestEachGameHasItsEntry(t *testing.T) {
	for game := range GameCount {
		info := game.Info()
		lacks := func(what string) {
			t.Errorf("Adding a game, step 2: the entry of game %d (%q) lacks %s", game, info.Name, what)
		}
		if info.Name == "" || info.Presets == nil || info.loadPreset == nil || info.params == nil || info.traits == nil || info.newBoard == nil && game != Swap {
			lacks("one of Name, Presets, loadPreset, params, traits and newBoard")
			continue
		}
		if info.Track == logic.NoTrack {
			lacks("a Track")
		}
		for _, name := range append(slices.Clone(info.Presets), game.DefaultRules(Solo).Name) {
			if rules, err := Preset(game, name); err != nil || rules.Traits().Buttons == 0 {
				lacks("the preset " + name + ", or the Buttons of its traits")
			}
		}
	}
}

func TestEachGameHasItsWords(t *testing.T) {
	for game := range GameCount {
		words := text.Games[game.String()]
		lacks := func(what string) { t.Errorf("Adding a game, step 3: the words of %q lack %s", game, what) }
		if words.Name == nil || words.Feat == nil {
			lacks("its Name or its Feat")
		}
		if game.Info().Versus && words.Chain == nil {
			lacks("its Chain")
		}
		if !slices.Equal(slices.Sorted(maps.Keys(words.Presets)), slices.Sorted(slices.Values(game.Info().Presets))) {
			lacks("a name and a note for each preset and no other")
		}
		for _, name := range game.Info().Presets {
			if rules, _ := Preset(game, name); rules.Traits().Buttons&logic.Turns == logic.Anticlockwise && words.Action == nil {
				lacks("the Action of its one button")
			}
		}
	}
}

func TestGarbageCrossesBetweenAnyTwoVersusGames(t *testing.T) {
	for _, from := range Games(Versus) {
		if !from.Info().HasCPU {
			t.Errorf("Adding a game, step 6: %q plays versus, so it needs a CPU", from)
		}
		for _, to := range Games(Versus) {
			if from != to && routes[from][to] == direct && from.FacesOthers() && to.FacesOthers() {
				t.Errorf("Adding a game, step 7: there is no route for garbage from %q to %q", from, to)
			}
		}
	}
}
