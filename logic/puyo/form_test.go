package puyo

import (
	"slices"
	"testing"

	"rensa/logic"
)

// gtrForm has the parts red, green, blue and yellow, each of which touches the next and no other.
func gtrForm() Form {
	return NewForm(engineField(
		"RGBY..",
		"RRGBY.",
		"GGBBYY",
	))
}

func TestAFormTakesTheColoursThatArePlayedAndShowsWhatBreaksIt(t *testing.T) {
	form := gtrForm()
	for _, c := range []struct {
		name    string
		field   Field
		colours [formParts]Cell
		broken  Mask
	}{
		{"nothing", Field{}, [formParts]Cell{}, Mask{}},
		{"two parts", engineField("P.....", "YY...."), [formParts]Cell{Purple, Yellow}, Mask{}},
		{"parts that do not touch share a colour", engineField("RR..R."), [formParts]Cell{Empty, Red, Empty, Red}, Mask{}},
		{"parts that touch do not", engineField("R.....", "R....."), [formParts]Cell{Empty, Red}, MaskAt(0, 1)},
		{"the more numerous keep their colour", engineField(".RRR.."), [formParts]Cell{Empty, Empty, Red}, MaskAt(1, 0)},
		{"two colours in one part", engineField("....G.", "....B."), [formParts]Cell{Empty, Empty, Empty, Blue}, MaskAt(4, 1)},
		{"garbage", engineField("O....."), [formParts]Cell{}, MaskAt(0, 0)},
		{"a spare puyo", engineField(".....G", ".....B"), [formParts]Cell{Empty, Empty, Empty, Blue}, Mask{}},
		{"a fourth beside a part", engineField(".....B", ".....B"), [formParts]Cell{Empty, Empty, Empty, Blue}, MaskAt(5, 1)},
	} {
		fit := form.Fit(&c.field)
		if fit.Colours != c.colours || fit.Broken != c.broken {
			t.Errorf("%s: got %+v for%s", c.name, fit, enginePicture(c.field))
		}
	}
}

func TestPartsThatTouchNeverGetOneColour(t *testing.T) {
	form := gtrForm()
	random := logic.NewRand(1, logic.TerrainStream)
	for range 5000 {
		var f Field
		for range random.Intn(20) {
			f.Drop(random.Intn(Width), Red+Cell(random.Intn(3)))
		}
		fit := form.Fit(&f)
		for part := range 3 {
			if colour := fit.Colours[part]; colour != Empty && colour == fit.Colours[part+1] {
				t.Fatalf("the colours are %v in%s", fit.Colours, enginePicture(f))
			}
		}
		f.Filled().And(form.Cells()).each(func(x, y int) {
			agrees := f.At(x, y) == fit.Colours[form.PartAt(x, y)]
			if fit.Built.Has(x, y) != agrees || fit.Broken.Has(x, y) == agrees {
				t.Fatalf("cell %d, %d is misjudged by %+v in%s", x, y, fit, enginePicture(f))
			}
		})
	}
}

func TestNoFieldBreaksTheEmptyForm(t *testing.T) {
	f := engineField("RRRRO.")
	fit := new(Form).Fit(&f)
	if fit.Broken.Any() || slices.Max(fit.Colours[:]) != Empty {
		t.Errorf("got %+v", fit)
	}
}
