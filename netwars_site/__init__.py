"""Settings, addresses, processes and the `netwars` command."""
