package bot

import (
	"errors"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// processTree is a program with every program that it starts. On Windows it is a job
// object, whose processes Windows ends when it is closed, even by a crash of the game.
type processTree struct {
	command *exec.Cmd
	job     windows.Handle
}

// start runs the command in a job of its own. The program is suspended until it is in
// the job, because any program that it started before then would be left outside.
func (t *processTree) start() error {
	job, err := newJob()
	if err != nil {
		return err
	}
	t.job = job
	t.command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := t.command.Start(); err != nil {
		t.release()
		return err
	}

	id := uint32(t.command.Process.Pid)
	err = addToJob(job, id)
	if err == nil {
		err = resume(id)
	}
	if err != nil {
		// The errors of cleaning up are ignored, because the failure that led here is the one to report.
		_ = t.kill()
		_ = t.command.Wait()
		t.release()
	}
	return err
}

// kill ends the whole tree. The program itself may not be in the job yet.
func (t *processTree) kill() error {
	return errors.Join(t.command.Process.Kill(), windows.TerminateJobObject(t.job, 1))
}

// release ends whatever is left of the tree, once the command has been waited for.
func (t *processTree) release() {
	// The error is ignored, because nothing could be done if the job would not close.
	_ = windows.CloseHandle(t.job)
}

// newJob makes a job object that kills its processes when it is closed.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}

	// SetInformationJobObject takes an address as a number, so the limits must not be on a stack, which may move.
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	var pinned runtime.Pinner
	pinned.Pin(limits)
	defer pinned.Unpin()
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE

	address := uintptr(unsafe.Pointer(limits))
	size := uint32(unsafe.Sizeof(*limits))
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, address, size)
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

func addToJob(job windows.Handle, id uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, id)
	if err != nil {
		return err
	}
	err = windows.AssignProcessToJobObject(job, process)
	return errors.Join(err, windows.CloseHandle(process))
}

// resume lets a process run that was started suspended.
func resume(processID uint32) error {
	threadID, err := findThread(processID)
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, threadID)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return errors.Join(err, windows.CloseHandle(thread))
}

// findThread returns the id of a new process's only thread. Package exec keeps
// no handle of that thread, so it is looked up among all threads of the system.
func findThread(processID uint32) (uint32, error) {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return 0, err
	}
	defer func() { _ = windows.CloseHandle(threads) }()

	var entry windows.ThreadEntry32
	entry.Size = uint32(unsafe.Sizeof(entry))
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != processID {
		err = windows.Thread32Next(threads, &entry)
	}
	return entry.ThreadID, err
}
