"""Static files are compressed once for each release, and served under an address named by it."""

import hashlib
import os
import re
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
lazy from django.contrib.staticfiles.finders import get_finders
lazy from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
lazy from servestatic import ServeStaticASGI
lazy from servestatic.compress import Compressor

# These packages bring static files of their own.
_PACKAGES = ("django", "django-htmx")
# Comments and indents are a third of a first load. These are the forms that biome writes them in.
_UNREAD = re.compile(r"/\*[* ].*?\*/|^ *//[^\n]*|(?<=[;,{]) //[^\n]*|^ +", re.DOTALL | re.MULTILINE)


def digest_folder(folder: Path) -> str:
    digest = hashlib.sha256(" ".join(map(version, _PACKAGES)).encode())
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def serve_static_files(application: Any) -> Any:
    """Wrap an ASGI application. In debug mode files are served as they are on disk."""
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    root = Path(settings.STATIC_ROOT)
    if not root.exists():
        _collect(root)
    return ServeStaticASGI(
        application, root, prefix=settings.STATIC_URL, immutable_file_test=lambda *_: True
    )


def _collect(root: Path) -> None:
    root.parent.mkdir(exist_ok=True)
    compressor = Compressor(use_brotli=False, quiet=True)
    with tempfile.TemporaryDirectory(dir=root.parent.parent) as scratch:
        draft = Path(scratch) / root.name
        for finder in get_finders():
            for name, storage in finder.list([]):
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(storage.path(name), draft / name)
                if Path(storage.location) in settings.STATICFILES_DIRS:
                    _strip_comments(draft / name)
                if compressor.should_compress(name):
                    compressor.compress(os.fspath(draft / name))
        try:
            draft.rename(root)
        except OSError:
            # Another process that started at the same time may have got there first.
            if not root.exists():
                raise
    for release in set(root.parent.iterdir()) - {root}:
        shutil.rmtree(release, ignore_errors=True)


def _strip_comments(file: Path) -> None:
    """Lines keep their numbers, so that an error's place is still true of the source."""
    if file.suffix in (".js", ".css"):
        text = _UNREAD.sub(lambda found: "\n" * found[0].count("\n"), file.read_text("utf-8"))
        file.write_text(text, "utf-8")
