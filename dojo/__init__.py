"""The trainer behind the `kata` command. docs/architecture.md is its map."""
