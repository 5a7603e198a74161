package store

import (
	"fmt"
	"strings"

	"rensa/logic"
	"rensa/logic/nat"
	"rensa/logic/settings"
	"rensa/platform/store/tomlfile"
)

const settingsVersion = 1

const settingsPreamble = `# Rensa's settings. The game rewrites only the values that you change in it,
# so your own comments stay. Delete a line to get its default back.
`

// settingValues is a snapshot of the settings by key, for telling what has changed.
type settingValues map[string]logic.Value

// LoadSettings returns the stored settings, with the default in place of any that cannot be read, and what is wrong
// with the file. A STUN or TURN server whose setting cannot be read gets no default, because the user may have meant to
// turn it off.
func (s *Store) LoadSettings() (settings.Settings, []error) {
	prefs := settings.Default()
	var problems []error
	if doc, err := s.readSettings(); err != nil {
		prefs.Servers = nat.Servers{}
		problems = append(problems, err)
	} else {
		for _, problem := range applySettings(doc, &prefs) {
			problems = append(problems, logic.Errorf("in.name", "%s: %w", s.SettingsPath(), problem))
		}
	}
	prefs.Bindings.Settle()
	s.settings = valuesOf(&prefs)
	return prefs, problems
}

// SaveSettings writes only the values that this run has changed, into the file as it
// is now, so an edit made meanwhile is not lost.
func (s *Store) SaveSettings(prefs *settings.Settings) error {
	doc, err := s.readSettings()
	if err != nil {
		return err
	}
	data := []byte(formatSettings(prefs))
	if strings.TrimSpace(doc.Text) != "" {
		changes := s.changedSettings(doc, prefs)
		if len(changes) == 0 {
			return nil
		}
		data, err = doc.patch(changes)
		if err != nil {
			return cannotWrite(s.SettingsPath(), err)
		}
	}
	if err := s.write(s.SettingsPath(), data); err != nil {
		return err
	}
	s.settings = valuesOf(prefs)
	return nil
}

func (s *Store) readSettings() (*document, error) {
	data, err := readStored(s.SettingsPath(), maxDocumentBytes)
	if err != nil {
		return nil, leftAlone(err)
	}
	doc, err := parseSettings(data)
	if err != nil {
		return nil, leftAlone(logic.Errorf("in.name", "%s: %w", s.SettingsPath(), err))
	}
	return doc, nil
}

// changedSettings lists the values that differ from those that this run last loaded or saved.
func (s *Store) changedSettings(doc *document, prefs *settings.Settings) []tomlfile.Change {
	before := s.settings
	if before == nil {
		stored := settings.Default()
		applySettings(doc, &stored)
		before = valuesOf(&stored)
	}
	var changes []tomlfile.Change
	for _, param := range prefs.AllParams() {
		value := param.Get()
		if sameValue(value, before[param.Key]) {
			continue
		}
		if inFile, given := doc.Find(param.Key); given && param.Key == padsKey {
			value = mergePads(value, before[param.Key], inFile.Value)
		}
		changes = append(changes, tomlfile.Change{Key: param.Key, Value: value})
	}
	return changes
}

func valuesOf(prefs *settings.Settings) settingValues {
	values := settingValues{}
	for _, param := range prefs.AllParams() {
		values[param.Key] = param.Get()
	}
	return values
}

func sameValue(a, b logic.Value) bool { return tomlfile.Format(a) == tomlfile.Format(b) }

// formatSettings writes a whole new file.
func formatSettings(prefs *settings.Settings) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s = %d\n", settingsPreamble, versionKey, settingsVersion)
	for _, group := range prefs.Params() {
		fmt.Fprintf(&text, "\n# %s\n", group.Heading)
		for _, param := range group.Params {
			fmt.Fprintf(&text, "%s = %s", param.Key, tomlfile.Format(param.Get()))
			if param.Help != "" {
				text.WriteString("  # " + param.Help)
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}
