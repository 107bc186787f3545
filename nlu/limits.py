"""How large an input may be."""

from nlu.errors import LimitError

UTTERANCE_CHARACTERS = 1_000
UTTERANCE_COMMANDS = 20
REQUEST_BYTES = 64 * 1024
SITE_NAMES = 100_000
FILE_LEVELS = 50


def check_commands(count: int) -> None:
    if count > UTTERANCE_COMMANDS:
        raise LimitError(f"the utterance holds more than the limit of {UTTERANCE_COMMANDS} commands")
