"""/openapi.json, made from the operations that are served and the models that check them."""

import inspect
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from nlu.conversation import Progress
from nlu.serve.operation import Operation

_JSON = "application/json"
_SESSION_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string", "maxLength": 256}}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A request that is sent again with the same key gets the first answer, and acts once.",
    "schema": {"type": "string"},
}

_Schemas = dict[tuple[Any, JsonSchemaMode], dict[str, Any]]


def describe(operations: Sequence[Operation], *, needs_token: bool) -> dict[str, Any]:
    types: list[tuple[Any, JsonSchemaMode]] = [(Progress, "serialization")]
    types += [(each.takes, "validation") for each in operations if each.method == "POST"]
    types += [(kind, "serialization") for each in operations for kind in (each.gives, each.error) if kind]
    schemas, shared = TypeAdapter.json_schemas(
        [(kind, mode, TypeAdapter(kind)) for kind, mode in dict.fromkeys(types)],
        ref_template="#/components/schemas/{model}",
    )
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        security: dict[str, Any] = {"security": [{"token": []}]} if needs_token and operation.takes else {}
        paths.setdefault(operation.path, {})[operation.method.lower()] = _entry(operation, schemas) | security
    return {
        "openapi": "3.1.0",
        "info": {"title": "tingdong", "version": version("tingdong")},
        "paths": paths,
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _entry(operation: Operation, schemas: _Schemas) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    answers = {_JSON: {"schema": schemas[operation.gives, "serialization"]}} if operation.gives else {}
    if operation.media:
        answers[operation.media] = {"schema": {"type": "string"}}
    refusal = {_JSON: {"schema": schemas[operation.error, "serialization"]}}
    entry = {
        "operationId": operation.handler.__name__,
        "summary": summary,
        "description": description,
        "parameters": _parameters(operation),
        "responses": {
            "200": {"description": "The answer.", "content": answers},
            "default": {"description": "An error, with its cause.", "content": refusal},
        },
    }
    if operation.method == "POST":
        entry["requestBody"] = {
            "required": True,
            "content": {_JSON: {"schema": schemas[operation.takes, "validation"]}},
        }
    return entry


def _parameters(operation: Operation) -> list[dict[str, Any]]:
    parameters: list[dict[str, Any]] = [_SESSION_ID] if "{id}" in operation.path else []
    if operation.is_turn:
        parameters.append(_IDEMPOTENCY_KEY)
    if operation.takes and operation.method != "POST":
        fields = operation.takes.model_json_schema()["properties"]
        parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in fields.items()]
    return parameters
