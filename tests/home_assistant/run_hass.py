"""Runs Home Assistant without the integrations that it loads unasked, some of which reach for the internet."""

import sys

from homeassistant import __main__, bootstrap

bootstrap.DEFAULT_INTEGRATIONS.clear()
bootstrap.CRITICAL_INTEGRATIONS.clear()
bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE.clear()
sys.exit(__main__.main())
