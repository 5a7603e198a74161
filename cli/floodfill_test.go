package cli

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

// plainField is six columns of letters, each from the bottom up. It shares no code with the game's fields.
type plainField [6][]byte

type plainCell struct{ x, y int }

// plainRows is the rows in which puyos can pop. A puyo above them is hidden.
const plainRows = 12

// The tables of Fever, as its rules give them for a middling character.
var (
	feverPower        = []int{4, 12, 24, 32, 48, 96, 160, 240, 320, 400, 500, 600, 700, 800, 900, 999, 999, 999, 999}
	inFeverPower      = []int{4, 10, 18, 22, 30, 48, 80, 120, 160, 240, 280, 288, 342, 400, 440, 480, 520, 560, 600}
	feverColourBonus  = []int{0, 2, 4, 8, 16}
	feverGroupBonus   = []int{0, 1, 2, 3, 4, 5, 6, 8}
	feverTargetPoints = 120
)

func (f *plainField) at(c plainCell) byte {
	if c.x < 0 || c.x >= len(f) || c.y < 0 || c.y >= min(len(f[c.x]), plainRows) {
		return '.'
	}
	return f[c.x][c.y]
}

func (c plainCell) neighbours() []plainCell {
	return []plainCell{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}}
}

// groups returns each set of four or more joined puyos of a colour.
func (f *plainField) groups() (groups [][]plainCell) {
	var seen [6][plainRows]bool
	for i := range len(f) * plainRows {
		start := plainCell{i / plainRows, i % plainRows}
		colour := f.at(start)
		if seen[start.x][start.y] || colour == '.' || colour == 'O' {
			continue
		}

		group := []plainCell{start}
		seen[start.x][start.y] = true
		for next := 0; next < len(group); next++ {
			for _, c := range group[next].neighbours() {
				if f.at(c) == colour && !seen[c.x][c.y] {
					seen[c.x][c.y] = true
					group = append(group, c)
				}
			}
		}
		if len(group) >= 4 {
			groups = append(groups, group)
		}
	}
	return groups
}

// pop removes the groups and the garbage beside them, and returns their score at a chain power.
func (f *plainField) pop(groups [][]plainCell, power int) int {
	colours := map[byte]bool{}
	puyos := 0
	for _, group := range groups {
		colours[f.at(group[0])] = true
		puyos += len(group)
		power += feverGroupBonus[min(len(group), 11)-4]
	}
	power += feverColourBonus[len(colours)-1]

	for _, cell := range slices.Concat(groups...) {
		f[cell.x][cell.y] = '.'
		for _, c := range cell.neighbours() {
			if f.at(c) == 'O' {
				f[c.x][c.y] = '.'
			}
		}
	}
	for x := range f {
		f[x] = slices.DeleteFunc(f[x], func(letter byte) bool { return letter == '.' })
	}
	return 10 * puyos * min(power, 999)
}

// rows writes the field out from its highest row down.
func (f *plainField) rows() []string {
	rows := []string{}
	for y := plainRows; y >= 0; y-- {
		row := []byte("......")
		for x, column := range f {
			if y < len(column) {
				row[x] = column[y]
			}
		}
		if string(row) != "......" {
			rows = append(rows, string(row))
		}
	}
	return rows
}

// resolve plays out the field's chain. The percent scales the power from the fifth link on.
func (f *plainField) resolve(powers []int, percent int) (result chainResult) {
	for groups := f.groups(); groups != nil; groups = f.groups() {
		power := powers[result.Chains]
		result.Chains++
		if result.Chains >= 5 {
			power = power * percent / 100
		}
		result.Score += int32(f.pop(groups, power))
	}
	result.Attack = result.Score / int32(feverTargetPoints)
	result.After = f.rows()
	return result
}

// seededField fills the columns nearly to the top with three to five colours and some garbage.
func seededField(seed uint64) (f plainField) {
	random := logic.NewRand(seed, logic.TerrainStream)
	letters := "ORRGGBBYYPP"[:7+2*random.Intn(3)]
	for x := range f {
		for range 9 + random.Intn(5) {
			f[x] = append(f[x], letters[random.Intn(len(letters))])
		}
	}
	return f
}

func TestChainUnderFeverAgreesWithAPlainFloodFill(t *testing.T) {
	const fields = 1000
	for _, c := range []struct {
		rules   string
		powers  []int
		percent int
	}{
		{"fever", feverPower, 100},
		{"nonstop", inFeverPower, 100},
		{tempFile(t, "strong.toml", "preset = 'fever'\npower = 123"), feverPower, 123},
	} {
		var input strings.Builder
		var want []chainResult
		for seed := range uint64(fields) {
			field := seededField(seed)
			input.WriteString(strings.Join(field.rows(), "\n") + "\n\n")
			want = append(want, field.resolve(c.powers, c.percent))
		}

		printed := runFed(t, input.String(), "chain --json --rules", c.rules).succeeds().stdout
		lines := json.NewDecoder(strings.NewReader(printed))
		longChains := 0
		for seed := range want {
			var got chainResult
			if err := lines.Decode(&got); err != nil || !reflect.DeepEqual(got, want[seed]) {
				t.Fatalf("%s, seed %d: got %+v, want %+v (%v)", c.rules, seed, got, want[seed], err)
			}
			if got.Chains >= 5 {
				longChains++
			}
		}
		t.Logf("%s: %d of %d fields have five links or more", c.rules, longChains, fields)
		if longChains == 0 {
			t.Error("no chain is long enough to show the power")
		}
	}
}
