package tomlfile

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"rensa/logic"
)

// parser fills in a document, one expression at a time.
type parser struct {
	unstable.Parser
	doc *Document

	line, counted int            // the line of the text's byte number counted
	understood    int            // the end of the last header or pair that was read
	lists         map[string]int // the entry of each name in [[headers]]
	open          int            // the entry of the last header
	table         logic.Value    // the table that it began; zero above the first header
}

// syntaxError is the reason why the parser stopped, and the byte at which it did.
type syntaxError struct {
	error
	offset int
}

// Parse reads a text. With an error it also returns the entries above the mistake.
func Parse(text string) (*Document, error) {
	readable := withLineFeeds(text)
	p, stopped := parse(readable)
	p.doc.Text = text
	if stopped != nil {
		return p.doc, logic.Errorf("in.line", "line %d: %w", lineAt(readable, stopped.offset).number, stopped.error)
	}
	return p.doc, nil
}

// withLineFeeds turns the line endings of old Macs into ones that TOML allows. Every byte keeps its place.
func withLineFeeds(text string) string {
	if strings.Contains(text, "\n") {
		return text
	}
	return strings.ReplaceAll(text, "\r", "\n")
}

// parse reads a text as far as its first mistake.
func parse(text string) (*parser, *syntaxError) {
	p := &parser{doc: &Document{Text: text, readable: text}, line: 1, lists: map[string]int{}}
	p.Reset([]byte(text))
	for p.NextExpression() {
		if stopped := p.add(p.Expression()); stopped != nil {
			return p, stopped
		}
	}
	if p.table.Kind != logic.TableValue {
		p.doc.flatEnd = len(text)
	}
	if p.Error() == nil {
		return p, nil
	}
	syntax, ok := errors.AsType[*unstable.ParserError](p.Error())
	if !ok {
		return p, &syntaxError{p.Error(), p.understood}
	}
	offset := min(cap(p.Data())-cap(syntax.Highlight), len(text))
	return p, &syntaxError{explain(syntax, text[:offset], text[offset:]), offset}
}

// explain puts the commonest mistakes more plainly than the parser, which knows
// only the first byte of a character that it did not expect.
func explain(syntax *unstable.ParserError, before, after string) error {
	switch r, _ := utf8.DecodeRuneInString(after); {
	case r > unicode.MaxASCII && len(syntax.Highlight) == 1:
		return logic.Errorf("toml.bad_character", "not valid TOML: unexpected character %#U: spaces, quotes and digits must be the plain ones", r)
	case unicode.IsLetter(r) && strings.HasSuffix(strings.TrimRight(before, " \t"), "="):
		return logic.Errorf("toml.bare_word", "not valid TOML: a word needs quotes around it, unless it is true or false in lower case")
	}
	return logic.Errorf("toml.invalid", "not valid TOML: %s", syntax.Message)
}

func (p *parser) add(node *unstable.Node) *syntaxError {
	key, keySpan := readKey(node)
	p.line += bytes.Count(p.Data()[p.counted:keySpan.start], []byte("\n"))
	p.counted = keySpan.start
	if node.Kind != unstable.KeyValue {
		header := p.widen(keySpan, "[ \t", "] \t")
		p.openTable(key, header, node.Kind == unstable.ArrayTable)
		p.understood = header.end
		return nil
	}
	end := int(node.Raw.Offset + node.Raw.Length)
	if p.table.Kind == logic.TableValue {
		if stopped := addToTable(p.table, node); stopped != nil {
			return stopped
		}
		e := &p.doc.Entries[p.open]
		e.spans = append(e.spans, span{keySpan.start, end})
		p.understood = end
		return nil
	}
	value, stopped := readValue(node.Value())
	if stopped != nil {
		return stopped
	}
	start := p.widen(keySpan, "", "= \t").end
	p.doc.Entries = append(p.doc.Entries, Entry{Key: key, Line: p.line, Value: value, spans: []span{{start, end}}})
	p.understood = end
	p.doc.flatEnd = len(p.Data())
	if i := bytes.IndexByte(p.Data()[end:], '\n'); i >= 0 {
		p.doc.flatEnd = end + i + 1
	}
	return nil
}

func (p *parser) openTable(key string, header span, inList bool) {
	p.table = logic.Table(map[string]logic.Value{})
	var continues bool
	if p.open, continues = p.lists[key]; !inList || !continues {
		p.open = len(p.doc.Entries)
		p.doc.Entries = append(p.doc.Entries, Entry{Key: key, Line: p.line, Value: p.table, headed: true})
	}
	e := &p.doc.Entries[p.open]
	e.spans = append(e.spans, header)
	if inList {
		p.lists[key] = p.open
		e.Value, e.ItemLines = logic.List(append(e.Value.List, p.table)...), append(e.ItemLines, p.line)
	}
}

// widen stretches a span over the given characters to its left and right.
func (p *parser) widen(s span, left, right string) span {
	text := p.doc.Text
	return span{len(strings.TrimRight(text[:s.start], left)), len(text) - len(strings.TrimLeft(text[s.end:], right))}
}

func readKey(node *unstable.Node) (key string, place span) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		part := keys.Node()
		if parts == nil {
			place.start = int(part.Raw.Offset)
		}
		parts, place.end = append(parts, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
	}
	return strings.ToLower(strings.Join(parts, ".")), place
}

func addToTable(table logic.Value, pair *unstable.Node) *syntaxError {
	key, place := readKey(pair)
	if _, twice := table.Table[key]; twice {
		return &syntaxError{logic.Errorf("toml.repeated_key", "%q is given twice in one table", key), place.start}
	}
	value, stopped := readValue(pair.Value())
	table.Table[key] = value
	return stopped
}

// readValue converts a value. One that no Param takes keeps its spelling as Text.
func readValue(node *unstable.Node) (logic.Value, *syntaxError) {
	text := string(node.Data)
	switch node.Kind {
	case unstable.String:
		return logic.Text(text), nil
	case unstable.Bool:
		return logic.Bool(text == "true"), nil
	case unstable.Integer:
		if n, err := strconv.ParseInt(text, 0, 64); err == nil {
			return logic.Int(n), nil
		}
	case unstable.Array:
		var items []logic.Value
		for children := node.Children(); children.Next(); {
			item, stopped := readValue(children.Node())
			if stopped != nil {
				return item, stopped
			}
			items = append(items, item)
		}
		return logic.List(items...), nil
	case unstable.InlineTable:
		table := logic.Table(map[string]logic.Value{})
		for children := node.Children(); children.Next(); {
			if stopped := addToTable(table, children.Node()); stopped != nil {
				return table, stopped
			}
		}
		return table, nil
	}
	return logic.Value{Kind: logic.OtherValue, Text: text}, nil
}
