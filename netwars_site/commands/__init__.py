"""The subcommands of `netwars`: each module defines a click `command`."""
