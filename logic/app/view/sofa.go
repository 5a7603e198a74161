package view

// Sofa is the pads that have joined, and whose they are.
type Sofa struct{}
