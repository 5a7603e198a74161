package allocs

import "testing"

func TestOneAllocationIsCounted(t *testing.T) {
	var kept [][]byte
	if n := In(func() { kept = [][]byte{nil} }); n != 1 || len(kept) != 1 {
		t.Errorf("%d allocations", n)
	}
}
