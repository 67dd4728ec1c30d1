"""Visiting every screen of the device, and checking how each is laid out."""
