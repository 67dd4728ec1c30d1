"""The serial link to a PC. docs/reference/protocol.md describes it."""
