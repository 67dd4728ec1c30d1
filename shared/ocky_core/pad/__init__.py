"""The score pad as plain data, which every face draws. docs/reference/pad.md describes it."""
