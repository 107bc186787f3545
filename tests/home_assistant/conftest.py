import os

import pytest

from tests.home_assistant.instance import Instance

# These need a gigabyte installed, so only run.sh runs them.
collect_ignore_glob = [] if os.environ.get("WITH_HOME_ASSISTANT") else ["test_*.py"]


@pytest.fixture(scope="session")
def home_assistant(tmp_path_factory):
    """One instance for all tests, so each sets up the states that it needs."""
    instance = Instance(tmp_path_factory.mktemp("home-assistant"))
    try:
        instance.start()
        yield instance
    finally:
        instance.stop()
