"""Django's settings, by topic. docs/hosting.md lists the environment variables."""

from netwars_site.settings.accounts import *  # noqa: F403
from netwars_site.settings.backends import *  # noqa: F403
from netwars_site.settings.core import *  # noqa: F403
from netwars_site.settings.hosting import *  # noqa: F403
from netwars_site.settings.mail import *  # noqa: F403
