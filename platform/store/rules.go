package store

import (
	"cmp"
	"path/filepath"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/platform/store/tomlfile"
)

const rulesVersion = 1

// These keys of a rules file choose the game and the preset. All other keys change the rules of that preset.
const (
	gameKey   = "game"
	presetKey = "preset"
)

// ReadRules reads a rules file. It is for defaultGame unless it names another.
func ReadRules(path string, defaultGame match.Game) (match.Rules, error) {
	data, err := readFile(path, maxDocumentBytes)
	if err != nil {
		return match.Rules{}, err
	}
	rules, err := parseRules(data, defaultGame)
	if err != nil {
		return match.Rules{}, logic.Errorf("in.name", "%s: %w", path, err)
	}
	rules.Name = filepath.Base(path)
	return rules, nil
}

// RulesFiles implements system.Storage. The rules come in the order of their names.
func (s *Store) RulesFiles() (found []match.Rules, problems []error) {
	files, err := listFiles(s.RulesDir(), ".toml")
	if err != nil {
		return nil, []error{err}
	}
	for _, file := range files {
		rules, err := ReadRules(filepath.Join(s.RulesDir(), file.Name()), match.Puyo)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		found = append(found, rules)
	}
	return found, problems
}

func parseRules(data []byte, defaultGame match.Game) (match.Rules, error) {
	doc, err := parseDocument(data, rulesVersion)
	if err != nil {
		return match.Rules{}, err
	}
	rules, err := startingRules(doc, defaultGame)
	if err != nil {
		return rules, err
	}
	seen := firstLines{}
	var stated []string
	for _, e := range doc.Entries {
		if err := seen.note(e); err != nil {
			return rules, atLine(e.Line, err)
		}
		if e.Key == versionKey || e.Key == gameKey || e.Key == presetKey {
			continue
		}
		if err := rules.Set(e.Key, e.Value); err != nil {
			return rules, atLine(faultyLine(rules, e), cmp.Or(misplacedKey(&rules, e.Key), err))
		}
		stated = append(stated, e.Key)
	}

	if conflict := rules.Reconcile(stated); conflict != nil {
		return rules, atLine(seen.lineOfAny(conflict.Keys), conflict.Unwrap())
	}
	return rules, nil
}

// startingRules is the preset that a document names, or its game's default.
func startingRules(doc *document, game match.Game) (match.Rules, error) {
	if e, given := doc.Find(gameKey); given {
		if err := logic.ChoiceParam(gameKey, "", &game, match.GameNames()...).Set(e.Value); err != nil {
			return match.Rules{}, atLine(e.Line, logic.Errorf("in.name", "%s: %w", gameKey, err))
		}
	}
	var preset uint8
	if e, given := doc.Find(presetKey); given {
		if err := logic.ChoiceParam(presetKey, "", &preset, game.Info().Presets...).Set(e.Value); err != nil {
			return match.Rules{}, atLine(e.Line, logic.Errorf("in.preset", "%s: %w when %s is %q", presetKey, err, gameKey, game))
		}
	}
	return match.Preset(game, game.Info().Presets[preset])
}

// faultyLine returns the line to report for an entry that was refused. If the entry is a list of [[tables]], it finds
// the table at fault.
func faultyLine(rules match.Rules, e tomlfile.Entry) int {
	for i, line := range e.ItemLines {
		if rules.Set(e.Key, logic.List(e.Value.List[:i+1]...)) != nil {
			return line
		}
	}
	return e.Line
}

// misplacedKey explains a key that the rules lack only because Swap and its boards have been mixed up. It returns nil for
// any other key.
func misplacedKey(rules *match.Rules, key string) error {
	swap := match.Swap.DefaultRules(match.Versus)
	isKeyOfSwap := func(key string) bool {
		_, known := logic.FindParam(swap.Params(), key)
		return known
	}

	if rules.Game != match.Swap {
		if isKeyOfSwap(key) {
			return logic.Errorf("conflict.swap_key", `%s is a key of swap, so the file needs the line game = "swap"`, key)
		}
		return nil
	}

	var spellings []string
	for _, board := range []match.Game{match.Puyo, match.Tetro} {
		if spelling := board.String() + "_" + key; isKeyOfSwap(spelling) {
			spellings = append(spellings, spelling)
		}
	}
	if spellings == nil {
		return nil
	}
	return logic.Errorf("conflict.board_key",
		"swap has two boards, so %s must be written as %s", key, strings.Join(spellings, " / "))
}
