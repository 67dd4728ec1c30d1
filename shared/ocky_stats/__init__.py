"""Statistics over many games, for the PC and the phone alike. The board has no use for them.

This runs on MicroPython too, where a sort is not stable and a dict keeps no order.
"""
