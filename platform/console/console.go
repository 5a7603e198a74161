// Package console connects a program that may have been started by a double
// click to its terminal, if it has one. Start with [Attach] and [Visible].
// [Printable] makes text from outside the program safe to print there.
package console

import "os"

// Attach lets a Windows GUI program print in the terminal that started it, and
// does nothing on other systems. Streams that were redirected stay so. It may
// replace os.Stdin, os.Stdout and os.Stderr, so call it before reading them.
func Attach() { attach() }

// Visible reports whether anyone is likely to see what is written to standard
// error. If not, a fatal error belongs in a message box. Call Attach first.
func Visible() bool { return visible(os.Stderr) }
