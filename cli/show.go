package cli

import (
	"cmp"
	"fmt"

	"rensa/cli/session"
	"rensa/logic/app"
	"rensa/logic/settings"
	"rensa/platform/store"
)

// showFlags say what a screenshot or a WAV file is of: a set-up, a replay or a menu.
type showFlags struct {
	*setupFlags
	replay, screen string
	setupFlagCount int // how many of the command's first flags describe a set-up
}

func (c *invocation) addShowFlags() *showFlags {
	f := &showFlags{setupFlags: c.addSetupFlags(headless)}
	f.setupFlagCount = len(c.command.Flags)
	c.textFlag(&f.replay, "replay", "take the match from the replay in `FILE`")
	return f
}

// start returns a session that neither reads nor writes the user's files, so that
// its output is the same on every machine.
func (f *showFlags) start(prefs settings.Settings) (*session.Session, error) {
	prefs.Stage = f.stage
	for seat, character := range f.cast {
		prefs.Profiles[seat].Character = cmp.Or(character, prefs.Profiles[seat].Character)
	}
	game := app.New(app.Config{Settings: prefs, Seed: defaultSeed})

	var err error
	switch {
	case f.screen != "":
		err = f.showScreen(game)
	case f.replay != "":
		err = f.showReplay(game)
	default:
		err = f.showMatch(game)
	}
	if err != nil {
		return nil, err
	}
	return &session.Session{App: game}, nil
}

func (f *showFlags) showScreen(game *app.App) error {
	if f.replay != "" {
		return wrongUsage("--replay does not go with --screen")
	}
	if err := f.refuseFlags(f.ruleFlags, "screen"); err != nil {
		return err
	}
	if err := game.Show(f.screen); err != nil {
		return usageError{err}
	}
	return nil
}

func (f *showFlags) showReplay(game *app.App) error {
	if err := f.refuseFlags(f.setupFlagCount, "replay"); err != nil {
		return err
	}
	recorded, err := store.ReadVerifiedReplay(f.replay)
	if err != nil {
		return err
	}
	game.Watch(recorded)
	return nil
}

func (f *showFlags) showMatch(game *app.App) error {
	setup, err := f.setup()
	if err != nil {
		return err
	}
	game.Play(*setup, f.seed, nil)
	return nil
}

// refuseFlags returns an error if any of the command's first count flags was given, since another flag replaces them.
func (f *showFlags) refuseFlags(count int, replacedBy string) error {
	for _, flag := range f.invocation.command.Flags[:count] {
		if flag.IsSet() {
			return wrongUsage(fmt.Sprintf("--%s does not go with --%s", flag.Names()[0], replacedBy))
		}
	}
	return nil
}
