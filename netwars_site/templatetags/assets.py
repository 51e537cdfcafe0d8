"""Loading ES modules without a bundler and without a waterfall of requests."""

import functools
import posixpath
import re
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = template.Library()

_IMPORT = re.compile(r'^(?:import|export)\s+(?:[^;"]*?\sfrom\s+)?"(\.[^"]+)"', re.MULTILINE)


@register.simple_tag
def module(entry: str, *also_needed: str) -> str:
    """A script tag for `entry`, and preload links for all these modules and what they import."""
    paths = list(dict.fromkeys((entry, *also_needed)))
    for path in paths:
        paths += [imported for imported in _list_imports(path) if imported not in paths]
    links = format_html_join(
        "", '<link rel="modulepreload" href="{}">', ((static(path),) for path in paths[1:])
    )
    return format_html('<script type="module" src="{}"></script>{}', static(entry), links)


@functools.cache
def _list_imports(path: str) -> set[str]:
    file = finders.find(path)
    if file is None:
        raise template.TemplateSyntaxError(f"There is no static file {path}.")
    imports = _IMPORT.findall(Path(file).read_text())
    return {posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) for name in imports}
