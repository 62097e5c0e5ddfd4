"""The JSON form of the API's messages: one line, with the proto's own field names."""

import json

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message


def to_json(message: Message) -> str:
    return json.dumps(
        MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
    )
