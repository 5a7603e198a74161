//go:build unix

package bot

import (
	"os/exec"
	"syscall"
)

// family is a program with every program that it starts. Here it is a process group.
type family struct{ command *exec.Cmd }

// start runs the command in a group of its own.
func (f *family) start() error {
	f.command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return f.command.Start()
}

// kill ends the whole family.
func (f *family) kill() error { return syscall.Kill(-f.command.Process.Pid, syscall.SIGKILL) }

// release ends whatever is left of the family, once the command has been waited for.
func (f *family) release() {
	_ = f.kill() // it fails if nothing is left
}
