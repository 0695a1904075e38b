"""The real bot as a process, and loopback servers for it to talk to. Tests and benchmarks share them."""
