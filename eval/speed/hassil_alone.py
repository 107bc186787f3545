"""hassil in a process of its own: `python -m eval.speed.hassil_alone SITE.json [TEXT]`, or JSON lines as its input."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any


def _load(path: Path) -> Any:
    # The peer names these in annotations only. Importing them would charge hassil for pydantic.
    sys.modules["nlu.site"] = SimpleNamespace(Area=object, Device=object, Floor=object, Site=object)  # type: ignore[assignment]
    from eval.peers.hassil import Hassil

    site = json.loads(path.read_bytes())
    areas = [SimpleNamespace(**area, aliases=(), floor=None) for area in site["areas"]]
    devices = [
        SimpleNamespace(**device, aliases=(), domain=device["id"].partition(".")[0], device_class=None, state={})
        for device in site["devices"]
    ]
    return Hassil([SimpleNamespace(tenant_id=None, floors=(), areas=areas, devices=devices)])  # type: ignore[list-item]


if __name__ == "__main__":
    peer = _load(Path(sys.argv[1]))
    for text in sys.argv[2:] or (json.loads(line)["text"] for line in sys.stdin):
        print(json.dumps(peer.parse(text).to_dict()), flush=True)
