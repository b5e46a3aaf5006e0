"""The Tinkerage's shorthand for scenario notes: text becomes note lines, and note lines text again."""
