package platform

import (
	"runtime"
	"time"
)

// workStep is the resolution at which work times are kept.
const workStep = 5 * time.Microsecond

// Stats measures the frame loop, in constant memory.
type Stats struct {
	Frames     int
	Ticks      int
	FirstFrame time.Time     // when it was presented
	Work       time.Duration // the last frame's updating and draw calls, without presenting
	Interval   time.Duration // from the frame before it

	Underruns    int
	DeepestQueue time.Duration

	// CountAllocs also counts allocations, which briefly stops the program twice a frame.
	CountAllocs bool

	lastStart time.Duration
	work      histogram
	allocs    histogram
	memory    runtime.MemStats
}

// WorkQuantile is the work time that the given percent of the frames kept within.
func (s *Stats) WorkQuantile(percent int) time.Duration {
	return time.Duration(s.work.quantile(percent)+1) * workStep
}

// MedianAllocs is the allocations of the middle frame.
func (s *Stats) MedianAllocs() int { return s.allocs.quantile(50) }

func (s *Stats) beginFrame() {
	if s.CountAllocs {
		runtime.ReadMemStats(&s.memory)
	}
}

func (s *Stats) endFrame(start, work time.Duration, sound *speaker) {
	if s.Frames++; s.Frames == 1 {
		s.FirstFrame = time.Now()
	}
	s.Work, s.Interval, s.lastStart = work, start-s.lastStart, start
	s.Underruns, s.DeepestQueue = sound.underruns, sound.deepest
	s.work.add(int(work / workStep))
	if s.CountAllocs {
		before := s.memory.Mallocs
		runtime.ReadMemStats(&s.memory)
		s.allocs.add(int(s.memory.Mallocs - before))
	}
}

// histogram counts small numbers; all larger ones count as its last.
type histogram struct {
	counts [20_000]int32
	total  int
}

func (h *histogram) add(value int) {
	h.counts[min(value, len(h.counts)-1)]++
	h.total++
}

func (h *histogram) quantile(percent int) int {
	seen := 0
	for value, count := range h.counts {
		if seen += int(count); seen*100 >= h.total*percent {
			return value
		}
	}
	return 0
}
