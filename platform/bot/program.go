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
	farewell       = time.Second // that a program has to end once its input has
)

// program is a child process that answers a line with a line.
type program struct {
	command  *exec.Cmd
	kill     context.CancelFunc
	patience time.Duration
	input    io.WriteCloser
	output   io.ReadCloser
	answers  *bufio.Scanner
	remarks  lastWords
	stop     func() // ends it, the first time
}

func startProgram(ctx context.Context, path string, patience time.Duration) (*program, error) {
	// An absolute path is not looked for among the system's programs.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	p := &program{patience: patience}
	ctx, p.kill = context.WithCancel(ctx)
	p.command = exec.CommandContext(ctx, path)
	p.command.Stderr, p.command.WaitDelay = &p.remarks, farewell
	relatives := &family{command: p.command}
	p.command.Cancel = func() error { return errors.Join(relatives.kill(), p.output.Close()) }
	var inputErr, outputErr error
	p.input, inputErr = p.command.StdinPipe()
	p.output, outputErr = p.command.StdoutPipe()
	if err = errors.Join(inputErr, outputErr); err == nil {
		err = relatives.start()
	}
	if err != nil {
		p.kill()
		return nil, fmt.Errorf("cannot be run: %w", cmp.Or(errors.Unwrap(err), err))
	}
	p.answers = bufio.NewScanner(p.output)
	p.answers.Buffer(nil, maxAnswerBytes)
	p.stop = sync.OnceFunc(func() {
		defer p.kill()
		defer time.AfterFunc(farewell, p.kill).Stop()
		// How it ends is of no interest, or is read from its state.
		_ = p.input.Close()
		_ = p.command.Wait()
		relatives.release()
	})
	return p, nil
}

func ask[Answer welcome | puyo.Placement, Message hello | question](p *program, message Message) (answer Answer, err error) {
	timer := time.AfterFunc(p.patience, p.kill)
	_ = json.NewEncoder(p.input).Encode(message) // a program that has gone is noticed by its silence
	answered := p.answers.Scan()
	for answered && len(bytes.TrimSpace(p.answers.Bytes())) == 0 {
		answered = p.answers.Scan()
	}
	switch {
	case !timer.Stop():
		return answer, fmt.Errorf("gave no answer in %v (does it flush its output after each line?)", p.patience)
	case errors.Is(p.answers.Err(), bufio.ErrTooLong):
		return answer, fmt.Errorf("answered with a line of over %d KB", maxAnswerBytes>>10)
	case !answered:
		p.stop()
		return answer, fmt.Errorf("ended without an answer (%v)%s", p.command.ProcessState, p.remarks)
	}
	if json.Unmarshal(bytes.TrimPrefix(p.answers.Bytes(), []byte("\ufeff")), &answer) != nil {
		return answer, fmt.Errorf("answered %s, which is not the JSON that was asked for", p.lastAnswer())
	}
	return answer, nil
}

func (p *program) lastAnswer() string { return fmt.Sprintf("%#.80q", p.answers.Text()) }

// lastWords keeps the end of what a program wrote to its standard error.
type lastWords []byte

func (w *lastWords) Write(more []byte) (int, error) {
	const kept = 300
	all := slices.Concat(*w, more)
	*w = all[max(len(all)-kept, 0):]
	return len(more), nil
}

func (w lastWords) String() string {
	if words := bytes.TrimSpace(w); len(words) > 0 {
		return "; it last said: " + string(words)
	}
	return ""
}
