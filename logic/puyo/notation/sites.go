package notation

import (
	"net/url"
	"regexp"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file reads each simulator's address. Every one lists cells from the top left
// and leaves out empty ones at the start.

const (
	fieldCells = puyo.Width * puyo.Height

	base62        = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	puyopAlphabet = base62 + "[]"
	ipsAlphabet   = base62 + ".-"

	// digitCells lists the cells in the order in which most sites number them.
	digitCells = ".RGBYPO"

	// These constants are the sites' symbols for the cells, each in the order of digitCells.
	digits      = "0123456"
	nexusCells  = "0475681"
	pndsngCells = "abecdfg"
	ipsOthers   = "987" // the symbols that are refused, in the order of otherKinds
	pon2Cells   = ".rgbypo"
)

var (
	// oldNexusForm matches a query such as (6,12,1)4475, which gives the field's size and then its cells.
	oldNexusForm = regexp.MustCompile(`^\??\((\d+),(\d+)(?:,(\d+))?\)(.*)$`)
	// runPattern matches a cell and how often it repeats.
	runPattern = regexp.MustCompile(`(\D)(\d*)`)

	// otherKinds are the errors for the kinds of cell that some sites have and this game does not.
	otherKinds = [...]error{
		logic.Errorf("link.hard_puyo", "hard puyos are not supported"),
		logic.Errorf("link.iron_puyo", "iron puyos are not supported"),
		logic.Errorf("link.wall", "walls are not supported"),
	}

	// ipsLetters turns the letters that ishikawapuyo accepts for cells into its digits.
	ipsLetters = strings.NewReplacer(
		"r", "1", "g", "2", "b", "3", "y", "4", "p", "5", "o", "6", "j", "6", "w", "7", "t", "8", "i", "8", "k", "9",
	)
)

// parseAddress reads what follows the site's name in a link.
func parseAddress(site, address string) (puyo.Position, error) {
	path, query, hasQuery := strings.Cut(address, "?")
	switch {
	case site == "puyop.com":
		return parsePuyop(strings.TrimRight(withoutTracking(path), "./"))
	case !hasQuery:
		return puyo.Position{}, logic.Errorf("link.stored_on_site",
			"it holds no field (one that is stored on the site cannot be read offline)")
	case site == "ips.karou.jp", site == "ishikawapuyo.net":
		return parseIPS(withoutTracking(query))
	case site == "24ik.github.io/pon2":
		return parsePon2(query)
	}

	parse := parseNexus
	if site == "pndsng.com" || site == "geocities.jp/mattulwan" {
		parse = parsePndsng
	}
	field, err := parse(strings.TrimRight(query, "."))
	if err != nil {
		return puyo.Position{}, err
	}
	return newPosition(field, nil)
}

// withoutTracking returns a bare code without the keys that other sites add to
// links. Some take the code for a key too, and give it an equals sign.
func withoutTracking(query string) string {
	code, _, tracked := strings.Cut(query, "&")
	if tracked {
		return strings.TrimSuffix(code, "=")
	}
	return code
}

// parsePuyop reads a path of puyop.com, which is /s/FIELD_MOVES.
func parsePuyop(path string) (puyo.Position, error) {
	code, ok := strings.CutPrefix(path+"/", "/s/")
	if !ok {
		return puyo.Position{}, logic.Errorf("link.wrong_path",
			"it holds no field: the address does not begin with /s/")
	}

	code, moves, _ := strings.Cut(strings.TrimRight(code, "/_"), "_")
	field, err := parsePuyopField(code)
	if err != nil {
		return puyo.Position{}, err
	}
	steps, err := parseSteps(moves, puyopAlphabet, puyopStep)
	if err != nil {
		return puyo.Position{}, err
	}
	return newPosition(field, steps)
}

// parsePuyopField reads two cells a character, or, after an equals sign, a digit a cell.
func parsePuyopField(code string) (puyo.Field, error) {
	if cells, long := strings.CutPrefix(code, "="); long {
		return parseSymbols(cells, digits, "")
	}
	return parseTwoCellCode(code, puyopAlphabet, "")
}

// parseIPS reads a query of the simulator ishikawapuyo, which is FIELD_MOVES__GOAL. The dot is one of its digits, but a
// dot after a complete move or goal only ends the sentence around the link.
func parseIPS(query string) (puyo.Position, error) {
	code, rest, _ := strings.Cut(query, "_")
	field, err := parseIPSField(strings.TrimRight(code, "."))
	if err != nil {
		return puyo.Position{}, err
	}

	moves, goal, _ := strings.Cut(rest, "_")
	end := len(strings.TrimRight(moves, "."))
	end += end % 2 // a move has two characters
	moves = moves[:min(end, len(moves))]
	steps, err := parseSteps(moves, ipsAlphabet, ipsStep)
	if err != nil {
		return puyo.Position{}, err
	}

	const goalLength = 3
	goal = goal[strings.LastIndexByte(goal, '_')+1:]
	end = max(len(strings.TrimRight(goal, ".")), goalLength)
	goal = goal[:min(end, len(goal))]

	position, err := newPosition(field, steps)
	position.Goal = goal
	return position, err
}

// parseIPSField reads two cells a character, or, after a tilde, rows of digits or letters with dots between them.
func parseIPSField(code string) (puyo.Field, error) {
	rows := strings.TrimLeft(code, "~‾")
	if rows == code {
		return parseTwoCellCode(code, ipsAlphabet, ipsOthers)
	}

	rows = ipsLetters.Replace(strings.ToLower(rows))
	var cells strings.Builder
	for row := range strings.SplitSeq(rows, ".") {
		missing := (puyo.Width - len(row)%puyo.Width) % puyo.Width
		cells.WriteString(row + strings.Repeat("0", missing))
	}
	return parseSymbols(cells.String(), digits, ipsOthers)
}

// parsePon2 reads a query of the simulator Pon!通, which has the keys field, steps and goal.
func parsePon2(query string) (puyo.Position, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return puyo.Position{}, err
	}
	if !values.Has("field") {
		return puyo.Position{}, logic.Errorf("link.no_field_key", "it holds no field: field= is missing")
	}

	rule, cells, _ := strings.Cut(values.Get("field"), "_")
	if rule != "0" && rule != "t" && values.Get("field") != "" { // the Tsu rule is 0, or t in older links
		return puyo.Position{}, logic.Errorf("link.not_tsu", "its rule is %q, and only Tsu is supported", rule)
	}
	field, err := parseSymbols(cells, pon2Cells, "h")
	if err != nil {
		return puyo.Position{}, err
	}

	steps, err := parsePon2Steps(strings.TrimRight(values.Get("steps"), "."))
	if err != nil {
		return puyo.Position{}, err
	}
	position, err := newPosition(field, steps)
	position.Goal = strings.TrimRight(values.Get("goal"), ".")
	return position, err
}

// parseNexus reads a query of the simulator Puyo Nexus, or of inosendo, which uses Puyo Nexus's oldest form.
func parseNexus(query string) (puyo.Field, error) {
	values, _ := url.ParseQuery(query) // what cannot be read shows as missing below
	bare := withoutTracking(query)
	if old := oldNexusForm.FindStringSubmatch(bare); old != nil {
		values = url.Values{"w": {old[1]}, "h": {old[2]}, "hr": {old[3]}, "chain": {old[4]}}
	} else if !values.Has("chain") && !strings.Contains(bare, "=") {
		values.Set("chain", strings.TrimPrefix(bare, "?"))
	}

	sizes := []struct{ key, want string }{{"w", "6"}, {"h", "12"}, {"hr", "1"}}
	for _, size := range sizes {
		if got := values.Get(size.key); got != "" && got != size.want {
			return puyo.Field{}, logic.Errorf("link.field_size",
				"%s is %q: only fields of 6 x 12 with one hidden row are supported", size.key, got)
		}
	}
	if !values.Has("chain") {
		return puyo.Field{}, logic.Errorf("link.no_chain_key", "it holds no field: chain= is missing")
	}
	return parseSymbols(values.Get("chain"), nexusCells, "")
}

// parsePndsng reads a query of the simulator pndsng, or of mattulwan, its former home. Each cell may be followed by how
// often it repeats.
func parsePndsng(query string) (puyo.Field, error) {
	if strings.TrimLeft(query, "0123456789") != query {
		return puyo.Field{}, logic.Errorf("link.early_count", "a count comes before any cell")
	}

	var symbols strings.Builder
	for _, run := range runPattern.FindAllStringSubmatch(withoutTracking(query), -1) {
		count := 0
		for _, digit := range run[2] {
			count = min(10*count+int(digit-'0'), fieldCells+1) // enough to be refused, and no overflow
		}
		symbols.WriteString(strings.Repeat(run[1], max(count, 1)))
	}
	return parseSymbols(symbols.String(), pndsngCells, "")
}

// parseTwoCellCode reads a field in which each character is two cells, of three bits each.
func parseTwoCellCode(code, alphabet, others string) (puyo.Field, error) {
	var cells []byte
	for _, r := range code {
		value := strings.IndexRune(alphabet, r)
		if value < 0 {
			return puyo.Field{}, logic.Errorf("link.bad_character", "%q is not part of a field code", r)
		}
		cells = append(cells, byte('0'+value/8), byte('0'+value%8))
	}
	return parseSymbols(string(cells), digits, others)
}

// parseSymbols reads a field with one symbol for each cell. The site's symbols are given in
// known, in the order of digitCells, and those that are refused in others, in the order of otherKinds.
func parseSymbols(text, known, others string) (puyo.Field, error) {
	symbols := []rune(text)
	if len(symbols) > fieldCells {
		return puyo.Field{}, logic.Errorf("link.many_cells", "it has more than the %d cells of a field", fieldCells)
	}

	var f puyo.Field
	for i, symbol := range symbols {
		fromEnd := len(symbols) - 1 - i
		x := puyo.Width - 1 - fromEnd%puyo.Width
		y := fromEnd / puyo.Width

		if other := strings.IndexRune(others, symbol); other >= 0 {
			return puyo.Field{}, logic.Errorf("in.cell", "row %d from the floor, column %d: %w",
				y+1, x+1, otherKinds[other])
		}
		index := strings.IndexRune(known, symbol)
		if index < 0 {
			return puyo.Field{}, logic.Errorf("link.unknown_puyo",
				"row %d from the floor, column %d: unsupported kind of puyo %q", y+1, x+1, symbol)
		}
		f.Set(x, y, puyo.CellOf(rune(digitCells[index])))
	}
	return f, nil
}
