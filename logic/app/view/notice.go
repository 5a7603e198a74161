package view

// Notice is a message that shows for a while and never waits for anyone.
type Notice struct {
	Text string
	// Problem says that the notice reports a fault, so no later remark replaces it.
	Problem bool
	Age     int32 // ticks for which it has been shown
	Ticks   int32 // ticks for which it is shown in all
}
