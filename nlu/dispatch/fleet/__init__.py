"""The fleet's adapter: one for every brand and platform, whose differences are in the bindings."""

from nlu.dispatch.fleet.adapter import FleetAdapter

__all__ = ["FleetAdapter"]
