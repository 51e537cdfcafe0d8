#!/usr/bin/env python
"""Django's management commands. `netwars` runs the site itself."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "netwars_site.settings")
    execute_from_command_line()
