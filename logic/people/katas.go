package people

import (
	"maps"
	"slices"

	"rensa/logic"
)

// A kata is one drill of the Dojo. It is mastered by KataPasses passes within KataWindow tries in a row.
const (
	KataPasses = 3
	KataWindow = 5
)

// KataDays is how many of the days on which a kata was played its record keeps.
const KataDays = 60

// Katas holds somebody's record in each kata that they have tried, by the kata's id.
type Katas map[string]KataRecord

// KataRecord is how somebody has done in one kata.
type KataRecord struct {
	Tries    int32     `json:"tries"`            // all that were ever begun
	Recent   []KataTry `json:"recent,omitempty"` // the last KataWindow of them, oldest first
	Mastered bool      `json:"mastered,omitempty"`
	Best     int32     `json:"best,omitempty"` // the longest chain of any try
	Days     []KataDay `json:"days,omitempty"` // oldest first
}

// KataTry is one of the latest tries at a kata. A try that never ended counts as a miss.
type KataTry struct {
	ID     ID   `json:"id"`
	Ended  bool `json:"ended,omitempty"`
	Passed bool `json:"passed,omitempty"`
}

// KataDay sums up one day's tries that were played to their end.
type KataDay struct {
	Date   string `json:"date"`
	Tries  int32  `json:"tries"`
	Passes int32  `json:"passes,omitempty"`
	Links  int32  `json:"links,omitempty"` // the sum of each try's longest chain
}

// Passes counts the passes among the recent tries.
func (k KataRecord) Passes() (passes int) {
	for _, try := range k.Recent {
		if try.Passed {
			passes++
		}
	}
	return passes
}

// TryKata records a try at a kata. It is made once as the try begins, so that leaving does not undo a miss, and once
// more with the same id as it ends.
type TryKata struct {
	Person ID     `json:"person,omitempty"`
	Kata   string `json:"kata"`
	KataTry
	Date  string `json:"date,omitempty"`
	Links int32  `json:"links,omitempty"`
}

func (r *Roster) tryKata(c TryKata) {
	progress := r.progress(c.Person)
	if progress == nil || c.Links < 0 {
		return
	}
	if progress.Katas == nil {
		progress.Katas = Katas{}
	}
	progress.Katas[c.Kata] = progress.Katas[c.Kata].with(c)
}

// with returns the record after a try has begun or ended. It never writes to the old lists, which a copy may share.
func (k KataRecord) with(c TryKata) KataRecord {
	k.Recent = slices.Clone(k.Recent)
	at := slices.IndexFunc(k.Recent, func(try KataTry) bool { return try.ID == c.ID })
	if at < 0 {
		k.Tries++
		dropped := max(len(k.Recent)+1-KataWindow, 0)
		k.Recent = append(k.Recent[dropped:], KataTry{ID: c.ID})
		at = len(k.Recent) - 1
	}
	if !c.Ended || k.Recent[at].Ended {
		return k
	}

	k.Recent[at] = c.KataTry
	k.Mastered = k.Mastered || k.Passes() >= KataPasses
	k.Best = max(k.Best, c.Links)
	k.Days = withTry(k.Days, c)
	return k
}

// withTry returns a copy of the days, with an ended try added to its own.
func withTry(days []KataDay, c TryKata) []KataDay {
	days = slices.Clone(days)
	at := slices.IndexFunc(days, func(day KataDay) bool { return day.Date >= c.Date })
	if at < 0 {
		at = len(days)
	}
	if at == len(days) || days[at].Date != c.Date {
		days = slices.Insert(days, at, KataDay{Date: c.Date})
	}

	days[at].Tries++
	days[at].Links += c.Links
	if c.Passed {
		days[at].Passes++
	}
	return days[max(len(days)-KataDays, 0):]
}

func (k Katas) check() error {
	for _, id := range slices.Sorted(maps.Keys(k)) {
		if err := k[id].check(); err != nil {
			return logic.Errorf("in.name", "%s: %w", id, err)
		}
	}
	return nil
}

func (k KataRecord) check() error {
	if min(k.Tries, k.Best) < 0 {
		return errNegative
	}
	if len(k.Recent) > KataWindow || len(k.Days) > KataDays {
		return logic.Errorf("katas.too_long", "a drill keeps at most %d tries and %d days", KataWindow, KataDays)
	}
	for _, day := range k.Days {
		if min(day.Passes, day.Links) < 0 {
			return errNegative
		}
		if day.Tries < max(day.Passes, 1) {
			return logic.Errorf("katas.few_tries", "a day has at least one try, and no more passes than tries")
		}
	}
	return nil
}
