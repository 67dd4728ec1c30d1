"""What the firmware and the host both need, besides the rules. It runs on MicroPython too."""

VERSION = "0.3.0"
