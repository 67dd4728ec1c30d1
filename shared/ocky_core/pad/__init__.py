"""The score pad as plain data, which every face draws. docs/pad.md describes it."""
