"""The site's settings, kept away from the user's own data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["NETWARS_DATA_DIR"] = tempfile.mkdtemp(prefix="netwars-tests-")
os.environ["NETWARS_NEW_GAME_LIMIT"] = "10000/minute"
atexit.register(shutil.rmtree, os.environ["NETWARS_DATA_DIR"], ignore_errors=True)

from netwars_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
