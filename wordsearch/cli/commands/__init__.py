"""One module a command. Each has a `run(options, reporter)` that returns the exit status."""
