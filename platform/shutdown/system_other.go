//go:build !windows

package shutdown

import "os"

// watchSystem does nothing outside Windows, because there every request to end arrives as a signal.
func watchSystem(chan<- os.Signal) (stop func()) { return func() {} }
