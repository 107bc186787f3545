"""A home with one of everything, and ways to send it frames."""

from datetime import datetime

from nlu import Site
from nlu.result import Frame

NOW = datetime.fromisoformat("2026-03-11T10:00:00+08:00")


def device(entity_id, name, area=None, **state):
    return {"id": entity_id, "name": name, "area": area, "state": state}


HOME = Site.from_dict(
    {
        "floors": [{"name": "一楼"}],
        "areas": [{"name": "客厅", "aliases": ["大厅"], "floor": "一楼"}, {"name": "卧室"}],
        "devices": [
            device("light.main", "吸顶灯", "客厅", state="on", brightness=50),
            device("light.bed", "吸顶灯", "卧室", state="off", brightness=70),
            device("light.gone", "壁灯", "卧室", state="unavailable"),
            device("switch.kettle", "水壶", "客厅"),
            device("cover.curtain", "窗帘", "客厅", state="open", current_position=60),
            device("valve.gas", "燃气阀"),
            device("lock.door", "门锁"),
            device("lock.stuck", "后门", state="jammed"),
            device("climate.main", "空调", "客厅", state="heat", temperature=24, current_temperature=21),
            device("climate.bed", "空调", "卧室", temperature=34.5),
            device("water_heater.tank", "热水器", state="on"),
            device("fan.desk", "风扇", state="on", percentage=40),
            device("humidifier.bed", "加湿器", "卧室"),
            device("media_player.tv", "电视", "客厅", state="playing", volume_level=0.3),
            device("media_player.radio", "音箱", state="paused", volume_level=1),
            device("media_player.old", "旧电视"),
            device("vacuum.down", "小白", "客厅"),
            device("vacuum.up", "小黑", state="cleaning"),
            device("lawn_mower.lawn", "割草机"),
            device("scene.movie", "观影模式"),
            device("sensor.damp", "湿度", "客厅", state="46", unit_of_measurement="%"),
            device("todo.shopping_list", "购物清单", items=["牛奶"]),
            device("weather.home", "天气", state="rainy", temperature=12.5),
        ],
    }
)


async def run(dispatcher, intent, *targets, calls=None, tenant="t", now=NOW, **slots):
    return await dispatcher.run(Frame(intent, slots, list(targets)), tenant, now, calls=calls)


async def effect_of(dispatcher, intent, *targets, **slots):
    [effect] = (await run(dispatcher, intent, *targets, **slots)).effects
    return effect


def changes(calls):
    """The calls that were not reads."""
    reads = ("GetLiveContext", "subscribe_entities", "search_media", "get_items")
    return [call for call in calls if not call.tool.endswith(reads)]
