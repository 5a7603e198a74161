package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTwoDifferentUntaggedBuildsDoNotMeet(t *testing.T) {
	t.Parallel()
	s := bareSofa(t).online()
	host := s.spawn(plainBuild, hostOnLoopback+"--accept")
	guest := s.spawn(padsBuild, "join --headless --ticks 600 "+host.prints(anAddress))
	hostName := strings.Fields(s.rensa(0, "version").stdout)[1]
	got := guest.ends(1)
	expectLine(t, got.stderr, "the other player has Rensa "+hostName+" and this is dev")
	if strings.Contains(got.stdout, "Connected") {
		t.Error("the guest got into the lobby")
	}
}

func TestMakeGivesEachStateOfACheckoutItsOwnName(t *testing.T) {
	t.Parallel()
	need(t, "git")
	s := bareSofa(t)
	script, err := filepath.Abs("../packaging/version.sh")
	must(t, err)
	read(t, script) // for the test cache
	run := func(program, args string) string {
		return strings.TrimSpace(s.spawn(program, args).ends(0).stdout)
	}
	const commit = "-c user.name=Aki -c user.email=aki@example.org commit --all --message change"
	s.write("main.go", "one")
	run("git", "init")
	run("git", "add main.go")
	run("git", commit)
	if name := run(script, ""); name != "dev-"+run("git", "rev-parse HEAD")[:12] {
		t.Errorf("a commit without a tag is named %s", name)
	}
	run("git", "tag v1.2.0")
	names := []string{run(script, "")}
	if names[0] != "1.2.0" {
		t.Errorf("the tag v1.2.0 is named %s", names[0])
	}
	for _, change := range []func(){
		func() { s.write("main.go", "two") },
		func() { s.write("main.go", "three") },
		func() { run("git", commit) },
		func() { s.write("new.go", "one") },
		func() { s.write("new.go", "two") },
		func() { run("git", "rm main.go") },
	} {
		change()
		name := run(script, "")
		if slices.Contains(names, name) || name != run(script, "") {
			t.Errorf("after %q comes %s, which is not new or does not last", names, name)
		}
		names = append(names, name)
	}
}
