"""The maintainers' commands behind `make audit`, `mutants`, `bench` and `stubs`."""
