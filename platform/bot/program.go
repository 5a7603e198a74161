package bot

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"rensa/logic/puyo"
)

const (
	maxAnswerBytes = 64 << 10
	// exitTime is how long a program has to end by itself once its input has been closed.
	exitTime = time.Second
	// byteOrderMark is put before their first line by some programs on Windows.
	byteOrderMark = "\ufeff"
)

// program is a child process that answers a line with a line.
type program struct {
	command *exec.Cmd
	tree    processTree
	kill    context.CancelFunc // ends the program at once, with every program that it has started
	stop    func()             // shuts the program down; further calls do nothing
	timeout time.Duration      // for each answer

	input   io.WriteCloser
	output  io.ReadCloser
	answers *bufio.Scanner // reads the lines of output
	stderr  stderrTail
}

func startProgram(ctx context.Context, path string, timeout time.Duration) (*program, error) {
	// The path is made absolute so that a bare name is not looked for among the system's programs.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}

	p := &program{timeout: timeout}
	ctx, p.kill = context.WithCancel(ctx)
	p.command = exec.CommandContext(ctx, path)
	p.command.Stderr = &p.stderr
	p.command.WaitDelay = exitTime
	// Closing the output wakes a read that is waiting for an answer.
	p.command.Cancel = func() error { return errors.Join(p.tree.kill(), p.output.Close()) }
	p.tree.command = p.command

	if err := p.start(); err != nil {
		p.kill()
		cause := cmp.Or(errors.Unwrap(err), err)
		return nil, fmt.Errorf("cannot be run: %w", cause)
	}
	p.answers = bufio.NewScanner(p.output)
	p.answers.Buffer(nil, maxAnswerBytes)
	p.stop = sync.OnceFunc(p.shutDown)
	return p, nil
}

// start connects the program's standard input and output, and starts it.
func (p *program) start() error {
	var inputErr, outputErr error
	p.input, inputErr = p.command.StdinPipe()
	p.output, outputErr = p.command.StdoutPipe()
	if err := errors.Join(inputErr, outputErr); err != nil {
		return err
	}
	return p.tree.start()
}

// shutDown closes the program's input and waits for it to end. It kills a program that takes too long.
func (p *program) shutDown() {
	defer p.kill()
	timer := time.AfterFunc(exitTime, p.kill)
	defer timer.Stop()

	// The errors are ignored here. A caller that cares how the program ended reads that from the command's
	// ProcessState.
	_ = p.input.Close()
	_ = p.command.Wait()
	p.tree.release()
}

// ask sends the program a message and waits for its answer. It kills a program that takes too long.
func ask[Answer welcome | puyo.Placement, Message hello | question](p *program, message Message) (Answer, error) {
	var answer Answer
	timer := time.AfterFunc(p.timeout, p.kill)
	// A write fails if the program has ended, which the missing answer will show as well.
	_ = json.NewEncoder(p.input).Encode(message)
	answered := p.readLine()
	inTime := timer.Stop()

	switch {
	case !inTime:
		return answer, fmt.Errorf("gave no answer in %v (does it flush its output after each line?)", p.timeout)
	case errors.Is(p.answers.Err(), bufio.ErrTooLong):
		return answer, fmt.Errorf("answered with a line of over %d KB", maxAnswerBytes>>10)
	case !answered:
		p.stop()
		return answer, fmt.Errorf("ended without an answer (%v)%s", p.command.ProcessState, p.stderr.remark())
	}

	line := bytes.TrimPrefix(p.answers.Bytes(), []byte(byteOrderMark))
	if err := json.Unmarshal(line, &answer); err != nil {
		return answer, fmt.Errorf("answered %s, which is not the JSON that was asked for", p.lastAnswer())
	}
	return answer, nil
}

// readLine advances to the next line of output that is not blank, and reports whether there was one.
func (p *program) readLine() bool {
	for p.answers.Scan() {
		if len(bytes.TrimSpace(p.answers.Bytes())) > 0 {
			return true
		}
	}
	return false
}

// lastAnswer quotes the first 80 characters of the last answer, for an error message.
func (p *program) lastAnswer() string { return fmt.Sprintf("%#.80q", p.answers.Text()) }

// stderrTail keeps the end of what a program wrote to its standard error.
type stderrTail []byte

func (t *stderrTail) Write(more []byte) (int, error) {
	const keptBytes = 300

	all := slices.Concat(*t, more)
	dropped := max(len(all)-keptBytes, 0)
	*t = all[dropped:]
	return len(more), nil
}

// remark returns the kept text as a clause for the end of an error message, or "" if there is none.
func (t *stderrTail) remark() string {
	words := bytes.TrimSpace(*t)
	if len(words) == 0 {
		return ""
	}
	return "; it last said: " + string(words)
}
