package shell

import (
	"errors"
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

const (
	noticeTicks  = 2 * logic.TicksPerSecond
	ProblemTicks = 10 * logic.TicksPerSecond
	shownNotices = 3
)

// Notices returns those that show now; later ones wait their turn.
func (sh *Shell) Notices() []view.Notice { return sh.notices[:min(len(sh.notices), shownNotices)] }

// Report shows a problem with a file that was read, unless it has been shown before.
func (sh *Shell) Report(err error) { sh.problem(text.FileProblem, err, err) }

// ReportCrash tells where the log of an earlier run's crash is, if there is one.
func (sh *Shell) ReportCrash(log string) {
	if log != "" {
		err := logic.Errorf("file.crash_log", "crash log: %s", log)
		sh.problem(text.Crashed, err, err)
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
	sh.problem(text.SaveProblem, err, cause)
}

func (sh *Shell) problem(frame *text.Phrase, err, cause error) {
	if err == nil || slices.Contains(sh.causes, cause.Error()) {
		return
	}
	sh.causes = append(sh.causes, cause.Error())
	sh.notices = append(sh.notices, view.Notice{Text: sh.Say(frame, sh.Explain(err)), Problem: true, Ticks: ProblemTicks})
	sh.Warn(err)
}

// Notify shows a passing remark in place of the last one.
func (sh *Shell) Notify(p *text.Phrase, words ...string) { sh.Remark(sh.Say(p, words...), noticeTicks) }

// Failed says why what the user asked for cannot be done, if it cannot.
func (sh *Shell) Failed(frame *text.Phrase, err error) bool {
	if err != nil {
		sh.Remark(sh.Say(frame, sh.Explain(err)), ProblemTicks)
	}
	return err != nil
}

// Refused is Failed for an error that says it all.
func (sh *Shell) Refused(err error) bool {
	if err != nil {
		sh.Remark(sh.ErrorSentence(err), ProblemTicks)
	}
	return err != nil
}

// Remark shows a message for some ticks, in place of the last one that was no problem.
func (sh *Shell) Remark(message string, ticks int32) {
	queue := slices.DeleteFunc(sh.notices, func(n view.Notice) bool { return !n.Problem })
	sh.notices = slices.Insert(queue, 0, view.Notice{Text: message, Ticks: ticks})
}

func (sh *Shell) ageNotices() {
	for i := range min(len(sh.notices), shownNotices) {
		sh.notices[i].Age++
	}
	sh.notices = slices.DeleteFunc(sh.notices, func(notice view.Notice) bool { return notice.Age >= notice.Ticks })
}

// ErrorSentence is an error as one by itself.
func (sh *Shell) ErrorSentence(err error) string {
	return text.Sentence(sh.Language(), sh.Explain(err))
}

// Explain puts an error into the user's language.
func (sh *Shell) Explain(err error) string { return text.Explain(sh.Language(), err) }

// Warn passes a problem on to whoever hears of them outside the window.
func (sh *Shell) Warn(err error) {
	if sh.warn != nil {
		sh.warn(err.Error())
	}
}
