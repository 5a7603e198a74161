package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	urfave "github.com/urfave/cli/v3"
)

// call is one run of a command.
type call struct {
	Env
	args    []string // of the whole line
	command *urfave.Command
	run     func() error
	operand string
}

// act checks the arguments that are not flags, of which a command takes one at most, and runs it.
func (c *call) act(_ context.Context, command *urfave.Command) error {
	operands := command.Args().Slice()
	wanted := command.ArgsUsage
	root := command.Root()
	switch most := min(len(wanted), 1); {
	case command == root && len(operands) > 0:
		return misuse(root, fmt.Errorf("unknown command %q", operands[0]))
	case command != root && root.NumFlags() > 0:
		return misuse(command, fmt.Errorf("flags come after %q", command.Name))
	case len(operands) > most:
		return misuse(command, fmt.Errorf("unexpected argument %q", operands[most]))
	case slices.Contains(operands, ""):
		return misuse(command, fmt.Errorf("%s is empty", wanted))
	case len(operands) == 1:
		c.operand = operands[0]
	case most == 1 && wanted[0] != '[':
		return misuse(command, fmt.Errorf("%s needs %s", command.Name, wanted))
	}
	return c.run()
}

// flag defines a flag with a value, which a word in back quotes in its help names.
func (c *call) flag(name, help string, set func(string) error) {
	c.command.Flags = append(c.command.Flags, &urfave.StringFlag{Name: name, Usage: help, Local: true, Validator: func(value string) error {
		// The library would take the next flag for a value that was left out.
		if value == "" || strings.HasPrefix(value, "--") && slices.Contains(c.args, value) {
			return fmt.Errorf("--%s needs a value", name)
		}
		return set(value)
	}})
}

func (c *call) switchFlag(on *bool, name, help string) {
	c.command.Flags = append(c.command.Flags, &urfave.BoolFlag{Name: name, Usage: help, Local: true, Destination: on})
}

func (c *call) textFlag(text *string, name, help string) {
	c.flag(name, help, into(text, verbatim))
}

// numberFlag defines a flag for a whole number. Without the flag, n keeps its value.
func (c *call) numberFlag(n *int, name string, low, high int, help string) {
	c.flag(name, help, into(n, between(low, high)))
}

// into makes a flag's setter from its parser.
func into[T comparable](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

func verbatim(text string) (string, error) { return text, nil }

func between(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < low || n > high {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
		}
		return n, nil
	}
}

// print writes text to standard output.
func (c *call) print(text string) error {
	_, err := io.WriteString(c.Stdout, text)
	return err
}
