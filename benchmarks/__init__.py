"""Timings. Run each as `uv run python -m benchmarks.NAME`."""
