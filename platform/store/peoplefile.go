package store

import (
	"encoding/json"
	"fmt"

	"rensa/logic"
	"rensa/logic/people"
)

// This file says where in people.json a value cannot be decoded. The decoder tells no place for a value that its type
// refuses, such as an unknown dial, so the entries are then decoded one at a time.

// decodePeople is decodeJSON for any version of the people's file. Its error names the person, the match, the
// evening, the team or the list of seats that is at fault.
func decodePeople(text string, contents jsonFile) error {
	cause := decodeStrictly(text, contents)
	if cause == nil {
		return nil
	}

	err := damaged(text, cause)
	if index, entry := faultyEntry(text, "people", contents, cause); entry != nil {
		return people.InPerson(index, nameIn(entry), err)
	}
	if index, entry := faultyEntry(text, "matches", contents, cause); entry != nil {
		return people.InMatch(index, err)
	}
	if _, entry := faultyEntry(text, "evenings", contents, cause); entry != nil {
		return people.InEvening(err)
	}
	if index, entry := faultyEntry(text, "teams", contents, cause); entry != nil {
		return people.InTeam(index, err)
	}
	if _, entry := faultyEntry(text, "seats", contents, cause); entry != nil {
		return logic.Errorf("in.name", "%s: %w", "seats", err)
	}
	return err
}

// faultyEntry returns the first entry of the list under a key that fails for the given cause, or nil if none does.
// It overwrites the scratch contents.
func faultyEntry(text, key string, scratch jsonFile, cause error) (index int, entry json.RawMessage) {
	var file map[string]json.RawMessage
	var entries []json.RawMessage
	if json.Unmarshal([]byte(text), &file) != nil || json.Unmarshal(file[key], &entries) != nil {
		return 0, nil
	}
	for index, entry := range entries {
		err := decodeStrictly(fmt.Sprintf(`{%q: [%s]}`, key, entry), scratch)
		if err != nil && err.Error() == cause.Error() {
			return index, entry
		}
	}
	return 0, nil
}

// nameIn returns the name in a person's entry, or "" if it has none that can be read.
func nameIn(entry json.RawMessage) string {
	var person struct{ Name string }
	if json.Unmarshal(entry, &person) != nil {
		return ""
	}
	return person.Name
}
