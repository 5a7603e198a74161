package menu

import (
	"slices"

	"rensa/logic"
	"rensa/logic/text"
)

// Add appends an item. The pointer that it returns is valid until the next item is added.
func (m *Menu) Add(item Item) *Item {
	m.Items = append(m.Items, item)
	return &m.Items[len(m.Items)-1]
}

// Button adds an item that calls a function when it is chosen.
func (m *Menu) Button(label *text.Phrase, choose func()) *Item {
	return m.Add(Item{Label: label.In(m.language), Choose: choose})
}

// Toggle adds an item that switches something on and off.
func (m *Menu) Toggle(label *text.Phrase, on *bool) *Item {
	value := text.Off
	if *on {
		value = text.On
	}
	return m.Add(Item{
		Label:  label.In(m.language),
		Value:  value.In(m.language),
		Change: func(int) { *on = !*on },
	})
}

// sliderStep is how far one press moves a slider.
const sliderStep = 5

// Slider adds an item for a level from 0 to 100. It calls moved after each step.
func (m *Menu) Slider(label *text.Phrase, level *int32, moved func()) {
	m.Add(Item{
		Label:   label.In(m.language),
		Value:   text.Number(*level),
		Meter:   true,
		Percent: *level,
		Change: func(step int) {
			wanted := *level + sliderStep*int32(step)
			*level = min(max(wanted, 0), 100)
			moved()
		},
	})
}

// Pager adds an item that cycles through pages. They count from 0 here, and from 1 on screen.
func (m *Menu) Pager(label *text.Phrase, page, pages int, turnTo func(page int)) *Item {
	return m.Add(Item{
		Label:  label.In(m.language),
		Value:  text.Number(page+1) + " / " + text.Number(pages),
		Change: func(step int) { turnTo(logic.Wrap(page+step, pages)) },
	})
}

// Choice adds an item that cycles a value through a list of options, and shows the name of the current one.
func Choice[T comparable](m *Menu, label string, value *T, options []T, name func(T) string) *Item {
	return m.Add(Item{
		Label: label,
		Value: name(*value),
		Change: func(step int) {
			current := slices.Index(options, *value)
			*value = options[logic.Wrap(current+step, len(options))]
		},
	})
}

// Named adds a Choice for an enumeration, given the names of its values from 0 upwards.
func Named[T ~uint8](m *Menu, label *text.Phrase, value *T, names ...*text.Phrase) *Item {
	options := Span(0, T(len(names)-1))
	name := func(v T) string { return names[v].In(m.language) }
	return Choice(m, label.In(m.language), value, options, name)
}

// Number adds a Choice among numbers. The number 0 is shown as the phrase zero, such as "Off".
func (m *Menu) Number(label string, value *int32, options []int32, zero *text.Phrase) *Item {
	item := Choice(m, label, value, options, text.Number)
	if *value == 0 {
		item.Value = zero.In(m.language)
	}
	return item
}

// Span lists the values from low to high, both included.
func Span[T ~uint8 | ~int32](low, high T) (values []T) {
	for v := low; v <= high; v++ {
		values = append(values, v)
	}
	return values
}
