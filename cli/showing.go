package cli

import (
	"cmp"
	"fmt"

	"rensa/cli/session"
	"rensa/logic/app"
	"rensa/logic/settings"
)

// showFlags say what a screenshot or a WAV file is of: a set-up, a replay or a menu.
type showFlags struct {
	*setupFlags
	replay, screen string
	setupFlagCount int // they are the command's first
}

func (c *call) addShowFlags() *showFlags {
	f := &showFlags{setupFlags: c.addSetupFlags(headless)}
	f.setupFlagCount = len(c.command.Flags)
	c.textFlag(&f.replay, "replay", "take the match from the replay in `FILE`")
	return f
}

// start returns a session that neither reads nor writes the user's files, so that
// its output is the same on every machine.
func (f *showFlags) start(prefs settings.Settings) (s *session.Session, err error) {
	prefs.Stage = f.stage
	for seat, character := range f.cast {
		prefs.Profiles[seat].Character = cmp.Or(character, prefs.Profiles[seat].Character)
	}
	s = &session.Session{App: app.New(app.Config{Settings: prefs, Seed: defaultSeed})}
	launch := Launch{Seed: f.seed}
	switch {
	case f.screen != "":
		if f.replay != "" {
			return s, wrongUsage("--replay does not go with --screen")
		}
		err = cmp.Or(f.alone("screen", f.ruleFlags), s.App.Show(f.screen))
		if err != nil {
			err = usageError{err}
		}
	case f.replay == "":
		launch.Setup, err = f.setup()
	default:
		err = f.alone("replay", f.setupFlagCount)
		if err == nil {
			launch.Replay, err = readVerifiedReplay(f.replay)
		}
	}
	launch.enter(s.App, nil)
	return s, err
}

// alone reports one of the command's first flags that was given beside one that replaces them.
func (f *showFlags) alone(name string, first int) error {
	for _, other := range f.call.command.Flags[:first] {
		if other.IsSet() {
			return wrongUsage(fmt.Sprintf("--%s does not go with --%s", other.Names()[0], name))
		}
	}
	return nil
}
