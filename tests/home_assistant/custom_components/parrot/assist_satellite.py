from homeassistant.components.assist_satellite import AssistSatelliteEntity, AssistSatelliteEntityFeature


async def async_setup_platform(hass, config, add_entities, discovery_info=None):
    add_entities([Parrot()])


class Parrot(AssistSatelliteEntity):
    _attr_name = _attr_unique_id = "parrot"
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    async def async_announce(self, announcement):
        self._attr_extra_state_attributes = {"said": announcement.message}

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        pass
