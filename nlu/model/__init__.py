"""The model tier at run time: plain weights, with no pickle, numpy or scikit-learn."""

from nlu.model.classifier import UNKNOWN
from nlu.model.model import Model

__all__ = ["UNKNOWN", "Model"]
