package logic

import (
	"bytes"
	"encoding/json"
)

// ValueKind is the type of a Value.
type ValueKind uint8

// The kinds of value. OtherValue is whatever no Param takes, such as a date.
const (
	OtherValue ValueKind = iota
	IntValue
	BoolValue
	TextValue
	ListValue
	TableValue
)

// Value is a piece of data from a settings file, a rules file or a replay, in a
// form that belongs to no file format.
type Value struct {
	Kind  ValueKind
	Int   int64
	Bool  bool
	Text  string
	List  []Value
	Table map[string]Value
}

// Int makes a whole number.
func Int(n int64) Value { return Value{Kind: IntValue, Int: n} }

// Bool makes a truth value.
func Bool(b bool) Value { return Value{Kind: BoolValue, Bool: b} }

// Text makes a string.
func Text(s string) Value { return Value{Kind: TextValue, Text: s} }

// List makes a list.
func List(items ...Value) Value { return Value{Kind: ListValue, List: items} }

// Table makes a table of named values.
func Table(entries map[string]Value) Value { return Value{Kind: TableValue, Table: entries} }

// MarshalJSON writes the value as plain JSON.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.Kind {
	case IntValue:
		return json.Marshal(v.Int)
	case BoolValue:
		return json.Marshal(v.Bool)
	case TextValue:
		return json.Marshal(v.Text)
	case ListValue:
		return json.Marshal(append([]Value{}, v.List...)) // a nil list would be written as null
	case TableValue:
		return json.Marshal(v.Table)
	default:
		return nil, Errorf("value.no_json", "the value has no JSON form")
	}
}

// UnmarshalJSON reads plain JSON.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	data = bytes.TrimSpace(data)
	switch data[0] {
	case 'n':
		return nil
	case 't', 'f':
		v.Kind = BoolValue
		return json.Unmarshal(data, &v.Bool)
	case '"':
		v.Kind = TextValue
		return json.Unmarshal(data, &v.Text)
	case '[':
		v.Kind = ListValue
		return json.Unmarshal(data, &v.List)
	case '{':
		v.Kind = TableValue
		return json.Unmarshal(data, &v.Table)
	default:
		v.Kind = IntValue
		return json.Unmarshal(data, &v.Int)
	}
}
