"""The rules: pure values and functions, with no clock, no I/O and no sentences."""
