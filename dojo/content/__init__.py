"""What the project ships: the manifest, the statements and their stubs."""
