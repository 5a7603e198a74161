package bot

import (
	"errors"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program with every program that it starts. Here it is a job object,
// whose processes Windows ends when it is closed, even by a crash of the game.
type family struct {
	command *exec.Cmd
	job     windows.Handle
}

// start runs the command in a job of its own. The program is held still until it is
// in the job, or a program that it started at once would be left outside.
func (f *family) start() error {
	job, err := newJob()
	if err != nil {
		return err
	}
	f.job = job
	f.command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := f.command.Start(); err != nil {
		f.release()
		return err
	}
	id := uint32(f.command.Process.Pid)
	err = addToJob(job, id)
	if err == nil {
		err = resume(id)
	}
	if err != nil {
		// The first error is the one to report.
		_ = f.kill()
		_ = f.command.Wait()
		f.release()
	}
	return err
}

// kill ends the whole family. The program itself may not be in the job yet.
func (f *family) kill() error {
	return errors.Join(f.command.Process.Kill(), windows.TerminateJobObject(f.job, 1))
}

// release ends whatever is left of the family, once the command has been waited for.
func (f *family) release() {
	_ = windows.CloseHandle(f.job) // nothing could be done about a failure
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	// The call takes the address as a number, so the limits must not be on a stack, which may move.
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	var pinned runtime.Pinner
	pinned.Pin(limits)
	defer pinned.Unpin()
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	address := uintptr(unsafe.Pointer(limits))
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, address, uint32(unsafe.Sizeof(*limits)))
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

// resume lets a process run that was started suspended. Package exec keeps no handle
// of its thread, so that is looked up among all the system's.
func resume(id uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(threads) }()
	var entry windows.ThreadEntry32
	entry.Size = uint32(unsafe.Sizeof(entry))
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != id {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return errors.Join(err, windows.CloseHandle(thread))
}
