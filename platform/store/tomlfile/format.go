package tomlfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rensa/logic"
)

// Format spells a value in TOML. Tables are written inline, one to a line:
// under a header they would swallow any key that is added at the end of the file.
func Format(v logic.Value) string {
	switch v.Kind {
	case logic.IntValue:
		return strconv.FormatInt(v.Int, 10)
	case logic.BoolValue:
		return strconv.FormatBool(v.Bool)
	case logic.TextValue:
		return quote(v.Text)
	case logic.ListValue:
		return formatList(v.List)
	case logic.TableValue:
		return formatTable(v.Table)
	default:
		return v.Text
	}
}

func formatList(list []logic.Value) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = Format(item)
	}
	if len(list) > 0 && list[0].Kind == logic.TableValue {
		return "[\n  " + strings.Join(items, ",\n  ") + ",\n]"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// bareKey matches a key that needs no quotes.
var bareKey = regexp.MustCompile(`^[\w-]+$`)

// formatTable sorts the pairs by the kind of their values and then by key,
// so that a pad's model comes before its lists of buttons.
func formatTable(table map[string]logic.Value) string {
	keys := slices.SortedFunc(maps.Keys(table), func(a, b string) int {
		return cmp.Or(cmp.Compare(table[a].Kind, table[b].Kind), cmp.Compare(a, b))
	})
	pairs := make([]string, len(keys))
	for i, key := range keys {
		value := Format(table[key])
		if !bareKey.MatchString(key) {
			key = quote(key)
		}
		pairs[i] = key + " = " + value
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}

// quote writes a TOML string; Go's own escapes include some that TOML lacks.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
