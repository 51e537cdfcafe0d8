"""The real start script and Caddyfile, in front of two web processes, a worker and beat."""

import contextlib
import json
import os
import ssl
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import unquote

import pytest
import requests
from oidc_provider_mock import run_server_in_thread
from websockets.sync.client import connect

from benchmarks.client import Visitor
from benchmarks.servers import free_port
from benchmarks.site import running_site

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@contextlib.contextmanager
def running_caddy(program, folder, public_url, site):
    variables = {
        "HOME": str(folder),
        "NETWARS_SITE_URL": public_url,
        "NETWARS_WEB_PROCESSES": " ".join(site.urls),
        "NETWARS_CADDY_OPTIONS": "default_bind 127.0.0.1\nskip_install_trust\n"
        "auto_https disable_redirects",
    }
    authority = folder / ".local/share/caddy/pki/authorities/local/root.crt"
    command = [program, "run", "--config", ROOT / "deploy/Caddyfile"]
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as caddy:
        try:
            for _ in range(300):
                with contextlib.suppress(OSError):
                    if requests.get(f"{public_url}/health/", verify=authority, timeout=9).ok:
                        break
                time.sleep(0.1)
            yield str(authority)
        finally:
            caddy.kill()


def test_the_site_runs_behind_caddy_over_https(servers, find_program, tmp_path):
    caddy, public_url = find_program("caddy"), f"https://localhost:{free_port()}"
    with contextlib.ExitStack() as stack:
        issuer = f"http://localhost:{stack.enter_context(run_server_in_thread()).server_port}"
        site = running_site(
            ROOT / "deploy/start",
            webs=2,
            NETWARS_INSTALL_DIR=str(tmp_path / "state"),
            XDG_CACHE_HOME=os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
            NETWARS_SITE_URL=public_url,
            NETWARS_TRUSTED_PROXIES="127.0.0.1",
            NETWARS_OIDC_ISSUER=issuer,
            NETWARS_OIDC_CLIENT_ID="netwars",
            NETWARS_OIDC_CLIENT_SECRET="secret",
            **servers[1],
        )
        site = stack.enter_context(site)
        authority = stack.enter_context(running_caddy(caddy, tmp_path, public_url, site))
        visitor = Visitor(public_url)
        visitor.http.trust_env, visitor.http.verify = False, authority
        visitor.http.headers["Origin"] = public_url
        assert set(visitor.get("/health/").json().values()) == {"up"}
        assert "max-age" in visitor.get("/").headers["Strict-Transport-Security"]

        opening = visitor.post("/play/classic/grid/4711/").json()
        assert all(cookie.secure for cookie in visitor.http.cookies)
        assert end_a_turn(visitor, opening, authority) == [0, 1, 2, 3, 4]
        site.kill("web1")
        assert all(visitor.get(opening["url"]).ok for _ in range(4))

        consent = visitor.post("/accounts/oidc/sso/login/")
        assert f"redirect_uri={public_url}/accounts/" in unquote(consent.url)
        back = visitor.http.post(consent.url, {"sub": "someone"}, timeout=30)
        assert back.url == f"{public_url}/accounts/name/"

        check = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
        subprocess.run(check, env=site.environment, check=True)
        # Until the first heartbeat, /health/ rightly says that the workers are down.
        assert [line for line in site.list_errors() if "/health/" not in line] == []


def end_a_turn(visitor, opening, authority):
    with connect(
        visitor.site_url.replace("https", "wss") + opening["socket"],
        ssl=ssl.create_default_context(cafile=authority),
        origin=visitor.site_url,
        additional_headers={"Cookie": f"sessionid={visitor.http.cookies['sessionid']}"},
    ) as socket:
        socket.send(json.dumps({"type": "move", "after": 0, "action": "end"}))
        return [move["seat"] for _ in range(2) for move in json.loads(socket.recv(30))["moves"]]
