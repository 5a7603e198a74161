package text

// ID lets the tests outside the package see which string a phrase names.
func (p *Phrase) ID() string { return p.id }

// Original is a string of the English catalogue.
type Original struct {
	Text         string
	Placeholders []string
}

// Originals returns the English catalogue by id.
func Originals() map[string]Original {
	originals := map[string]Original{}
	for id, m := range English.table() {
		originals[id] = Original{m.text, m.placeholders}
	}
	return originals
}
