"""The phone's Python, which runs on MicroPython in the browser. pages/engine.js calls it.

It is the firmware's `App` and `Store` on a board of the browser's making. Each part answers the
pages with plain data, so that they hold no rule and no sum.
"""
