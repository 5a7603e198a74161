package cli

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"rensa/platform"
	"rensa/platform/console"
	"rensa/platform/store"
	"rensa/synth"
)

func doctorCommand(c *invocation) func() error { return c.doctor }

// doctor prints a report on the computer and the game's files. It succeeds whatever it finds.
func (c *invocation) doctor() error {
	files := store.Open()
	mappings, mappingsErr := files.PadDatabase()
	system := platform.ReadSystemInfo(platform.Config{PadDatabase: mappings, SampleRate: synth.SampleRate})

	var report doctorReport
	report.addSystem(&system)
	report.addPaths(files, system.Mappings)

	_, settingsProblems := files.LoadSettings()
	_, savedProblems := files.LoadSaved()
	_, rulesProblems := files.RulesFiles()
	for _, err := range slices.Concat(settingsProblems, rulesProblems, savedProblems, []error{mappingsErr}) {
		if err != nil {
			report.add("Problem", err.Error())
		}
	}
	return c.print(report.String())
}

// doctorReport is a table with a label and a value on each line.
type doctorReport struct{ strings.Builder }

func (r *doctorReport) add(label, value string) {
	fmt.Fprintf(&r.Builder, "%-13s %s\n", label, console.Printable(value))
}

func (r *doctorReport) addSystem(system *platform.SystemInfo) {
	r.add("Rensa", fmt.Sprintf("%s on %s/%s", Version(), runtime.GOOS, runtime.GOARCH))
	r.add("SDL", sdlVersion())
	r.add("Display", orNone(system.Video, system.VideoError))
	r.add("Renderer", cmp.Or(system.Renderer, "none"))
	r.add("Audio", orNone(system.Audio, system.AudioError))
	r.add("Locale", cmp.Or(platform.Locale(), "unknown"))

	if len(system.Pads) == 0 {
		r.add("Pads", "none")
	}
	for i, pad := range system.Pads {
		layout := "known layout"
		if pad.Raw() {
			layout = "unknown layout: set its buttons in Options"
		}
		r.add(fmt.Sprintf("Pad %d", i+1), fmt.Sprintf("%s (%s; %s)", pad.Name, pad.Model, layout))
	}
}

func (r *doctorReport) addPaths(files *store.Store, mappings int) {
	r.add("Settings", describePath(files.SettingsPath()))
	r.add("Scores", describePath(files.ScoresPath()))
	r.add("People", describePath(files.PeoplePath()))
	r.add("Positions", describePath(files.PositionsPath()))
	r.add("Replays", describePath(files.ReplaysDir()))
	r.add("Rules", describePath(files.RulesDir()))
	r.add("Pad mappings", fmt.Sprintf("%s, %d in use", describePath(files.PadDatabasePath()), mappings))
}

func orNone(found string, err error) string {
	if err != nil {
		return "none (" + err.Error() + ")"
	}
	return found
}

func describePath(path string) string {
	if _, err := os.Stat(path); err != nil {
		return path + " (not there yet)"
	}
	return path
}
