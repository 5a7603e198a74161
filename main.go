// Rensa is a falling-block game for two people on a sofa. The packages of this
// module are the game's insides, not a library.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"rensa/cli"
	"rensa/cli/session"
	"rensa/draw"
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/fonts"
	"rensa/logic/app"
	"rensa/logic/text"
	"rensa/platform"
	"rensa/platform/album"
	"rensa/platform/console"
	"rensa/platform/network"
	"rensa/platform/shutdown"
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
			files := store.Open()
			err := guarded(files, func() error { return openWindow(files, launch, began) })
			if err != nil {
				alert(err)
			}
			return err
		},
		Alert: alert,
	}))
}

// alert shows an error in a message box, unless there is a terminal in which it will be printed.
func alert(err error) {
	if !console.Visible() {
		platform.ShowError(err.Error())
	}
}

// guarded runs a part of the game, and turns a crash into a log and an error that says where it is.
func guarded(files *store.Store, part func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			path, logErr := files.LogPanic(cli.Version(), fmt.Sprint(cause))
			err = fmt.Errorf("the game crashed (%v); the log is %s", cause, path)
			if logErr != nil {
				err = fmt.Errorf("the game crashed (%v), and no log could be written: %w", cause, logErr)
			}
		}
	}()
	return part()
}

// openWindow loads what is stored, runs the game in a window until it ends, and saves.
func openWindow(files *store.Store, launch cli.Launch, began time.Time) error {
	asked, stop := shutdown.Watch()
	defer stop()
	shutdown.SurviveBrokenPipes()
	// Play allocates nothing, so collecting garbage memory early slows only the baking of sprites, and keeps the heap
	// small.
	debug.SetGCPercent(40)

	go fonts.Files[0]() // The main font is unpacked while the window opens.

	prefs, problems := files.LoadSettings()
	locale := platform.Locale()
	language := prefs.Language.Resolve(text.ForLocale(locale))
	go language.Load() // The language's strings are read while the window opens.

	// The window closes first, so that it does not stand frozen while the last clip is finished.
	pictures := album.New(asked, album.Folders(files))
	defer func() {
		unsaved := pictures.Close()
		warnOfEach(unsaved)
		showLosses(asked, language, unsaved)
	}()

	saved, savedProblems := files.LoadSaved()
	mappings, mappingsErr := files.PadDatabase()
	desktop, err := platform.Open(platform.Config{FullScreen: prefs.FullScreen, PadDatabase: mappings, SampleRate: synth.SampleRate})
	if err != nil {
		return err
	}
	defer desktop.Close()
	desktop.Stats.CountAllocs = launch.Stats
	desktop.SetIcon(iconSize, art.Icon.Picture(0, iconSize).Pix)

	if !launch.SeedGiven {
		launch.Seed = uint64(uint32(began.UnixNano()))
	}
	sockets := &network.Network{Listen: launch.Listen}
	defer sockets.Wait()
	saver := files.StartSaver()
	game := app.New(app.Config{
		Settings: prefs, Saved: saved, Storage: saver, Desktop: desktop, Locale: locale, Seed: launch.Seed,
		Album: pictures, Network: sockets, Release: cli.Version(), Warn: warn,
	})
	crashLog, stopWatching := files.WatchCrashes()
	defer stopWatching()
	game.ReportCrash(crashLog)
	for _, problem := range slices.Concat(problems, savedProblems, []error{mappingsErr}) {
		game.Report(problem)
	}

	run := &session.Session{App: game, Painter: draw.New(canvas.New(desktop.Renderer)), Mixer: synth.New(), Ticks: launch.Ticks}
	defer run.Painter.Close()
	var unsaved []error
	closeStorage := func() {
		unsaved = saver.Close()
		warnOfEach(unsaved)
	}
	save, err := launch.Start(asked, run, closeStorage, warn)
	if err != nil {
		return err
	}
	shutdown.OnLibraryExit(func() {
		if err := guarded(files, save); err != nil {
			warn(err.Error())
		}
		stopWatching()
	})
	err = guarded(files, func() error { return loop(asked, desktop, run) })
	err = errors.Join(err, guarded(files, save))
	language = game.Language()
	showLosses(asked, language, unsaved)
	if launch.Stats {
		err = errors.Join(err, cli.PrintStats(os.Stdout, desktop.RendererName(), &desktop.Stats, began))
	}
	return err
}

func warn(problem string) { _, _ = fmt.Fprintln(os.Stderr, "rensa:", console.Printable(problem)) }

func warnOfEach(problems []error) {
	for _, problem := range problems {
		warn(problem.Error())
	}
}

// showLosses tells what could not be saved, if there is no terminal to do so. A message box waits for a click, so none
// is shown when the system is ending the game.
func showLosses(asked context.Context, language text.Language, unsaved []error) {
	if len(unsaved) > 0 && !console.Visible() && asked.Err() == nil {
		platform.ShowError(text.Explain(language, errors.Join(unsaved...)))
	}
}

// loop runs frames until the game ends, the window closes or the system asks the program to stop.
func loop(asked context.Context, desktop *platform.Desktop, run *session.Session) error {
	for asked.Err() == nil && desktop.Frame(run) {
		if run.App.Debug {
			stats := &desktop.Stats
			run.Painter.Timing = draw.Timing{Frame: stats.Interval, Work: stats.Work, WorkP99: stats.WorkQuantile(99)}
		}
	}
	return run.Err
}
