package school

import (
	"testing"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// coloured fills a form with the colouring of the given number, which has a digit for each part.
func coloured(form *puyo.Form, colouring int) (field puyo.Field) {
	var colours [len(PartLetters)]puyo.Cell
	for part := range colours {
		colours[part] = puyo.Red + puyo.Cell(colouring%puyo.MaxColours)
		colouring /= puyo.MaxColours
	}
	for x := range puyo.Width {
		for y := 0; form.Cells().Has(x, y); y++ {
			field.Set(x, y, colours[form.PartAt(x, y)])
		}
	}
	return field
}

func TestEveryColouringThatTheGhostsAllowMakesTheWholeChain(t *testing.T) {
	const colourings = 5 * 5 * 5 * 5 * 5
	scoring := puyo.TsuScoring()
	for _, form := range Forms[1 : len(Forms)-1] {
		shape := puyo.NewForm(form.Picture)
		name := form.Name.In(text.English)
		allowed := 0
		for colouring := range colourings {
			field := coloured(&shape, colouring)
			if shape.Fit(&field).Broken.Any() {
				continue
			}
			allowed++
			_, pops := field.NextLink(&scoring, 0)
			chain, _ := field.Potential(&scoring, 3)
			if pops || chain.Links < 4 {
				t.Fatalf("%s as %v pops at once (%t), or makes %d links", name, field.Rows(), pops, chain.Links)
			}
		}
		if allowed == 0 || allowed == colourings {
			t.Errorf("%s allows %d colourings", name, allowed)
		}
	}
}
