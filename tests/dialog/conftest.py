from tests.conversing import agent, clock, redis_server, say  # noqa: F401
