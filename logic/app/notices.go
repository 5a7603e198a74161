package app

import (
	"errors"
	"slices"

	"rensa/logic"
	"rensa/logic/text"
)

const (
	noticeTicks  = 2 * logic.TicksPerSecond
	problemTicks = 10 * logic.TicksPerSecond
	shownNotices = 3
)

// Notice is a message that shows for a while and never waits for anyone.
type Notice struct {
	Text    string
	Problem bool
	Age     int32
	Ticks   int32 // that it stays
}

// Notices returns those that show now; later ones wait their turn.
func (sh *shell) Notices() []Notice { return sh.notices[:min(len(sh.notices), shownNotices)] }

// Report shows a problem with a file that was read, unless it has been shown before.
func (sh *shell) Report(err error) { sh.problem(text.FileProblem, err, err) }

// ReportCrash tells where the log of an earlier run's crash is, if there is one.
func (sh *shell) ReportCrash(log string) {
	if log != "" {
		err := logic.Errorf("file.crash_log", "crash log: %s", log)
		sh.problem(text.Crashed, err, err)
	}
}

// reportSave shows a problem with saving. A full disk fails every file alike, so each
// underlying cause is told once. A broken file that was named at the launch is not named again.
func (sh *shell) reportSave(err error) {
	if slices.Contains(sh.causes, err.Error()) {
		return
	}
	cause := err
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause)
	}
	sh.problem(text.SaveProblem, err, cause)
}

func (sh *shell) problem(frame *text.Phrase, err, cause error) {
	if err == nil || slices.Contains(sh.causes, cause.Error()) {
		return
	}
	sh.causes = append(sh.causes, cause.Error())
	sh.notices = append(sh.notices, Notice{Text: sh.say(frame, sh.explain(err)), Problem: true, Ticks: problemTicks})
	if sh.warn != nil {
		sh.warn(err.Error())
	}
}

// notify shows a passing remark in place of the last one.
func (sh *shell) notify(p *text.Phrase, words ...string) { sh.remark(sh.say(p, words...), noticeTicks) }

// failed says why what the user asked for cannot be done, if it cannot.
func (sh *shell) failed(frame *text.Phrase, err error) bool {
	if err != nil {
		sh.remark(sh.say(frame, sh.explain(err)), problemTicks)
	}
	return err != nil
}

// refused is failed for an error that says it all.
func (sh *shell) refused(err error) bool {
	if err != nil {
		sh.remark(sh.sentence(err), problemTicks)
	}
	return err != nil
}

func (sh *shell) remark(message string, ticks int32) {
	queue := slices.DeleteFunc(sh.notices, func(n Notice) bool { return !n.Problem })
	sh.notices = slices.Insert(queue, 0, Notice{Text: message, Ticks: ticks})
}

func (sh *shell) ageNotices() {
	for i := range min(len(sh.notices), shownNotices) {
		sh.notices[i].Age++
	}
	sh.notices = slices.DeleteFunc(sh.notices, func(notice Notice) bool { return notice.Age >= notice.Ticks })
}

// sentence is an error as one by itself.
func (sh *shell) sentence(err error) string { return text.Sentence(sh.Language(), sh.explain(err)) }

func (sh *shell) explain(err error) string { return text.Explain(sh.Language(), err) }
