"""`uv run python -m tests.benchmarks`: each figure is a ratio to a baseline measured beside it."""
