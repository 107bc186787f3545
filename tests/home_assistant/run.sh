#!/bin/sh
# Runs this folder's tests against a real Home Assistant, in a network namespace that has only loopback (Linux).
# Arguments go to pytest.
set -eu
cd "$(dirname "$0")/../.."
tests/home_assistant/install.sh
export WITH_HOME_ASSISTANT=1
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec .venv/bin/python -m pytest tests/home_assistant "$@"' sh "$@"
