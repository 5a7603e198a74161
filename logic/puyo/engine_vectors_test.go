package puyo

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"
)

const (
	engineShared    = "../../../shared/"
	engineChains    = engineShared + "vectors/chains.json"
	engineYardstick = engineShared + "baseline/floodfill.go"
)

type engineVector struct {
	Name          string
	Rows, After   []string
	Chains, Score int32
}

func engineVectors(tb testing.TB) []engineVector {
	tb.Helper()
	if _, err := os.Stat(engineShared); errors.Is(err, fs.ErrNotExist) {
		tb.Skip("the shared folder does not stand beside the project")
	}
	data, err := os.ReadFile(engineChains)
	if err != nil {
		tb.Fatal(err)
	}
	var vectors []engineVector
	if err := json.Unmarshal(data, &vectors); err != nil || len(vectors) == 0 {
		tb.Fatalf("%d vectors read: %v", len(vectors), err)
	}
	return vectors
}

func TestResolveMatchesOtherEngines(t *testing.T) {
	for _, v := range engineVectors(t) {
		t.Run(v.Name, func(t *testing.T) {
			before, after := engineField(v.Rows...), engineField(v.After...)
			if v.After == nil { // one source gives no final field
				scoring := TsuScoring()
				after = before
				engineFloodFill(&after, &scoring)
			}
			cleared := int32(before.coloured().Count() - after.coloured().Count())
			engineExpect(t, before, after, TsuScoring(), Chain{v.Chains, v.Score, cleared})
		})
	}
}

// BenchmarkResolve times both paths as the yardstick times itself, by the best
// batch of 30 passes over the fields, and reports how many times faster they are.
func BenchmarkResolve(b *testing.B) {
	vectors := engineVectors(b)
	fields := make([]Field, len(vectors))
	for i, v := range vectors {
		fields[i] = engineField(v.Rows...)
	}
	yardstick := engineTimeYardstick(b)
	run := func(b *testing.B, resolve func(*Field, *Scoring) Chain) {
		const passes = 30
		scoring, field, best := TsuScoring(), Field{}, time.Hour
		b.ReportAllocs()
		for b.Loop() {
			start := time.Now()
			for range passes {
				for i := range fields {
					field = fields[i]
					if resolve(&field, &scoring).Score != vectors[i].Score {
						b.Fatalf("%s: wrong score", vectors[i].Name)
					}
				}
			}
			best = min(best, time.Since(start))
		}
		perField := float64(best.Nanoseconds()) / float64(passes*len(fields))
		b.ReportMetric(perField, "ns/field")
		b.ReportMetric(yardstick, "yardstick-ns/field")
		b.ReportMetric(yardstick/perField, "times-faster")
	}
	b.Run("portable", func(b *testing.B) { run(b, (*Field).resolvePortable) })
	b.Run("vector", func(b *testing.B) {
		if !hasVector() {
			b.Skip("there is no vector path for this processor")
		}
		run(b, (*Field).Resolve)
	})
}

// engineTimeYardstick returns the flood fill's nanoseconds a field, at its best of three runs.
func engineTimeYardstick(b *testing.B) float64 {
	times := make([]float64, 3)
	for i := range times {
		output, err := exec.Command("go", "run", engineYardstick, engineChains).CombinedOutput()
		if err == nil {
			_, err = fmt.Sscanf(string(output), "%d fields, best batch %f ns", new(int), &times[i])
		}
		if err != nil {
			b.Fatalf("yardstick: %v\n%s", err, output)
		}
	}
	return slices.Min(times)
}
