package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/app"
)

const settingsVersion = 1

// maxProblems keeps a file of nonsense from flooding the screen.
const maxProblems = 20

const settingsPreamble = `# Rensa's settings. The game rewrites only the values that you change in it,
# so your own comments stay. Delete a line to get its default back.
`

// settingTexts is each setting's value in TOML, by key, for telling what has changed.
type settingTexts map[string]string

// LoadSettings returns the stored settings, with the default in place of any that
// cannot be read, and what is wrong with the file.
func (s *Store) LoadSettings() (app.Settings, []error) {
	settings := app.DefaultSettings()
	var problems []error
	if doc, err := s.readSettings(); err != nil {
		problems = append(problems, err)
	} else {
		for _, problem := range applySettings(doc, &settings) {
			problems = append(problems, fmt.Errorf("%s: %w", s.SettingsPath(), problem))
		}
	}
	s.settings = textsOf(&settings)
	return settings, problems
}

// SaveSettings implements app.Storage. It writes only the values that this run has
// changed, into the file as it is now, so an edit made meanwhile is not lost.
func (s *Store) SaveSettings(settings *app.Settings) error {
	doc, err := s.readSettings()
	if err != nil {
		return err
	}
	data := []byte(formatSettings(settings))
	if strings.TrimSpace(doc.text) != "" {
		changes := s.changedSettings(doc, settings)
		if len(changes) == 0 {
			return nil
		}
		if data, err = doc.patch(changes); err != nil {
			return cannotWrite(s.SettingsPath(), err)
		}
	}
	if err := s.write(s.SettingsPath(), data); err != nil {
		return err
	}
	s.settings = textsOf(settings)
	return nil
}

func (s *Store) readSettings() (*document, error) {
	data, err := readStored(s.SettingsPath(), maxDocumentBytes)
	if err != nil {
		return nil, leftAlone(err)
	}
	doc, err := parseDocument(data, settingsVersion)
	if err != nil {
		return nil, leftAlone(fmt.Errorf("%s: %w", s.SettingsPath(), err))
	}
	return doc, nil
}

func (s *Store) changedSettings(doc *document, settings *app.Settings) []change {
	before := s.settings
	if before == nil {
		stored := app.DefaultSettings()
		applySettings(doc, &stored)
		before = textsOf(&stored)
	}
	var changes []change
	for _, param := range paramsOf(settings) {
		if value := param.Get(); formatValue(value) != before[param.Key] {
			old, _ := doc.find(param.Key)
			changes = append(changes, change{param.Key, withUnknownPadKeys(value, old.value)})
		}
	}
	return changes
}

// applySettings sets what it can, and says why not the rest. Of a key that is
// given twice the later counts, since people add lines at the end.
func applySettings(doc *document, settings *app.Settings) (problems []error) {
	params, seen, count := paramsOf(settings), firstLines{}, 0
	report := func(e entry, err error) {
		if count++; count <= maxProblems {
			problems = append(problems, atLine(e.line, err))
		}
	}
	for _, e := range doc.entries {
		param, known := logic.FindParam(params, e.key)
		if !known {
			if e.key != versionKey {
				report(e, fmt.Errorf("unknown key %q", e.key))
			}
			continue
		}
		if err := seen.note(e); err != nil {
			report(e, fmt.Errorf("%w; the later counts", err))
		}
		if err := param.Set(e.value); err != nil {
			report(e, fmt.Errorf("%s: %w", e.key, err))
			continue
		}
		for _, pad := range e.value.List {
			for _, key := range unknownPadKeys(pad, param.Get()) {
				report(e, fmt.Errorf("%s: unknown key %q", e.key, key))
			}
		}
	}
	if count > maxProblems {
		problems = append(problems, fmt.Errorf("%d more problems are not shown", count-maxProblems))
	}
	return problems
}

// padModelKey tells the tables of the list of pads apart. No other setting has tables.
const padModelKey = "model"

// unknownPadKeys lists the keys of a pad's table that the game's own tables lack.
func unknownPadKeys(pad, known logic.Value) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(pad.Table)), func(key string) bool {
		_, found := known.List[0].Table[key]
		return found
	})
}

// withUnknownPadKeys carries unknown keys over from the file's list of pads.
func withUnknownPadKeys(pads, inFile logic.Value) logic.Value {
	for _, pad := range pads.List {
		for _, old := range inFile.List {
			if pad.Kind == logic.TableValue && old.Table[padModelKey].Text == pad.Table[padModelKey].Text {
				for _, key := range unknownPadKeys(old, logic.List(pad)) {
					pad.Table[key] = old.Table[key]
				}
			}
		}
	}
	return pads
}

func paramsOf(settings *app.Settings) []logic.Param {
	var params []logic.Param
	for _, group := range settings.Params() {
		params = append(params, group.Params...)
	}
	return params
}

func textsOf(settings *app.Settings) settingTexts {
	texts := settingTexts{}
	for _, param := range paramsOf(settings) {
		texts[param.Key] = formatValue(param.Get())
	}
	return texts
}

// formatSettings writes a whole new file.
func formatSettings(settings *app.Settings) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s = %d\n", settingsPreamble, versionKey, settingsVersion)
	for _, group := range settings.Params() {
		fmt.Fprintf(&text, "\n# %s\n", group.Heading)
		for _, param := range group.Params {
			fmt.Fprintf(&text, "%s = %s", param.Key, formatValue(param.Get()))
			if param.Help != "" {
				text.WriteString("  # " + param.Help)
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}
