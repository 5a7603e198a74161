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

// invocation is one run of a command. A command's function uses it to define flags, and later to read and print.
type invocation struct {
	Env
	args     []string // the whole command line
	command  *urfave.Command
	run      func() error // does the command's work, once the flags have been read
	operand  string       // the first argument that is not a flag, or ""
	operands []string     // all such arguments, for a command that takes several
}

// action is what the command-line library calls once it has read the flags.
func (c *invocation) action(context.Context, *urfave.Command) error {
	if err := c.readOperand(); err != nil {
		return err
	}
	return c.run()
}

// readOperand checks the arguments that are not flags. A command takes as many as its usage names,
// and may go without them if the names are in square brackets.
func (c *invocation) readOperand() error {
	command := c.command
	root := command.Root()
	operands := command.Args().Slice()
	name := command.ArgsUsage

	names := strings.Fields(name)
	most := len(names)
	required := name != "" && !strings.HasPrefix(name, "[")

	switch {
	case command == root && len(operands) > 0:
		return misuse(root, fmt.Errorf("unknown command %q", operands[0]))
	case command != root && root.NumFlags() > 0:
		return misuse(command, fmt.Errorf("flags come after %q", command.Name))
	case len(operands) > most:
		return misuse(command, fmt.Errorf("unexpected argument %q", operands[most]))
	case slices.Contains(operands, ""):
		return misuse(command, fmt.Errorf("%s is empty", names[slices.Index(operands, "")]))
	case required && len(operands) < most:
		return misuse(command, fmt.Errorf("%s needs %s", command.Name, strings.Join(names, " and ")))
	case len(operands) > 0:
		c.operand = operands[0]
		c.operands = operands
	}
	return nil
}

// flag defines a flag that takes a value. A word in back quotes in the help is shown as the name of that value.
func (c *invocation) flag(name, help string, set func(string) error) {
	validate := func(value string) error {
		// If a flag's value was left out, the command-line library takes the next flag as that value.
		isNextFlag := strings.HasPrefix(value, "--") && slices.Contains(c.args, value)
		if value == "" || isNextFlag {
			return fmt.Errorf("--%s needs a value", name)
		}
		return set(value)
	}
	flag := &urfave.StringFlag{Name: name, Usage: help, Local: true, Validator: validate}
	c.command.Flags = append(c.command.Flags, flag)
}

// switchFlag defines a flag that takes no value.
func (c *invocation) switchFlag(on *bool, name, help string) {
	flag := &urfave.BoolFlag{Name: name, Usage: help, Local: true, Destination: on}
	c.command.Flags = append(c.command.Flags, flag)
}

// textFlag defines a flag for any text.
func (c *invocation) textFlag(text *string, name, help string) {
	c.flag(name, help, into(text, verbatim))
}

// numberFlag defines a flag for a whole number. Without the flag, n keeps its value.
func (c *invocation) numberFlag(n *int, name string, low, high int, help string) {
	c.flag(name, help, into(n, between(low, high)))
}

// into makes a flag's setter, which parses the text and stores the value.
func into[T comparable](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

// verbatim is the parser that takes any text as it is.
func verbatim(text string) (string, error) { return text, nil }

// between makes a parser for a whole number from low to high.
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
func (c *invocation) print(text string) error {
	_, err := io.WriteString(c.Stdout, text)
	return err
}
