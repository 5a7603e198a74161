package cli

import (
	"flag"
	"fmt"
	"strings"
)

func runHelp(c *call) error {
	operands, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	return dispatch(append(operands, "--help"), c.Env)
}

// printHelp describes a command whose flags have been defined. The nameless
// command's help is the program's.
func (c *call) printHelp() error {
	var help, flags strings.Builder
	if c.command.name == "" {
		help.WriteString("Rensa: falling-block games for one or two players.\n\nUsage:\n")
		for _, other := range commands() {
			help.WriteString(other.helpLine())
		}
	} else {
		help.WriteString("Usage:\n" + c.command.helpLine())
	}
	c.flags.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		flags.WriteString(helpLine("--"+f.Name+" "+value, meaning))
	})
	if flags.Len() > 0 {
		help.WriteString("\nFlags:\n" + flags.String())
	}
	return c.print(help.String())
}

func (c command) helpLine() string {
	return helpLine("rensa "+c.name+" "+c.operands, c.summary)
}

func helpLine(term, meaning string) string { return fmt.Sprintf("  %-27s %s\n", term, meaning) }
