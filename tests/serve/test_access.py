import pytest

from nlu import ConversationAgent, Engine, NluError, Site
from nlu.serve import Gateway
from nlu.serve.throttle import RateLimitError, Throttle
from tests.serve.serving import calling, chat

TOKENS = {"a": "token-a", "b": "token-b"}
ROUTES = [
    ("POST", "/v1/parse"),
    ("POST", "/v1/chat"),
    ("POST", "/v1/chat/completions"),
    ("GET", "/v1/sessions/s/history"),
    ("DELETE", "/v1/sessions/s"),
    ("GET", "/v1/sessions/s/events"),
    ("POST", "/v1/sessions/s/events"),
    ("POST", "/v1/sessions/s/feedback"),
    ("GET", "/v1/site"),
]


def bearer(token):
    return {"Authorization": f"Bearer {token}".encode()}


@pytest.fixture
async def guarded():
    async with calling(Gateway(ConversationAgent(), tokens=TOKENS)) as client:
        yield client


async def test_every_tenant_s_route_needs_its_own_token(guarded):
    for method, path in ROUTES:
        for headers in ({}, bearer("token-"), bearer("令牌"), {"Authorization": "Basic token-a"}):
            assert (await guarded.request(method, path, json={}, headers=headers)).status_code == 401
        assert (
            await guarded.request(method, f"{path}?tenant_id=b", json={}, headers=bearer("token-a"))
        ).status_code == 403
        if method == "POST":
            assert (await guarded.post(path, json={"tenant_id": "b"}, headers=bearer("token-a"))).status_code == 403


async def test_the_token_decides_the_tenant(guarded):
    await chat(guarded, "所有机器人回去充电", headers=bearer("token-a"))
    assert (await guarded.get("/v1/sessions/s/history", headers=bearer("token-b"))).json() == []
    assert (await guarded.delete("/v1/sessions/s", headers=bearer("token-b"))).json() == {"cleared": False}
    assert (await chat(guarded, "确认", headers=bearer("token-b"))).json()["actions_taken"] == []
    assert (await chat(guarded, "确认", headers=bearer("token-a"))).json()["decision"] == "act"


async def test_what_is_no_tenant_s_needs_no_token_under_any_host(guarded):
    for path in ("/", "/healthz", "/metrics", "/openapi.json"):
        assert (await guarded.get(path, headers={"Host": "nlu.example"})).status_code == 200


@pytest.mark.parametrize("tokens", [{"a": " "}, {"a": "same", "b": "same"}])
def test_tokens_must_tell_tenants_apart(tokens):
    with pytest.raises(NluError, match="of its own"):
        Gateway(ConversationAgent(), tokens=tokens)


async def test_without_tokens_no_foreign_page_gets_in():
    foreign = [
        {"Origin": "https://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:3000"},
        {"Host": "evil.example", "Origin": "http://evil.example"},
        {"Host": "localhost.evil.example"},
        {"Host": "[::1"},
    ]
    own = [{"Origin": "http://localhost"}, {"Host": "[::1]:8000", "Origin": "http://[::1]:8000"}, {"Host": "nlu.lan"}]
    async with calling(Gateway(ConversationAgent(), hosts=["nlu.lan"])) as client:
        assert [(await chat(client, "打开台灯", headers=each)).status_code for each in foreign] == [403] * len(foreign)
        assert (await client.get("/v1/sessions/s/history")).json() == []
        assert [(await chat(client, "打开台灯", headers=each)).status_code for each in own] == [200] * len(own)


async def test_with_several_sites_the_tenant_must_be_named():
    sites = [Site.from_dict({"tenant_id": name, "devices": [{"id": "light.a", "name": "台灯"}]}) for name in "ab"]
    async with calling(Gateway(ConversationAgent(Engine(sites)))) as client:
        assert [(await chat(client, "开台灯", tenant_id=each)).status_code for each in ("a", "c", None)] == [
            200,
            404,
            404,
        ]
        assert len((await client.get("/v1/sessions/s/history")).json()) == 2


async def test_the_rate_limit_is_each_tenant_s_and_lets_stops_through():
    async with calling(Gateway(ConversationAgent(), rate_limit=1e-6)) as client:
        await chat(client, "查看1号机器人状态", tenant_id="a")
        refused = await chat(client, "让它去充电", tenant_id="a")
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert (await client.post("/v1/parse", json={"text": "你好", "tenant_id": "a"})).status_code == 429
        assert (await chat(client, "让1号别停", tenant_id="a")).status_code == 429
        assert (await chat(client, "你好", tenant_id="b")).status_code == 200
        for stop in ("让它停下", "所有机器人紧急停止"):
            assert (await chat(client, stop, tenant_id="a")).json()["decision"] == "act"
        asked = [
            (await chat(client, each, "new", tenant_id="a")).json()["decision"] for each in ("让机器人停下", "2号")
        ]
        assert asked == ["ask", "act"]


def test_the_allowance_comes_back_with_time(clock):
    throttle = Throttle(2, clock)

    def admitted():
        for count in range(100):
            try:
                throttle.admit("a")
            except RateLimitError:
                return count
        return None

    assert admitted() == 10
    clock.move(1)
    assert admitted() == 2
    clock.move(3600)
    assert admitted() == 10
