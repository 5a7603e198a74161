package logic_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

// This file holds the project's rule that one statement does one thing, as far as a program can see it.

// crowding says what is wrong with a statement or an expression, or returns "".
// Tests may be denser than the game's own source, but not in their headers.
func crowding(node ast.Node, inTest bool) string {
	switch node := node.(type) {
	case *ast.IfStmt:
		return headerCrowding(node.Init, []ast.Expr{node.Cond})
	case *ast.SwitchStmt:
		return headerCrowding(node.Init, switchConditions(node))
	case *ast.ForStmt:
		if isCall(node.Init) || isCall(node.Post) {
			return "the header hides a call"
		}
	case *ast.IndexExpr:
		if _, literal := node.X.(*ast.CompositeLit); literal && !inTest {
			return "a literal is indexed, where an if or a named table would say what is meant"
		}
	case *ast.AssignStmt:
		if len(node.Rhs) > 2 && !inTest {
			return "one statement makes three or more assignments"
		}
	}
	return ""
}

// headerCrowding allows the header of an if or a switch only to declare what its conditions use.
func headerCrowding(init ast.Stmt, conditions []ast.Expr) string {
	if init == nil {
		return ""
	}
	declaration, isAssignment := init.(*ast.AssignStmt)
	if !isAssignment || declaration.Tok != token.DEFINE {
		return "the header hides a call or an assignment"
	}
	for _, declared := range declaration.Lhs {
		if name, isName := declared.(*ast.Ident); isName && mentions(conditions, name.Name) {
			return ""
		}
	}
	return "the header declares nothing that its condition uses"
}

func switchConditions(statement *ast.SwitchStmt) (conditions []ast.Expr) {
	if statement.Tag != nil {
		conditions = append(conditions, statement.Tag)
	}
	for _, clause := range statement.Body.List {
		if clause, isCase := clause.(*ast.CaseClause); isCase {
			conditions = append(conditions, clause.List...)
		}
	}
	return conditions
}

func isCall(statement ast.Stmt) bool {
	_, isExpression := statement.(*ast.ExprStmt)
	return isExpression
}

func mentions(expressions []ast.Expr, name string) bool {
	for _, expression := range expressions {
		for node := range ast.Preorder(expression) {
			if identifier, isName := node.(*ast.Ident); isName && identifier.Name == name {
				return true
			}
		}
	}
	return false
}

// crowdedPlaces lists what is wrong with one file, each with its line.
func crowdedPlaces(positions *token.FileSet, file *ast.File) (places []string) {
	inTest := strings.HasSuffix(positions.Position(file.Pos()).Filename, "_test.go")
	for node := range ast.Preorder(file) {
		if fault := crowding(node, inTest); fault != "" {
			places = append(places, fmt.Sprintf("%s: %s", positions.Position(node.Pos()), fault))
		}
	}
	return places
}

func TestOneStatementDoesOneThing(t *testing.T) {
	for _, name := range goFiles(t) {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "../"+name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		if ast.IsGenerated(file) {
			continue
		}
		for _, place := range crowdedPlaces(positions, file) {
			t.Error(place)
		}
	}
}

func TestCrowdedStatementsAreCaught(t *testing.T) {
	plain := []string{"if err := f(); err != nil {}", "a, b = b, a", "for i := 0; i < n; i++ {}"}
	crowded := []string{
		"if f(); ok {}", "if a = f(); a {}", "if a := f(); ok {}", "switch n++; {}",
		"for f(); ok; {}", "a = [...]int{b, c}[i]", "a, b, c = x, y, z",
	}
	for _, statement := range slices.Concat(plain, crowded) {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "example.go", "package p; func _() {"+statement+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		if places := crowdedPlaces(positions, file); (places != nil) != slices.Contains(crowded, statement) {
			t.Errorf("%s gives %q", statement, places)
		}
	}
}
