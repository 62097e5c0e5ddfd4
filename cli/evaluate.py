"""`touchline evaluate`: decides one situation from a JSON file."""

import json
from argparse import Namespace
from typing import Any

from google.protobuf import json_format

from touchline.errors import InputError
from touchline.services.decision.evaluate import evaluate
from touchline.shared.platform.json_form import to_json
from touchline.v1.situation_pb2 import Judgement, Situation

LARGEST_FILE_BYTES = 1_000_000


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key {max(keys, key=keys.count)!r} is given twice")
    return dict(pairs)


def _spelt_out(value: Any, field: Any) -> Any:
    """Lets people write "home" for TEAM_HOME, true for {"answer": "ANSWER_YES"}, and 9 for the track "9"."""
    if isinstance(value, list):
        return [_spelt_out(item, field) for item in value]
    if field.message_type is Judgement.DESCRIPTOR and isinstance(value, bool | str):
        value = {"answer": {True: "yes", False: "no"}.get(value, value), "by_person": True}  # type: ignore[arg-type]
    if field.message_type is not None and isinstance(value, dict):
        return _message(value, field.message_type)
    if field.enum_type is not None and isinstance(value, str):
        prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
        word = value.strip().upper().replace(" ", "_").replace("-", "_").removeprefix(prefix)
        name = prefix + ("UNSPECIFIED" if word == "UNKNOWN" else word)
        if name not in field.enum_type.values_by_name:
            known = ", ".join(item.name.removeprefix(prefix).lower() for item in field.enum_type.values[1:])
            raise ValueError(f"{field.name} is {value!r}, and must be one of {known}")
        return name
    return str(value) if field.type == field.TYPE_STRING and type(value) is int else value


def _message(given: dict[str, Any], descriptor: Any) -> dict[str, Any]:
    spelt = []
    for key, value in given.items():
        field = descriptor.fields_by_name.get(key.lower()) or descriptor.fields_by_camelcase_name.get(key)
        if field is None:
            raise ValueError(f"{descriptor.name} has no field {key!r}; it has {', '.join(descriptor.fields_by_name)}")
        if value is None and field.type == field.TYPE_DOUBLE:
            raise ValueError(f"{field.name} is null, and must be a number")
        spelt.append((field.name, _spelt_out(value, field)))
    # Protobuf would take a missing x for the halfway line.
    if "x_m" in descriptor.fields_by_name and "x_m" not in dict(spelt):
        raise ValueError(f"a {descriptor.name} has no x_m")
    return _object(spelt)


def run(arguments: Namespace) -> None:
    path = arguments.situation
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE_BYTES + 1)
        if len(content) > LARGEST_FILE_BYTES:
            raise ValueError("it is over 1 MB")
        given = json.loads(content, object_pairs_hook=_object)
        if not isinstance(given, dict):
            raise ValueError("it must hold one JSON object")
        # A line of decisions.jsonl carries its own facts.
        given = given["situation"] if isinstance(given.get("situation"), dict) else given
        situation = json_format.ParseDict(_message(given, Situation.DESCRIPTOR), Situation())
        print(to_json(evaluate(situation)))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError, json_format.ParseError, InputError) as error:
        raise InputError(f"{path}: {str(error).rstrip('.')}.") from error
