package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"rensa/logic/match"
	"rensa/logic/puyo"
)

func chainCommand(c *invocation) func() error {
	rulesName := match.Puyo.DefaultRules(match.Versus).Name
	asJSON := false
	c.textFlag(&rulesName, "rules", "score by `RULES`: a preset such as tsu or fever, or a FILE.toml (default classic)")
	c.switchFlag(&asJSON, "json", "print a line of JSON for each field")

	return func() error {
		rules, err := loadRules(rulesName, match.Puyo)
		if err != nil {
			return err
		}
		if rules.Game != match.Puyo {
			return usageError{fmt.Errorf("%s holds rules for %s, but chain resolves puyo fields", rulesName, rules.Game)}
		}

		out := bufio.NewWriter(c.Stdout)
		printer := chainPrinter{out: out, scoring: openingScoring(&rules.Puyo)}
		visit := printer.printText
		if asJSON {
			visit = printer.printJSON
		}

		c.Stdin = flushingReader{c.Stdin, out}
		err = c.eachField(cmp.Or(c.operand, standardInput), visit)
		return cmp.Or(out.Flush(), err)
	}
}

// openingScoring returns how a seat without a character scores as a round begins.
func openingScoring(rules *puyo.Rules) *puyo.Scoring {
	inForce := rules.Prepared()
	if inForce.Fever.Mode == puyo.EndlessFever {
		inForce = inForce.InFever()
	}
	return &inForce.Scoring
}

// flushingReader sends out what has been printed before it waits for more input,
// so that whoever feeds one field at a time gets each answer at once.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}

// chainPrinter resolves each field that it is given, and prints what happens.
type chainPrinter struct {
	out     io.Writer
	scoring *puyo.Scoring
	fields  int // how many have been printed
}

// chainResult is a line of chain --json.
type chainResult struct {
	Chains int32    `json:"chains"`
	Score  int32    `json:"score"`
	Attack int32    `json:"attack"`
	After  []string `json:"after"`
}

// playout is what comes of making a position's moves: the chain that scores most, and the field at the end.
type playout struct {
	best   puyo.Chain
	move   int        // the move that sets the best chain off, counted from 1, or 0 if none does
	before puyo.Field // the field as the best chain begins to pop
	after  puyo.Field
}

// playOut makes the moves of a position, or resolves its field if it has none.
func playOut(position puyo.Position, scoring *puyo.Scoring) playout {
	o := playout{before: position.Field, after: position.Field}
	steps := position.Placed()
	if len(steps) == 0 {
		o.best = o.after.Resolve(scoring)
	}
	for i, step := range steps {
		o.after.Apply(step)
		before := o.after
		chain := o.after.Resolve(scoring)
		if chain.Score > o.best.Score {
			o.best = chain
			o.move = i + 1
			o.before = before
		}
	}
	return o
}

func (p *chainPrinter) printJSON(position puyo.Position) error {
	o := playOut(position, p.scoring)
	return json.NewEncoder(p.out).Encode(chainResult{
		Chains: o.best.Links,
		Score:  o.best.Score,
		Attack: p.scoring.Garbage(o.best),
		After:  o.after.Rows(),
	})
}

func (p *chainPrinter) printText(position puyo.Position) error {
	o := playOut(position, p.scoring)
	var text strings.Builder
	p.fields++
	if p.fields > 1 {
		text.WriteString("\n")
	}
	fmt.Fprintf(&text, "Field %d\n", p.fields)

	if o.move > 0 {
		fmt.Fprintf(&text, "  move %d of %d sets off the best chain\n", o.move, len(position.Placed()))
	}
	if o.best.Links == 0 {
		text.WriteString("  nothing pops\n")
	} else {
		p.describeChain(&text, o.before)
	}

	for _, row := range o.after.Rows() {
		text.WriteString("  " + row + "\n")
	}
	if o.best.Links > 0 && o.after == (puyo.Field{}) {
		text.WriteString("  all clear\n")
	}

	_, err := io.WriteString(p.out, text.String())
	return err
}

// describeChain writes a line for each link of the chain that a field sets off, and one for the total.
func (p *chainPrinter) describeChain(text *strings.Builder, field puyo.Field) {
	var chain puyo.Chain
	for {
		link, pops := field.NextLink(p.scoring, chain.Links)
		if !pops {
			break
		}
		sent := p.scoring.Garbage(chain)
		chain = chain.Then(link)
		fmt.Fprintf(text, "  link %2d: %2d puyos, score %6d, attack %4d\n",
			chain.Links, link.Popped.Count(), link.Score, p.scoring.Garbage(chain)-sent)
		field.Pop(&link)
	}
	fmt.Fprintf(text, "  %d-chain: score %d, attack %d\n", chain.Links, chain.Score, p.scoring.Garbage(chain))
}
