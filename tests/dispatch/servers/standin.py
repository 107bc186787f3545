"""What the LinkC stand-ins share: schemas that are enforced, and refusals inside normal replies."""

import json
from typing import ClassVar

from jsonschema import Draft202012Validator

TENANT, NEIGHBOUR = "tenant_001", "tenant_002"

_TYPES = dict.fromkeys(["limit", "offset", "max_count", "estimated_duration", "min_battery"], "integer")
_TYPES |= dict.fromkeys(["force", "resolved", "is_active"], "boolean")
_TYPES |= dict.fromkeys(["updates", "target_location"], "object") | {"completion_rate": "number", "zone_ids": "array"}


class Refusal(Exception):
    pass


def tool(signature, **schemas):
    """Marks a method as a tool. `*` is required; a string among the schemas lists an enum's values."""

    def mark(method):
        names = [word.rstrip("*") for word in signature.split()]
        given = {n: {"type": "string", "enum": s.split()} if isinstance(s, str) else s for n, s in schemas.items()}
        method.schema = {
            "type": "object",
            "properties": {name: given.get(name, {"type": _TYPES.get(name, "string")}) for name in names},
            "required": [word[:-1] for word in signature.split() if word.endswith("*")],
        }
        return method

    return mark


def find(table, key, what):
    if key not in table:
        raise Refusal("NOT_FOUND", f"{what} {key} not found")
    return table[key]


def having(table, **wanted):
    return [row for row in table.values() if all(value in (None, row.get(key)) for key, value in wanted.items())]


class StandIn:
    name: ClassVar[str]
    flat = False
    gives_codes = True

    @property
    def schemas(self):
        return {name: method.schema for name, method in vars(type(self)).items() if hasattr(method, "schema")}

    def answer(self, name, arguments):
        """The reply's text, and whether it is marked as an error."""
        try:
            schema = find(self.schemas, name, "Tool")
            if problem := next(Draft202012Validator(schema).iter_errors(arguments), None):
                return f"Input validation error: {problem.message}", True
            data = getattr(self, name)(**{key: arguments[key] for key in schema["properties"] if key in arguments})
            reply = {"success": True, **(data if self.flat else {"data": data})}
        except Refusal as refusal:
            code, message = refusal.args
            reply = {"success": False, "error": message, **({"error_code": code} if self.gives_codes else {})}
        return json.dumps(reply, ensure_ascii=False), False
