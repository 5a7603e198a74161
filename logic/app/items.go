package app

import (
	"slices"

	"rensa/logic/text"
)

// This file has the kinds of item that menus are made of. Those that change a
// value take it for a setting, and have it saved.

// add appends an item. The pointer is good until the next one is added.
func (m *Menu) add(item Item) *Item {
	m.Items = append(m.Items, item)
	return &m.Items[len(m.Items)-1]
}

func (m *Menu) action(label *text.Phrase, choose func()) *Item {
	return m.add(Item{Label: m.app.say(label), choose: choose})
}

// closer adds the item that does for the mouse what the Back button does.
func (m *Menu) closer() { m.action(text.Back, func() { m.back() }) }

func (m *Menu) toggle(label *text.Phrase, on *bool) {
	choice(m, m.app.say(label), on, []bool{false, true}, func(on bool) string {
		return m.app.say(pick(on, text.On, text.Off))
	})
}

// level is a slider from 0 to 100.
func (m *Menu) level(label *text.Phrase, level *int32, then func()) {
	const step = 5
	m.add(Item{Label: m.app.say(label), Value: text.Number(*level), Meter: true, Percent: *level, change: func(by int) {
		*level = min(max(*level+int32(by)*step, 0), 100)
		m.app.changed()
		then()
	}})
}

// choice steps a value round a list of options.
func choice[T comparable](m *Menu, label string, value *T, options []T, name func(T) string) *Item {
	return m.add(Item{Label: label, Value: name(*value), change: func(step int) {
		*value = options[wrap(slices.Index(options, *value)+step, len(options))]
		m.app.changed()
	}})
}

// named steps a value round the numbers that have a name.
func named[T ~uint8](m *Menu, label string, value *T, names []*text.Phrase) *Item {
	return choice(m, label, value, span(0, T(len(names)-1)), func(v T) string { return m.app.say(names[v]) })
}

// number steps a value round a list in which 0, if it is there, has a name.
func (m *Menu) number(label string, value *int32, options []int32, zero *text.Phrase) *Item {
	return choice(m, label, value, options, func(n int32) string {
		if n == 0 {
			return m.app.say(zero)
		}
		return text.Number(n)
	})
}

func span[T ~uint8 | ~int32](low, high T) []T {
	var values []T
	for v := low; v <= high; v++ {
		values = append(values, v)
	}
	return values
}
