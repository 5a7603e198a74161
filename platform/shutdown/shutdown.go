// Package shutdown tells a program that it is being ended, in time for it to save.
// Start with [Watch].
package shutdown

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long a program has to end by itself, once it has been asked to.
const grace = 10 * time.Second

// Watch returns a context that is done when the user or the system asks the program
// to end. Call stop when there is nothing left to save.
//
// Requests often come in pairs, as when a terminal closes, so a second one does not
// cut the saving short. A program that hangs is ended after ten seconds instead.
func Watch() (asked context.Context, stop func()) {
	asked, ask := context.WithCancel(context.Background())
	stopped := make(chan struct{})

	requests := make(chan os.Signal, 1)
	signal.Notify(requests, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	// Under nohup, SIGHUP is ignored and must stay so.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(requests, syscall.SIGHUP)
	}
	stopSystem := watchSystem(requests)

	go func() {
		defer ask()
		select {
		case <-requests:
			time.AfterFunc(grace, func() { os.Exit(1) })
		case <-stopped:
			signal.Stop(requests)
			stopSystem()
		}
	}()
	return asked, func() { close(stopped) }
}

// SurviveBrokenPipes makes a write to a standard stream whose reader has gone fail
// like any other write, where it would have killed the program.
func SurviveBrokenPipes() { signal.Ignore(syscall.SIGPIPE) }
