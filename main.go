// Rensa is a falling-block game for two people on a sofa. The packages of this
// module are the game's insides, not a library.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"rensa/cli"
	"rensa/draw"
	"rensa/logic/app"
	"rensa/logic/match"
	"rensa/platform"
	"rensa/platform/console"
	"rensa/platform/store"
	"rensa/synth"
)

const iconSize = 64

func main() {
	began := time.Now()
	console.Attach()
	os.Exit(cli.Main(os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		OpenWindow: func(launch cli.Launch) error {
			err := guarded(store.Open(), launch, began)
			if err != nil && !console.Visible() {
				platform.ShowError(err.Error())
			}
			return err
		},
	}))
}

// guarded runs the game, and turns a crash into a log and an error that says where it is.
func guarded(files *store.Store, launch cli.Launch, began time.Time) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			path, logErr := files.LogPanic(cli.Version(), fmt.Sprint(cause))
			if err = fmt.Errorf("the game crashed (%v); the log is %s", cause, path); logErr != nil {
				err = fmt.Errorf("the game crashed (%v), and no log could be written: %w", cause, logErr)
			}
		}
	}()
	return run(files, launch, began)
}

func run(files *store.Store, launch cli.Launch, began time.Time) error {
	settings, problems := files.LoadSettings()
	scores, scoresErr := files.LoadScores()
	mappings, mappingsErr := files.PadDatabase()
	desktop, err := platform.Open(platform.Config{FullScreen: settings.FullScreen, PadDatabase: mappings, SampleRate: synth.SampleRate})
	if err != nil {
		return err
	}
	defer desktop.Close()
	desktop.Stats.CountAllocs = launch.Stats
	if icon, err := draw.Icon(iconSize); err == nil {
		desktop.SetIcon(iconSize, icon.Pix)
	}

	if !launch.SeedGiven {
		launch.Seed = uint64(uint32(began.UnixNano()))
	}
	game := app.New(app.Config{
		Settings: settings, Scores: scores, Storage: files, Desktop: desktop, Locale: platform.Locale(), Seed: launch.Seed,
		Warn: func(problem string) { _, _ = fmt.Fprintln(os.Stderr, "rensa:", problem) },
	})
	crashLog, stopWatching := files.WatchCrashes()
	defer stopWatching()
	game.ReportCrash(crashLog)
	for _, problem := range append(problems, scoresErr, mappingsErr) {
		game.Report(problem)
	}

	session := &cli.Session{App: game, Painter: draw.New(desktop.Renderer), Mixer: synth.New(), Ticks: launch.Ticks}
	defer session.Painter.Close()
	if launch.Events != "" {
		log, err := os.Create(launch.Events)
		if err != nil {
			return err
		}
		defer func() { _ = log.Close() }() // every write went straight through, and was checked
		session.Log = log
	}
	var archive *match.Replay
	if launch.Record != "" {
		archive = new(match.Replay)
	}
	session.Start(launch, archive)
	loop(desktop, session)

	game.Close()
	if archive != nil {
		err = store.WriteReplay(launch.Record, archive)
	}
	if launch.Stats {
		err = errors.Join(err, cli.PrintStats(os.Stdout, desktop.RendererName(), &desktop.Stats, began))
	}
	return errors.Join(session.Err, err)
}

// loop runs frames until the game ends, the window closes or the system asks.
func loop(desktop *platform.Desktop, session *cli.Session) {
	asked, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(asked, stop) // so that a second signal ends even a game that hangs
	for asked.Err() == nil && desktop.Frame(session) {
		if stats := &desktop.Stats; session.App.Debug {
			session.Painter.Timing = draw.Timing{Frame: stats.Interval, Work: stats.Work, WorkP99: stats.WorkQuantile(99)}
		}
	}
}
