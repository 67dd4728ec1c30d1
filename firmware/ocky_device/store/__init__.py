"""Games and settings on flash. docs/reference/storage.md gives the format."""
