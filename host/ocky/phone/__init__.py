"""The phone app: its pages, and MicroPython with the rules and the firmware, as static files."""
