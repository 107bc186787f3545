#!/bin/sh
# Installs a throw-away Home Assistant (about 1 GB) into build/home-assistant, once.
# It needs Python 3.14: name one with HASS_PYTHON, or have micromamba on PATH to fetch it.
set -eu
version=2026.12.2
root=$(cd "$(dirname "$0")/../.." && pwd)
uv=${UV:-$root/.venv/bin/uv}
mkdir -p "$root/build/home-assistant"
cd "$root/build/home-assistant"
[ -e "installed-$version" ] && exit 0

if [ -z "${HASS_PYTHON:-}" ]; then
    [ -x python/bin/python ] || micromamba create -q -y -p "$PWD/python" -c conda-forge python=3.14
    HASS_PYTHON=$PWD/python/bin/python
fi
"$uv" venv -q --clear --python "$HASS_PYTHON" venv
"$uv" pip install -q -p venv "homeassistant==$version"
# What its conversation, MCP and Wyoming integrations would otherwise install at first start.
"$uv" pip install -q -p venv -c venv/lib/python3.14/site-packages/homeassistant/package_constraints.txt \
    hassil home-assistant-intents gazetteer-matcher mcp==2.3.0 aiohttp_sse wyoming==1.11.0 aiohasupervisor \
    pymicro-vad pyspeex-noise mutagen ha-ffmpeg PyTurboJPEG av numpy ical
touch "installed-$version"
