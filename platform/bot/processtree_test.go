package bot

import (
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"
)

// The test's own program plays a bot, and a program that the bot starts. These variables tell it which.
const (
	roleVariable    = "RENSA_TEST_ROLE"
	addressVariable = "RENSA_TEST_ADDRESS"
)

func TestMain(m *testing.M) {
	var err error
	switch os.Getenv(roleVariable) {
	case "bot":
		err = playBot()
	case "child":
		err = playChild()
	default:
		m.Run()
	}
	if err != nil {
		os.Exit(1)
	}
}

// playBot starts a child, and leaves it behind when its own input ends.
func playBot() error {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), roleVariable+"=child")
	if err := child.Start(); err != nil {
		return err
	}
	_, err := io.Copy(io.Discard, os.Stdin)
	return err
}

// playChild holds a connection to the test for as long as both live.
func playChild() error {
	line, err := net.Dial("tcp", os.Getenv(addressVariable))
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, line)
	return err
}

func TestWhatABotStartedEndsWithIt(t *testing.T) {
	// The deadline only keeps a failure from hanging.
	deadline := time.Now().Add(time.Minute)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer func() { must(t, listener.Close()) }()
	must(t, listener.SetDeadline(deadline))
	t.Setenv(roleVariable, "bot")
	t.Setenv(addressVariable, listener.Addr().String())
	path, err := os.Executable()
	must(t, err)

	bot, err := startProgram(t.Context(), path, time.Minute)
	must(t, err)
	defer bot.stop()
	line, err := listener.Accept()
	must(t, err)
	defer func() { must(t, line.Close()) }()
	must(t, line.SetDeadline(deadline))

	bot.stop()
	_, err = line.Read(make([]byte, 1))
	if errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the child outlives the bot")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
