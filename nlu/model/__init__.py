"""The model tier at run time: plain weights, read and applied with the standard library alone."""

from nlu.model.model import UNKNOWN, Model

__all__ = ["UNKNOWN", "Model"]
