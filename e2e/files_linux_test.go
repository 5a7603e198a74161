package e2e

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// muteAndQuit changes a setting and leaves. The pause shows that the keys have arrived.
func (s *sofa) muteAndQuit() outcome {
	s.t.Helper()
	g := s.launch(plainBuild, unattended)
	g.see("0 countdown 3")
	s.onWindow("windowfocus --sync")
	g.pause(s.keys(keyM, keyP))
	return g.quit()
}

func TestABrokenSettingsFileIsNamedAndKept(t *testing.T) {
	t.Parallel()
	const broken = "version = 1\nmusic_level = 80\ntheme = = light\n"
	s := newSofa(t)
	s.write("settings.toml", broken)
	firstLine, _, _ := strings.Cut(s.muteAndQuit().stderr, "\n")
	expectLine(t, firstLine+"\n", s.path("settings.toml"), "line 3")
	if got := s.read("settings.toml"); !strings.HasPrefix(got, broken) || !strings.Contains(got, "sound = false") {
		t.Errorf("the file has become %q", got)
	}
}

func TestAHomeWithJapaneseAndSpaces(t *testing.T) {
	t.Parallel()
	const home = "山田 太郎/My Files"
	s := newSofa(t)
	s.set("RENSA_HOME=", "HOME="+s.path(home), "LANG=ja_JP.UTF-8")
	if got := s.muteAndQuit(); got.stderr != "" || !s.has(home+"/.config/rensa/settings.toml", "sound = false") {
		t.Errorf("the setting was not saved: %s", got.stderr)
	}
}

// crashLog returns the one crash log that there should be.
func (s *sofa) crashLog() string {
	s.t.Helper()
	logs, err := filepath.Glob(s.path("crash-*.log"))
	if len(logs) != 1 {
		s.t.Fatalf("the crash logs are %q (%v)", logs, err)
	}
	return logs[0]
}

func TestAPanicWritesALogAndSaysWhere(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	p := s.spawn(padsBuild, "")
	p.pads("juggle")() // this build panics at a line that it does not know
	expectLine(t, p.ends(1).stderr, "crashed", s.crashLog())
	if log := read(t, s.crashLog()); !strings.Contains(log, "juggle") || !strings.Contains(log, "pollTestDevices") {
		t.Errorf("the log lacks the cause or its place:\n%s", log)
	}
}

func TestAFatalErrorIsReportedAtTheNextLaunch(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	g := s.launch(plainBuild, unattended)
	g.see("0 countdown 3")
	g.signal(syscall.SIGABRT) // as a failing driver would raise
	g.ends(2)

	expectLine(t, s.rensa(0, "--ticks 1").stderr, s.crashLog())
	if log := read(t, s.crashLog()); !strings.Contains(log, "SIGABRT") {
		t.Errorf("the log lacks the cause:\n%s", log)
	}
	if again := s.rensa(0, "--ticks 1").stderr; again != "" {
		t.Errorf("the launch after that says %q", again)
	}
}
