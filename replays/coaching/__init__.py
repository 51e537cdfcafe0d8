"""Reviews, retries and duplicate challenges; see docs/assists.md."""
