package view

// Notice is a message that shows for a while and never waits for anyone.
type Notice struct {
	Text    string
	Problem bool
	Age     int32
	Ticks   int32 // that it stays
}
