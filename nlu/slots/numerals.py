"""Numerals in Chinese, Arabic or both: 两千七, 1千零20, 负六点六."""

from collections.abc import Mapping
from typing import Any

_MYRIAD = 10_000


class Numerals:
    def __init__(self, tables: Mapping[str, Mapping[str, Any]]) -> None:
        self._units: Mapping[str, int] = tables["units"]
        self._to_arabic = str.maketrans({word: str(arabic) for word, arabic in tables["digits"].items()})

    def read(self, numeral: str) -> int | float:
        """The value of a text that the pack's number pattern matches."""
        if numeral.isdecimal():
            return int(numeral)
        plain = numeral.translate(self._to_arabic).replace(",", "")
        sign, plain = (-1, plain[1:]) if plain[0] == "-" else (1, plain)
        whole, point, rest = plain.partition(".")
        if not point:
            return sign * self._whole(whole)
        decimals = rest.rstrip("".join(self._units))
        scale = self._whole("1" + rest[len(decimals) :])  # 2.3万
        return tidy(sign * float(f"{self._whole(whole)}.{decimals}") * scale)

    def _whole(self, plain: str) -> int:
        total = section = last_unit = 0
        digits = ""
        for character in plain:
            if (unit := self._units.get(character)) is None:
                digits += character
                continue
            if unit >= _MYRIAD:
                section += int(digits or 0)
                total = (total + section or 1) * unit if total < unit else total + section * unit
                section = 0
            else:
                section += (int(digits or 0) or 1) * unit
            digits, last_unit = "", unit
        # one bare digit counts in the next unit down: 两千七 is 2700, while 两千零七 has two
        scale = last_unit // 10 if len(digits) == 1 and last_unit else 1
        return total + section + int(digits or 0) * scale


def tidy(number: float) -> int | float:
    """26, not 26.0."""
    number = round(number, 6)
    return int(number) if number == int(number) else number
