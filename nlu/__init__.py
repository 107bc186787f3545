"""tingdong (听懂): understands Chinese commands for cleaning-robot fleets and smart homes."""
