"""Speed and memory beside the peers: `python -m eval.speed`. docs/speed.md gives the method."""
