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

	line       int // the number of the line that holds the byte at countedTo
	countedTo  int // the offset up to which lines have been counted
	understood int // the offset after the last header or pair that was read

	lists     map[string]int // for each name seen in [[headers]], the index of its entry
	openEntry int            // the index of the entry that the last header belongs to
	table     logic.Value    // the table that the last header began; zero above the first header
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
		number := lineAt(readable, stopped.offset).number
		return p.doc, logic.Errorf("in.line", "line %d: %w", number, stopped.error)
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
	if !p.underHeader() {
		p.doc.flatEnd = len(text)
	}
	if p.Error() == nil {
		return p, nil
	}

	syntax, ok := errors.AsType[*unstable.ParserError](p.Error())
	if !ok {
		return p, &syntaxError{p.Error(), p.understood}
	}
	// Highlight is a slice of the data, so the difference of their capacities is its offset.
	offset := min(cap(p.Data())-cap(syntax.Highlight), len(text))
	return p, &syntaxError{explain(syntax, text[:offset], text[offset:]), offset}
}

// explain puts the commonest mistakes more plainly than the parser, which knows
// only the first byte of a character that it did not expect.
func explain(syntax *unstable.ParserError, before, after string) error {
	r, _ := utf8.DecodeRuneInString(after)
	beginsValue := strings.HasSuffix(strings.TrimRight(before, " \t"), "=")
	switch {
	case r > unicode.MaxASCII && len(syntax.Highlight) == 1:
		return logic.Errorf("toml.bad_character",
			"not valid TOML: unexpected character %#U: spaces, quotes and digits must be the plain ones", r)
	case unicode.IsLetter(r) && beginsValue:
		return logic.Errorf("toml.bare_word",
			"not valid TOML: a word needs quotes around it, unless it is true or false in lower case")
	}
	return logic.Errorf("toml.invalid", "not valid TOML: %s", syntax.Message)
}

// underHeader reports whether a header has been read, so that further pairs belong to its table.
func (p *parser) underHeader() bool { return p.table.Kind == logic.TableValue }

// add puts one expression into the document. That is either a header or a `key = value` pair.
func (p *parser) add(node *unstable.Node) *syntaxError {
	key, keySpan := readKey(node)
	p.line += bytes.Count(p.Data()[p.countedTo:keySpan.start], []byte("\n"))
	p.countedTo = keySpan.start

	switch {
	case node.Kind != unstable.KeyValue:
		p.addHeader(key, keySpan, node.Kind == unstable.ArrayTable)
		return nil
	case p.underHeader():
		return p.addPairUnderHeader(node, keySpan)
	default:
		return p.addTopLevelPair(node, key, keySpan)
	}
}

// addHeader begins a table. A [[header]] whose name has been seen before adds to the entry of that name.
func (p *parser) addHeader(key string, keySpan span, inList bool) {
	header := p.widen(keySpan, "[ \t", "] \t")
	p.understood = header.end
	p.table = logic.Table(map[string]logic.Value{})

	index, seen := p.lists[key]
	if !inList || !seen {
		index = len(p.doc.Entries)
		p.doc.Entries = append(p.doc.Entries, Entry{Key: key, Line: p.line, Value: p.table, headed: true})
	}
	p.openEntry = index

	entry := &p.doc.Entries[index]
	entry.spans = append(entry.spans, header)
	if inList {
		p.lists[key] = index
		entry.Value = logic.List(append(entry.Value.List, p.table)...)
		entry.ItemLines = append(entry.ItemLines, p.line)
	}
}

func (p *parser) addPairUnderHeader(pair *unstable.Node, keySpan span) *syntaxError {
	if stopped := addToTable(p.table, pair); stopped != nil {
		return stopped
	}
	end := endOf(pair)
	entry := &p.doc.Entries[p.openEntry]
	entry.spans = append(entry.spans, span{keySpan.start, end})
	p.understood = end
	return nil
}

func (p *parser) addTopLevelPair(pair *unstable.Node, key string, keySpan span) *syntaxError {
	value, stopped := readValue(pair.Value())
	if stopped != nil {
		return stopped
	}
	start := p.widen(keySpan, "", "= \t").end
	end := endOf(pair)
	p.doc.Entries = append(p.doc.Entries, Entry{Key: key, Line: p.line, Value: value, spans: []span{{start, end}}})
	p.understood = end

	// A new pair can go on the line after this one.
	p.doc.flatEnd = len(p.Data())
	if i := bytes.IndexByte(p.Data()[end:], '\n'); i >= 0 {
		p.doc.flatEnd = end + i + 1
	}
	return nil
}

// widen stretches a span over the given characters to its left and right.
func (p *parser) widen(s span, left, right string) span {
	text := p.doc.Text
	before := strings.TrimRight(text[:s.start], left)
	after := strings.TrimLeft(text[s.end:], right)
	return span{len(before), len(text) - len(after)}
}

// endOf returns the offset after a node's last byte.
func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

// readKey returns the key of a header or a pair in lower case, and where it stands.
func readKey(node *unstable.Node) (key string, place span) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		part := keys.Node()
		if parts == nil {
			place.start = int(part.Raw.Offset)
		}
		place.end = endOf(part)
		parts = append(parts, string(part.Data))
	}
	return strings.ToLower(strings.Join(parts, ".")), place
}

func addToTable(table logic.Value, pair *unstable.Node) *syntaxError {
	key, place := readKey(pair)
	if _, twice := table.Table[key]; twice {
		err := logic.Errorf("toml.repeated_key", "%q is given twice in one table", key)
		return &syntaxError{err, place.start}
	}
	value, stopped := readValue(pair.Value())
	table.Table[key] = value
	return stopped
}

// readValue converts a value. A kind that no setting takes, such as a float or a date,
// becomes a logic.OtherValue that keeps its spelling.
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
