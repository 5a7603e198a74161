//go:build unix

package bot

import (
	"os/exec"
	"syscall"
)

// processTree is a program with every program that it starts. On Unix it is a process group.
type processTree struct{ command *exec.Cmd }

// start runs the command in a group of its own.
func (t *processTree) start() error {
	t.command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return t.command.Start()
}

// kill ends the whole tree. A negative process id stands for the group.
func (t *processTree) kill() error { return syscall.Kill(-t.command.Process.Pid, syscall.SIGKILL) }

// release ends whatever is left of the tree, once the command has been waited for.
func (t *processTree) release() {
	// The error is ignored, because kill fails if nothing is left.
	_ = t.kill()
}
