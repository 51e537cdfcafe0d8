import os
import shutil

import pytest
from celery import current_app
from hypothesis import HealthCheck, settings

from benchmarks.site import running_site
from game.limits import limiter

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def find_program():
    """A missing program skips the test on a user's machine, and fails it in CI."""

    def find(name):
        if path := shutil.which(name):
            return path
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        return give_up(f"{name} isn't installed")

    return find


@pytest.fixture(scope="session")
def site():
    with running_site() as shared:
        yield shared
        assert shared.list_errors() == []


@pytest.fixture
def own_site():
    with running_site() as private:
        yield private


@pytest.fixture
def inline_tasks(transactional_db):
    """Tasks queued in this process run at once, as each transaction commits."""
    current_app.conf.update(task_always_eager=True, task_eager_propagates=True)
    yield
    current_app.conf.update(task_always_eager=False)


@pytest.fixture
def fresh_limits():
    """Forgets what the rate limits have counted, and gives the function that does so."""
    limiter().storage.reset()
    yield limiter().storage.reset
    limiter().storage.reset()
