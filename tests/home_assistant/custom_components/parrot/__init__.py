"""A voice satellite with no speaker, since the demo has none. It shows what it last said as an attribute."""
