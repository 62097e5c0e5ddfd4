"""The JSON form of the API's messages: one line, with the proto's own field names."""

import json

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message


def to_json(message: Message) -> str:
    """The same message always gives the same text, although a map's entries come in any order."""
    fields = MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
    if names := fields.get("situation", {}).get("names"):
        names["players"] = dict(sorted(names["players"].items()))
    return json.dumps(fields)
