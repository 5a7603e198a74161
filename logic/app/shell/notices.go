package shell

import (
	"errors"
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

const (
	// ProblemTicks is how long a notice about a problem is shown.
	ProblemTicks = 10 * logic.TicksPerSecond

	noticeTicks  = 2 * logic.TicksPerSecond // how long a passing remark is shown
	shownNotices = 3                        // the most that are shown at once
)

// Notices returns the notices that are shown now. Later ones wait their turn.
func (sh *Shell) Notices() []view.Notice { return sh.notices[:min(len(sh.notices), shownNotices)] }

// Report shows a problem with a file that was read, unless it has been shown before.
func (sh *Shell) Report(err error) { sh.showProblem(text.FileProblem, err, err) }

// ReportCrash tells where the log of an earlier run's crash is, if there is one.
func (sh *Shell) ReportCrash(log string) {
	if log != "" {
		err := logic.Errorf("file.crash_log", "crash log: %s", log)
		sh.showProblem(text.Crashed, err, err)
	}
}

// ReportSaveProblem shows a problem with saving. A full disk fails every file alike, so each
// underlying cause is told once. A broken file that was named at the launch is not named again.
func (sh *Shell) ReportSaveProblem(err error) {
	if slices.Contains(sh.causes, err.Error()) {
		return
	}
	cause := err
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause)
	}
	sh.showProblem(text.SaveProblem, err, cause)
}

// showProblem queues a notice, which is the phrase frame with err in its placeholder, unless one with the same cause
// has been shown.
func (sh *Shell) showProblem(frame *text.Phrase, err, cause error) {
	if err == nil || slices.Contains(sh.causes, cause.Error()) {
		return
	}
	sh.causes = append(sh.causes, cause.Error())

	message := sh.Say(frame, sh.Explain(err))
	sh.notices = append(sh.notices, view.Notice{Text: message, Problem: true, Ticks: ProblemTicks})
	sh.Warn(err)
}

// Notify shows a passing remark in place of the last one.
func (sh *Shell) Notify(p *text.Phrase, words ...string) {
	sh.Remark(sh.Say(p, words...), noticeTicks)
}

// Failed reports whether err is an error. If it is, the user is shown the phrase frame with err in its placeholder.
func (sh *Shell) Failed(frame *text.Phrase, err error) bool {
	if err != nil {
		sh.Remark(sh.Say(frame, sh.Explain(err)), ProblemTicks)
	}
	return err != nil
}

// Refused is like Failed, but shows the error as a sentence by itself.
func (sh *Shell) Refused(err error) bool {
	if err != nil {
		sh.Remark(sh.ErrorSentence(err), ProblemTicks)
	}
	return err != nil
}

// Remark shows a message for some ticks. It replaces the last remark, and goes ahead of any problems.
func (sh *Shell) Remark(message string, ticks int32) {
	queue := slices.DeleteFunc(sh.notices, func(n view.Notice) bool { return !n.Problem })
	sh.notices = slices.Insert(queue, 0, view.Notice{Text: message, Ticks: ticks})
}

// WithdrawRemark takes a remark away at once, if it is still shown.
func (sh *Shell) WithdrawRemark(message string) {
	sh.notices = slices.DeleteFunc(sh.notices, func(n view.Notice) bool { return n.Text == message })
}

// ageNotices counts a tick for the notices that are shown, and drops those whose time is up.
func (sh *Shell) ageNotices() {
	for i := range min(len(sh.notices), shownNotices) {
		sh.notices[i].Age++
	}
	sh.notices = slices.DeleteFunc(sh.notices, func(notice view.Notice) bool { return notice.Age >= notice.Ticks })
}

// ErrorSentence words an error as a whole sentence in the user's language.
func (sh *Shell) ErrorSentence(err error) string {
	return text.Sentence(sh.Language(), sh.Explain(err))
}

// Explain puts an error into the user's language.
func (sh *Shell) Explain(err error) string { return text.Explain(sh.Language(), err) }

// Warn passes a problem to Config.Warn, which reports it outside the window.
func (sh *Shell) Warn(err error) {
	if sh.warn != nil {
		sh.warn(err.Error())
	}
}
