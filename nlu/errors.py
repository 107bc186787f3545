"""Errors that a caller can cause."""


class NluError(Exception):
    """The base of every error that a call, a file or a setting can cause. Its message names the cause."""


class FileError(NluError):
    """A site, pack, config or case file cannot be used. The message says where, and what to do."""


class InputError(NluError):
    """A request cannot be taken as it is."""


class LimitError(InputError):
    """An input is past one of the limits in `nlu.limits`."""


class UnknownTenantError(InputError):
    """No site serves the tenant."""


class MissingExtraError(NluError):
    """An optional feature is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(f'{feature} needs the "{extra}" extra: run pip install ".[{extra}]" in a clone of tingdong')
