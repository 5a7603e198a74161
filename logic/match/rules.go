package match

import (
	"cmp"
	"strings"

	"rensa/logic"
)

// Info returns the game's entry in the table.
func (g Game) Info() *GameInfo { return &games[g] }

func (g Game) String() string { return games[g].Name }

// hasMode reports whether the game can be played in a mode.
func (g Game) hasMode(mode Mode) bool {
	switch mode {
	case Versus:
		return games[g].Versus
	case Boss:
		return games[g].Fights
	case Training:
		return games[g].Trains
	default:
		return !games[g].NoSolo
	}
}

// FacesOthers reports whether a seat with this game can play against a seat with another.
func (g Game) FacesOthers() bool { return g != Swap && !games[g].Races }

// HasBoard reports whether a seat with this game has a board of the given one. A seat of Swap has two.
func (g Game) HasBoard(board Game) bool {
	if g == Swap {
		return board == Puyo || board == Tetro
	}
	return board == g
}

// Games lists the games that can be played in a mode.
func Games(mode Mode) (list []Game) {
	for g := range GameCount {
		if g.hasMode(mode) {
			list = append(list, g)
		}
	}
	return list
}

// GameNames lists the games as the command line and stored files spell them.
func GameNames() (names []string) {
	for g := range GameCount {
		names = append(names, g.String())
	}
	return names
}

// ParseGame returns the game with the given name.
func ParseGame(name string) (Game, error) { return logic.ParseName[Game]("game", name, GameNames()) }

// MarshalText implements encoding.TextMarshaler.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (g *Game) UnmarshalText(name []byte) (err error) {
	*g, err = ParseGame(string(name))
	return err
}

// DefaultRules returns the rules that a mode uses unless told otherwise.
func (g Game) DefaultRules(mode Mode) Rules {
	name := games[g].Presets[0]
	if mode == Solo {
		name = cmp.Or(games[g].SoloPreset, name)
	}
	rules, _ := Preset(g, name) // A test checks that every preset in the table exists.
	return rules
}

// Preset returns one of a game's presets, named in any letter case.
func Preset(game Game, name string) (Rules, error) {
	preset := strings.ToLower(strings.TrimSpace(name))
	r := Rules{Game: game, Preset: preset, Name: preset}
	if !games[game].loadPreset(&r) {
		choices := strings.Join(games[game].Presets, ", ")
		return Rules{}, logic.Errorf("setup.unknown_preset", "%s has no preset %q: it has %s", game, name, choices)
	}
	return r, nil
}

// OfBoard returns the rules of one of Swap's two boards, as if that game were played alone.
func (r *Rules) OfBoard(board Game) Rules {
	rules := *r
	rules.Game = board
	return rules
}

// Params describes every value of the rules.
func (r *Rules) Params() []logic.Param { return games[r.Game].params(r) }

// Values returns every value of the rules by its key.
func (r *Rules) Values() map[string]logic.Value {
	values := map[string]logic.Value{}
	for _, param := range r.Params() {
		values[param.Key] = param.Get()
	}
	return values
}

// Traits describes the rules for menus. Its pointers lead into r, so a menu can change the rules through them.
func (r *Rules) Traits() Traits { return games[r.Game].traits(r) }

// Set changes one value. The error names the key and what it allows.
func (r *Rules) Set(key string, value logic.Value) error {
	params := r.Params()
	param, known := logic.FindParam(params, key)
	if !known {
		keys := make([]string, len(params))
		for i, p := range params {
			keys[i] = p.Key
		}
		choices := strings.Join(keys, ", ")
		return logic.Errorf("key.unknown_rule", "unknown key %q: %s rules have %s", key, r.Game, choices)
	}

	if err := param.Set(value); err != nil {
		return logic.Errorf("in.name", "%s: %w", param.Key, err)
	}
	return nil
}
