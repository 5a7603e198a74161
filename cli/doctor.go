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

// doctor succeeds whatever it finds: the report is its result.
func (c *call) doctor() error {
	var report strings.Builder
	line := func(label, value string) { fmt.Fprintf(&report, "%-13s %s\n", label, console.Printable(value)) }
	files := store.Open()
	mappings, mappingsErr := files.PadDatabase()
	system := platform.ReadSystemInfo(platform.Config{PadDatabase: mappings, SampleRate: synth.SampleRate})

	line("Rensa", fmt.Sprintf("%s on %s/%s", Version(), runtime.GOOS, runtime.GOARCH))
	line("SDL", sdlVersion())
	line("Display", orNone(system.Video, system.VideoError))
	line("Renderer", cmp.Or(system.Renderer, "none"))
	line("Audio", orNone(system.Audio, system.AudioError))
	line("Locale", cmp.Or(platform.Locale(), "unknown"))
	if len(system.Pads) == 0 {
		line("Pads", "none")
	}
	for i, pad := range system.Pads {
		layout := "known layout"
		if pad.Raw() {
			layout = "unknown layout: set its buttons in Options"
		}
		line(fmt.Sprintf("Pad %d", i+1), fmt.Sprintf("%s (%s; %s)", pad.Name, pad.Model, layout))
	}

	line("Settings", describePath(files.SettingsPath()))
	line("Scores", describePath(files.ScoresPath()))
	line("People", describePath(files.PeoplePath()))
	line("Positions", describePath(files.PositionsPath()))
	line("Replays", describePath(files.ReplaysDir()))
	line("Rules", describePath(files.RulesDir()))
	line("Pad mappings", fmt.Sprintf("%s, %d in use", describePath(files.PadDatabasePath()), system.Mappings))

	_, problems := files.LoadSettings()
	_, savedProblems := files.LoadSaved()
	_, rulesProblems := files.RulesFiles()
	for _, err := range slices.Concat(problems, rulesProblems, savedProblems, []error{mappingsErr}) {
		if err != nil {
			line("Problem", err.Error())
		}
	}
	return c.print(report.String())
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
