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
	FirstFrame time.Time     // when the first frame was presented
	Work       time.Duration // the time that the last frame took for ticks and drawing, without presenting
	Interval   time.Duration // between the starts of the last two frames

	Underruns    int           // how often the audio queue ran dry
	DeepestQueue time.Duration // the most sound that the audio queue has held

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

// MedianAllocs is the median number of allocations in a frame.
func (s *Stats) MedianAllocs() int { return s.allocs.quantile(50) }

func (s *Stats) beginFrame() {
	if s.CountAllocs {
		runtime.ReadMemStats(&s.memory)
	}
}

func (s *Stats) endFrame(start, work time.Duration, sound *speaker) {
	s.Frames++
	if s.Frames == 1 {
		s.FirstFrame = time.Now()
	}
	s.Work = work
	s.work.add(int(work / workStep))
	s.Interval = start - s.lastStart
	s.lastStart = start
	s.Underruns = sound.underruns
	s.DeepestQueue = sound.deepest

	if s.CountAllocs {
		before := s.memory.Mallocs
		runtime.ReadMemStats(&s.memory)
		s.allocs.add(int(s.memory.Mallocs - before))
	}
}

// histogram counts how often each small number occurs. A larger number counts as the largest that fits.
type histogram struct {
	counts [20_000]int32
	total  int
}

func (h *histogram) add(value int) {
	h.counts[min(value, len(h.counts)-1)]++
	h.total++
}

// quantile returns the least value that the given percent of the numbers do not exceed.
func (h *histogram) quantile(percent int) int {
	seen := 0
	for value, count := range h.counts {
		seen += int(count)
		if seen*100 >= h.total*percent {
			return value
		}
	}
	return 0
}
