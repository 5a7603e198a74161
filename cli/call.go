package cli

import (
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// call is one run of a command.
type call struct {
	Env
	command command
	args    []string
	flags   *flag.FlagSet // a word in back quotes in a flag's help names its value
}

// parse sets the flags, wherever they stand, and returns the other arguments,
// which must number from least to most. It returns flag.ErrHelp for --help.
//
// The flag package would stop at the first operand, and answer a mistake with
// its whole help.
func (c *call) parse(least, most int) (operands []string, err error) {
	for rest := c.args; len(rest) > 0; {
		switch arg := rest[0]; {
		case arg == "--":
			operands, rest = append(operands, rest[1:]...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands, rest = append(operands, arg), rest[1:]
		default:
			if rest, err = c.setFlag(arg, rest[1:]); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case len(operands) < least:
		return nil, c.misuse(fmt.Errorf("%s needs %s", c.command.name, c.command.operands))
	case len(operands) > most:
		return nil, c.misuse(fmt.Errorf("unexpected argument %q", operands[most]))
	}
	return operands, nil
}

// setFlag sets one flag, and returns the arguments that it has not used.
func (c *call) setFlag(arg string, rest []string) ([]string, error) {
	spelling, value, joined := strings.Cut(arg, "=")
	name := strings.TrimPrefix(spelling[1:], "-")
	f := c.flags.Lookup(name)
	switch {
	case name == "help" || name == "h":
		return nil, flag.ErrHelp
	case f == nil:
		return nil, c.misuse(fmt.Errorf("unknown flag %q", spelling))
	case joined:
	case isSwitch(f):
		value = "true"
	case len(rest) > 0 && !strings.HasPrefix(rest[0], "--"):
		value, rest = rest[0], rest[1:]
	}
	if value == "" {
		return nil, c.misuse(fmt.Errorf("--%s needs a value", name))
	}
	if err := c.flags.Set(name, value); err != nil {
		if isSwitch(f) {
			return nil, c.misuse(fmt.Errorf("--%s takes no value", name))
		}
		return nil, usageError{fmt.Errorf("--%s: %w", name, err)}
	}
	return rest, nil
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

// misuse makes a usage error that points to the command's help.
func (c *call) misuse(err error) error {
	return usageError{fmt.Errorf("%w (see %s)", err, strings.TrimSpace("rensa help "+c.command.name))}
}

// given reports whether a flag was on the command line.
func (c *call) given(name string) bool {
	found := false
	c.flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// numberFlag defines a flag for a whole number from low to high. Without the
// flag, n keeps its value.
func (c *call) numberFlag(n *int, name string, low, high int, help string) {
	c.flags.Func(name, help, func(text string) (err error) {
		*n, err = parseNumber(text, low, high)
		return err
	})
}

func parseNumber(text string, low, high int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
	}
	return n, nil
}

// print writes text to standard output.
func (c *call) print(text string) error {
	_, err := io.WriteString(c.Stdout, text)
	return err
}
