package logic

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
)

func TestParamsTakeWhatTheyAllowAndNothingElse(t *testing.T) {
	var (
		number int32
		on     bool
		choice uint8
		table  [3]int32
	)
	for _, c := range []struct {
		param   Param
		good    []Value
		bad     []Value
		message string
	}{
		{
			IntParam("n", "", &number, 3, 5),
			[]Value{Int(3), Int(5)},
			[]Value{Int(2), Int(6), Int(1<<32 + 4), Text("4"), Bool(true), {}},
			"must be a whole number from 3 to 5",
		},
		{
			BoolParam("on", "", &on),
			[]Value{Bool(false), Bool(true)},
			[]Value{Int(0), Text("false"), {}},
			"must be true or false",
		},
		{
			ChoiceParam("choice", "", &choice, "a", "b"),
			[]Value{Text("a"), Text("b")},
			[]Value{Text("c"), Text(""), Int(0)},
			`must be one of "a", "b"`,
		},
		{
			TableParam("table", "", table[:], 0, 9),
			[]Value{List(Int(7)), List(Int(1), Int(2)), List(Int(0), Int(0), Int(9))},
			[]Value{List(), Int(1), List(Int(1), Int(10)), List(Int(1), Text("2")), List(Int(1), Int(2), Int(3), Int(4))},
			"must be a list of 1 to 3 whole numbers, each from 0 to 9",
		},
	} {
		t.Run(c.param.Key, func(t *testing.T) {
			for _, v := range c.good {
				if err := c.param.Set(v); err != nil || !reflect.DeepEqual(c.param.Get(), v) {
					t.Errorf("set %+v, got %+v: %v", v, c.param.Get(), err)
				}
			}
			before := c.param.Get()
			for _, v := range c.bad {
				if err := c.param.Set(v); err == nil || err.Error() != c.message {
					t.Errorf("set %+v: got %v, want %q", v, err, c.message)
				}
				if !reflect.DeepEqual(c.param.Get(), before) {
					t.Errorf("the refused %+v changed the value", v)
				}
			}
		})
	}
}

func TestShortListFillsTheTable(t *testing.T) {
	table := []int32{9, 9, 9, 9}
	if err := TableParam("", "", table, 0, 9).Set(List(Int(1), Int(2))); err != nil || !slices.Equal(table, []int32{1, 2, 2, 2}) {
		t.Errorf("got %v: %v", table, err)
	}
}

func TestKeysAndChoicesIgnoreLetterCase(t *testing.T) {
	var choice uint8
	params := []Param{ChoiceParam("attack", "", &choice, "product", "sum")}
	param, found := FindParam(params, "ATTACK")
	if !found || param.Set(Text(" Sum ")) != nil || choice != 1 {
		t.Errorf("found %v, choice %d", found, choice)
	}
	if _, found := FindParam(params, "atack"); found {
		t.Error("found a misspelt key")
	}
}

func TestValueAsJSON(t *testing.T) {
	const text = `{"a":[1,-2,true,false],"b":"連鎖","c":{"d":[]}}`
	want := Table(map[string]Value{
		"a": List(Int(1), Int(-2), Bool(true), Bool(false)),
		"b": Text("連鎖"),
		"c": Table(map[string]Value{"d": List([]Value{}...)}),
	})
	if written, err := json.Marshal(want); err != nil || string(written) != text {
		t.Errorf("wrote %s: %v", written, err)
	}
	var read Value
	if err := json.Unmarshal([]byte(text), &read); err != nil || !reflect.DeepEqual(read, want) {
		t.Errorf("read %+v: %v", read, err)
	}
	if err := json.Unmarshal([]byte("null"), &read); err != nil || read.Kind != OtherValue {
		t.Errorf("read null as %+v: %v", read, err)
	}
	for _, text := range []string{"1.5", "[1e30]", "99999999999999999999"} {
		if json.Unmarshal([]byte(text), &read) == nil {
			t.Errorf("read %s as a whole number", text)
		}
	}
	if _, err := json.Marshal(Value{}); err == nil {
		t.Error("wrote a value of no kind")
	}
}
