package e2e

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// sofa is one user's machine: a folder of their own, and perhaps a display.
type sofa struct {
	display
	dir string
	env []string
}

// bareSofa has no display. It is offline, so that a test that loses its way in the menus sends nothing anywhere.
func bareSofa(t *testing.T) *sofa {
	dir := t.TempDir()
	return &sofa{display: display{t: t}, dir: dir, env: []string{"HOME=" + dir, "RENSA_HOME=" + dir, "LANG=C.UTF-8", "SDL_AUDIODRIVER=dummy", "RENSA_OFFLINE=1"}}
}

// online is for a test that names loopback, or runs in a network namespace.
func (s *sofa) online() *sofa {
	s.set("RENSA_OFFLINE=")
	s.write("settings.toml", `stun_server = ""`)
	return s
}

// newSofa draws without OpenGL, which would cost several times as much here.
func newSofa(t *testing.T) *sofa {
	s := bareSofa(t)
	s.display = newDisplay(t)
	s.set("DISPLAY="+s.name, "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0")
	return s
}

func (s *sofa) set(variables ...string) { s.env = append(s.env, variables...) }
func (s *sofa) useOpenGL()              { s.set("SDL_RENDER_DRIVER=", "LP_NUM_THREADS=1") }
func (s *sofa) path(name string) string { return filepath.Join(s.dir, name) }
func (s *sofa) read(name string) string { return read(s.t, s.path(name)) }
func (s *sofa) write(name, text string) { must(s.t, os.WriteFile(s.path(name), []byte(text), 0o666)) }

// has reports whether a file, which may not exist yet, holds a text.
func (s *sofa) has(name, text string) bool {
	data, _ := os.ReadFile(s.path(name))
	return strings.Contains(string(data), text)
}

// outcome is how a run of the program ended.
type outcome struct {
	status         int
	stdout, stderr string
}

// process is a run of the program.
type process struct {
	*sofa
	cmd     *exec.Cmd
	stdin   io.Writer
	stdout  printed
	exited  chan struct{}
	outcome outcome // once it has exited
}

// printed is output that can be read while it comes.
type printed struct {
	sync.Mutex
	text strings.Builder
}

func (p *printed) Write(data []byte) (int, error) {
	p.Lock()
	defer p.Unlock()
	return p.text.Write(data)
}

func (p *printed) String() string {
	p.Lock()
	defer p.Unlock()
	return p.text.String()
}

func (s *sofa) spawn(build, args string) *process {
	s.t.Helper()
	read(s.t, "../main.go") // the test cache knows only of imports, and of files that a test opens
	p := &process{sofa: s, cmd: command(s.t.Context(), s.env, build, strings.Fields(args)...), exited: make(chan struct{})}
	var stderr strings.Builder
	var err error
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = s.dir, &p.stdout, &stderr
	p.stdin, err = p.cmd.StdinPipe()
	must(s.t, err)
	must(s.t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // the status tells
		p.outcome = outcome{p.cmd.ProcessState.ExitCode(), p.stdout.String(), stderr.String()}
		close(p.exited)
	}()
	s.t.Cleanup(func() {
		<-p.exited
		if s.t.Failed() {
			s.t.Logf("rensa %s: %+v", args, p.outcome)
		}
	})
	return p
}

// rensa runs the shipped program to its end.
func (s *sofa) rensa(status int, args string) outcome {
	s.t.Helper()
	return s.spawn(plainBuild, args).ends(status)
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// waitFor waits for something to become true, while the program lives.
func (p *process) waitFor(what string, happened func() bool) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		alive := p.running()
		switch {
		case happened():
			return
		case !alive:
			p.t.Fatalf("the program ended before %s", what)
		case time.Now().After(deadline):
			p.t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (p *process) ends(status int) outcome {
	p.t.Helper()
	p.waitFor("its end", func() bool { return !p.running() })
	if p.outcome.status != status {
		p.t.Fatalf("the exit status is %d, want %d", p.outcome.status, status)
	}
	return p.outcome
}

// find returns the first thing printed so far that matches a pattern, or "".
func (p *process) find(pattern string) string {
	return regexp.MustCompile(pattern).FindString(p.stdout.String())
}

// prints waits for that.
func (p *process) prints(pattern string) string {
	p.t.Helper()
	p.waitFor(pattern, func() bool { return p.find(pattern) != "" })
	return p.find(pattern)
}

func (p *process) types(line string) {
	_, err := io.WriteString(p.stdin, line+"\n")
	must(p.t, err)
}

func (p *process) signal(signal os.Signal) { must(p.t, p.cmd.Process.Signal(signal)) }

// pads returns an action that sends lines of a virtualpad.Script, parted by commas.
func (p *process) pads(script string) func() {
	return func() { p.types(strings.ReplaceAll(script, ",", "\n")) }
}
