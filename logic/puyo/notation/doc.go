// Package notation reads and writes positions of the puyo game in the forms in which
// people pass them around: rows of letters, and the links of web simulators.
//
// Start at Reader, which takes text line by line. A line is a link (links.go, sites.go
// and steps.go), a row of a field (row.go), or words that may be passed over (titles.go).
// The rows of one field are then read together (paste.go). Text that could mean two
// things is refused with an error. The links are written in export.go.
package notation
