"""The page in headless Chromium."""

import re
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect
from starlette.applications import Starlette
from starlette.routing import Mount

from nlu import ConversationAgent, Engine, Site
from nlu.serve import Gateway
from tests.serve.serving import listening

pytestmark = pytest.mark.asyncio(loop_scope="module")

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
MARKUP = ["<script>", "<img src=x onerror=alert(1)>"]
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def chromium(program):
    return program("chromium", "chromium-browser", "google-chrome")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser(chromium):
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@asynccontextmanager
async def opened(browser, app, path="/", **options):
    """The page, which must raise no error and load nothing from elsewhere."""
    async with listening(app) as url, await browser.new_context(**{"locale": "zh-CN"} | options) as context:
        page, faults = await context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url))
        await page.goto(url + path)
        yield page
        assert not faults


async def say(page, text):
    await page.fill("#text", text)
    await page.press("#text", "Enter")
    await expect(page.locator(".waiting")).to_have_count(0)


async def test_a_conversation_with_everything_shown(browser, clock):
    gateway = Gateway(ConversationAgent(clock=clock))
    async with opened(browser, gateway) as page:
        await expect(page.locator("#simulated")).to_have_text("模拟")
        await say(page, "😀把台灯调到百分之六十")
        await expect(page.locator("mark")).to_have_text(["台灯", "百分之六十"])
        await expect(page.locator("dd")).to_have_text(["执行", "规则", re.compile(r"\d\.\d\d"), re.compile(r"\d+ ms")])
        await expect(page.locator(".frame")).to_contain_text("brightness 60")
        await expect(page.locator("summary", has_text="HassLightSet")).to_be_visible()
        await expect(page.locator(".card.changed", has_text="台灯")).to_contain_text("60%")

        await page.get_by_label("没帮助").click()
        await expect(page.get_by_label("没帮助")).to_have_attribute("aria-pressed", "true")
        assert b'nlu_feedback_total{helpful="false"} 1' in gateway.service.metrics.report()

        await say(page, "本周的完成率")
        await expect(page.locator(".chart .day")).to_have_count(3)  # the clock says Wednesday
        await say(page, "所有机器人回去充电")
        await page.locator("#suggestions").get_by_text("确认").click()
        await expect(page.locator("summary", has_text="return_to_dock").first).to_be_visible()

        await say(page, "五分钟后提醒我喝水")
        clock.move(300)
        await expect(page.locator(".notice")).to_contain_text("喝水")

        await page.click("#language")
        await expect(page.locator("#composer button")).to_have_text("Send")
        await expect(page.locator("dt").first).to_have_text("Decision")


async def test_names_stay_text(browser):
    devices = [{"id": f"light.n{n}", "name": name, "area": name + "房"} for n, name in enumerate(MARKUP)]
    site = Site.from_dict({"areas": [{"name": device["area"]} for device in devices], "devices": devices})
    async with opened(browser, Gateway(ConversationAgent(Engine(site)))) as page:
        await expect(page.locator(".card b")).to_have_text(MARKUP)
        await say(page, "打开<script>")
        await expect(page.locator(".message.assistant")).to_contain_text("<script>")
        await expect(page.locator(".card.on b")).to_have_text("<script>")
        await say(page, MARKUP[1])
        await expect(page.locator(".utterance")).to_have_text(MARKUP[1])
        assert [await page.locator(tag).count() for tag in ("script", "img")] == [1, 0]


async def test_on_a_phone_with_a_token_under_a_prefix(browser):
    async with Gateway(ConversationAgent(), tokens={"home": "secret"}) as gateway:
        app = Starlette(routes=[Mount("/nlu", gateway)])
        async with opened(browser, app, "/nlu", viewport=PHONE, locale="en-US") as page:
            await expect(page.locator("#settings-reason")).to_contain_text("token")
            await page.fill("#token", "secret")
            await page.get_by_text("Connect").click()
            await page.select_option("#area", "书房")
            await say(page, "开灯")
            await expect(page.locator("#composer")).to_be_in_viewport(ratio=1)
            for tab, shown in (("reading", ".frame"), ("site", ".card.changed")):
                await page.click(f"nav [data-tab={tab}]")
                await expect(page.locator(shown)).to_be_in_viewport()
                assert await page.evaluate("() => document.documentElement.scrollWidth") == PHONE["width"]
            await expect(page.locator(".card.changed b")).to_have_text("台灯")
