// Package cli is the command line. It runs the commands that need no window, and
// hands the others to its caller as a Launch.
//
// Start with newProgram, in cli.go, which lists the commands. Most have a file of their own, and play.go is the
// shortest. Wherever a function takes a context, that ends when the program is asked to stop.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	urfave "github.com/urfave/cli/v3"

	"rensa/platform/console"
)

// The exit statuses.
const (
	exitSuccess = 0
	exitFailure = 1
	exitUsage   = 2
	exitGaveUp  = 3
)

// Env is what a command may use of the process that runs it.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenWindow runs the game and returns when its window has closed.
	OpenWindow func(Launch) error
	// Alert shows an error to somebody who has double-clicked a file, and so may have no terminal to read it in.
	Alert func(error)
}

// Main runs a command line, given without the program's name, and returns the
// exit status.
func Main(args []string, env Env) int {
	args = append([]string{"rensa"}, args...)
	args = slices.DeleteFunc(args, processSerialNumber.MatchString)

	program := newProgram(env, args)
	if startsWithReplay(args) {
		args = slices.Insert(slices.Clone(args), 1, "replay")
	}
	err := program.Run(context.Background(), args)
	if err == nil {
		return exitSuccess
	}
	if !errors.As(err, new(reportedError)) {
		printError(env.Stderr, hidePasswords(err.Error(), args))
	}
	return exitStatus(err)
}

func exitStatus(err error) int {
	switch {
	case errors.As(err, new(usageError)):
		return exitUsage
	case errors.As(err, new(urfave.ExitCoder)): // The library returns this for help on an unknown command.
		return exitUsage
	case errors.As(err, new(gaveUpError)):
		return exitGaveUp
	default:
		return exitFailure
	}
}

// printError prints a message as one line.
func printError(stderr io.Writer, message string) {
	// There is nowhere left to report that stderr cannot be written.
	_, _ = fmt.Fprintln(stderr, "rensa:", console.Printable(strings.ReplaceAll(message, "\n", "; ")))
}

// reportedError is a failure that its command has printed already. It only sets the exit status.
type reportedError struct{ error }

func (e reportedError) Unwrap() error { return e.error }

// processSerialNumber is an argument that macOS adds of its own accord, as on the
// first launch of a downloaded app.
var processSerialNumber = regexp.MustCompile(`^-psn_\d+_\d+$`)

// newProgram returns the root command, with all the others below it.
func newProgram(env Env, args []string) *urfave.Command {
	// Each command has a function, define, which defines its flags and returns what runs once they are read.
	command := func(name, operand, summary string, define func(*invocation) func() error) *urfave.Command {
		c := &invocation{Env: env, args: args}
		c.command = &urfave.Command{Name: name, ArgsUsage: operand, Usage: summary, HideHelpCommand: true}
		c.run = define(c)
		c.command.Action = c.action
		return c.command
	}

	program := command("rensa", "",
		"falling-block games for one or two players; alone, it opens the title screen", titleCommand)
	program.Commands = []*urfave.Command{
		command("play", "", "go straight into a match", playCommand),
		command("host", "", "wait for a friend, and play them online", hostCommand),
		command("join", "ADDR|CODE", "play a host online, by address or invite code", joinCommand),
		command("simulate", "", "play rounds without a window and count the results", simulateCommand),
		command("screenshot", "OUT.png", "draw one frame to a file", screenshotCommand),
		command("wav", "OUT.wav", "write a match's sound to a file", wavCommand),
		command("replay", "FILE", "watch a replay, or check it", replayCommand),
		command("clip", "FILE OUT.gif", "save a replay's best chain, or a stretch of it, as a GIF", clipCommand),
		command("chain", "[FILE|LINK|-]", "resolve fields and print their chains", chainCommand),
		command("solve", "LINK|FILE|-", "solve puzzles", solveCommand),
		command("review", "FILE", "tell the turning points of a replay", reviewCommand),
		command("doctor", "", "report on SDL, the renderer, pads, audio and stored files", doctorCommand),
		command("version", "", "print the version", versionCommand),
	}

	program.UsageText = "rensa [options]\nrensa FILE.rensa [the options of replay]\nrensa COMMAND [its options]"
	program.Writer = env.Stdout
	program.ErrWriter = env.Stderr
	program.HideHelpCommand = false
	program.EnableShellCompletion = true
	program.ConfigureShellCompletionCommand = func(completion *urfave.Command) { completion.Hidden = false }
	program.OnUsageError = onUsageError
	// Without an error handler, the command-line library would exit the program by itself.
	program.ExitErrHandler = func(context.Context, *urfave.Command, error) {}
	return program
}

// onUsageError rewords an error of the command-line library, which spells a flag with one dash where the manual has
// two.
func onUsageError(_ context.Context, in *urfave.Command, err error, _ bool) error {
	twoDashes := strings.NewReplacer("flag -", "flag --", "defined: -", "defined: --")
	return misuse(in, errors.New(twoDashes.Replace(err.Error())))
}

// usageError is a mistake in the command line, as opposed to a failure.
type usageError struct{ error }

func wrongUsage(message string) error { return usageError{errors.New(message)} }

// misuse makes a usage error that points to a command's help.
func misuse(in *urfave.Command, err error) error {
	return usageError{fmt.Errorf("%w (see %s --help)", err, in.FullName())}
}
