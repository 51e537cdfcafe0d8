"""Where the site's files are, and which mode it runs in."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

BASE_DIR = Path(__file__).resolve().parents[2]
DATA_DIR = (
    Path(env("NETWARS_DATA_DIR", default="") or platformdirs.user_data_dir("netwars"))
    .expanduser()
    .absolute()
)
KEY_FILE = DATA_DIR / "secret-key"

DATABASE_URL = env("DATABASE_URL", default="")
REDIS_URL = env("REDIS_URL", default="")
IS_FULL_MODE = bool(DATABASE_URL)
if bool(REDIS_URL) != IS_FULL_MODE:
    raise ImproperlyConfigured(
        "Full mode needs both DATABASE_URL and REDIS_URL. Set both, or neither for embedded mode."
    )


def load_secret_key() -> str:
    """Make the data folder and its key if they are new, and check that the folder is writable."""
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=DATA_DIR) as draft:
            if not KEY_FILE.exists():
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                # Linking never replaces, so processes that start together agree on one key.
                with contextlib.suppress(FileExistsError):
                    os.link(draft.name, KEY_FILE)
        return KEY_FILE.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't write to {DATA_DIR} ({error.strerror}). "
            "Set NETWARS_DATA_DIR to a folder that you can write to."
        ) from None
