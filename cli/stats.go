package cli

import (
	"encoding/json"
	"io"
	"time"

	"rensa/platform"
)

// statsLine is the output of --stats.
type statsLine struct {
	Renderer       string  `json:"renderer"`
	Frames         int     `json:"frames"`
	Ticks          int     `json:"ticks"`
	FirstFrameMS   float64 `json:"first_frame_ms"`
	WorkP50        float64 `json:"work_ms_p50"`
	WorkP99        float64 `json:"work_ms_p99"`
	AllocsPerFrame int     `json:"allocs_per_frame"`
	Underruns      int     `json:"audio_underruns"`
	QueueMax       float64 `json:"audio_queue_ms_max"`
}

// PrintStats writes the line of --stats for a run that began at the given time.
func PrintStats(w io.Writer, renderer string, stats *platform.Stats, began time.Time) error {
	return json.NewEncoder(w).Encode(statsLine{
		Renderer:       renderer,
		Frames:         stats.Frames,
		Ticks:          stats.Ticks,
		FirstFrameMS:   milliseconds(max(stats.FirstFrame.Sub(began), 0)),
		WorkP50:        milliseconds(stats.WorkQuantile(50)),
		WorkP99:        milliseconds(stats.WorkQuantile(99)),
		AllocsPerFrame: stats.MedianAllocs(),
		Underruns:      stats.Underruns,
		QueueMax:       milliseconds(stats.DeepestQueue),
	})
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
