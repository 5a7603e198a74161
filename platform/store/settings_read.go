package store

import (
	"regexp"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/nat"
	"rensa/logic/settings"
	"rensa/platform/store/tomlfile"
)

// maxProblems keeps a file of nonsense from flooding the screen.
const maxProblems = 20

// These are the keys of the settings that name a server on the internet.
const (
	stunKey = "stun_server"
	turnKey = "turn_server"
)

var (
	// aboutServer matches a line that seems to set a server. It looks for either half of the key, since one typing
	// mistake cannot spoil both.
	aboutServer = regexp.MustCompile(`(?i)stun|server|\bturn_`)

	errServerLine = logic.Errorf("server.bad_line", "this seems to be about a server but cannot be read: write stun_server or turn_server, an equals sign and the value in quotes")
)

// settingsReader puts the entries of a file into the settings, and gathers what is wrong with them.
type settingsReader struct {
	params   []logic.Param
	seen     firstLines
	problems []lineProblem

	// doubtSTUN and doubtTURN say that a line which cannot be used may have been meant to turn that server off.
	doubtSTUN, doubtTURN bool
}

type lineProblem struct {
	line int
	err  error
}

// applySettings copies a document's valid entries into the settings, and returns what is wrong with the rest. If a key
// is given twice, the later entry counts, since people add lines at the end.
func applySettings(doc *document, prefs *settings.Settings) []error {
	r := settingsReader{params: prefs.AllParams(), seen: firstLines{}}
	for _, mistake := range doc.Mistakes {
		r.reportUnreadable(mistake.Line, mistake.Text, mistake.Err)
	}
	for _, e := range doc.Entries {
		r.apply(e)
	}
	r.dropDoubtful(&prefs.Servers)
	return r.firstProblems()
}

func (r *settingsReader) apply(e tomlfile.Entry) {
	if e.Key == versionKey && e.Value.Kind != logic.TableValue {
		if err := checkVersion(e.Value.Int, settingsVersion); err != nil {
			r.report(e.Line, err)
		}
		return
	}
	param, known := logic.FindParam(r.params, e.Key)
	if !known {
		r.reportUnreadable(e.Line, spelling(e), logic.Errorf("key.unknown", "unknown key %q", e.Key))
		return
	}
	if err := r.seen.note(e); err != nil {
		r.report(e.Line, logic.Errorf("key.later_counts", "%w; the later counts", err))
	}
	for _, err := range setParam(param, e.Value) {
		err = logic.Errorf("in.name", "%s: %w", e.Key, err)
		if e.Key == stunKey || e.Key == turnKey {
			r.reportServer(e.Line, e.Key, err)
		} else {
			// A line that is added below a [header] becomes part of that header's value.
			r.reportUnreadable(e.Line, spelling(e), err)
		}
	}
}

func spelling(e tomlfile.Entry) string { return e.Key + " = " + tomlfile.Format(e.Value) }

func setParam(param logic.Param, value logic.Value) []error {
	if param.Key == padsKey && value.Kind == logic.ListValue {
		return setPads(param, value.List)
	}
	if err := param.Set(value); err != nil {
		return []error{err}
	}
	return nil
}

func (r *settingsReader) report(line int, err error) {
	r.problems = append(r.problems, lineProblem{line, err})
}

// reportUnreadable reports a line that sets nothing. If it seems to be about a server, the reason is
// left out, because that may quote a part of a password.
func (r *settingsReader) reportUnreadable(line int, text string, reason error) {
	if !aboutServer.MatchString(text) {
		r.report(line, reason)
		return
	}
	key, _, _ := strings.Cut(strings.ToLower(text), "=")
	r.reportServer(line, strings.TrimSpace(key), errServerLine)
}

// reportServer reports a bad line about a server, and marks that server as not to be used. If the key is neither
// server's, it marks both.
func (r *settingsReader) reportServer(line int, key string, err error) {
	switch key {
	case stunKey:
		r.doubtSTUN = true
		r.report(line, logic.Errorf("server.one_unused", "%w; until it is mended, invites go without that server", err))
	case turnKey:
		r.doubtTURN = true
		r.report(line, logic.Errorf("server.one_unused", "%w; until it is mended, invites go without that server", err))
	default:
		r.doubtSTUN = true
		r.doubtTURN = true
		r.report(line, logic.Errorf("server.all_unused", "%w; until it is mended, invites go without any server", err))
	}
}

func (r *settingsReader) dropDoubtful(servers *nat.Servers) {
	if r.doubtSTUN {
		servers.STUN = ""
	}
	if r.doubtTURN {
		servers.TURN = ""
	}
}

// firstProblems returns the problems in the order of their lines, up to maxProblems, and counts the rest.
func (r *settingsReader) firstProblems() []error {
	slices.SortStableFunc(r.problems, func(a, b lineProblem) int { return a.line - b.line })
	var shown []error
	for i, problem := range r.problems {
		if i == maxProblems {
			return append(shown, logic.Errorf("file.more_problems", "%d more problems are not shown", len(r.problems)-i))
		}
		shown = append(shown, atLine(problem.line, problem.err))
	}
	return shown
}
