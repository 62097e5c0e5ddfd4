"""Finds a page of the matches that fit a filter."""

import json
import re
from typing import Any

from touchline.services.api.backend import Backend, page_size
from touchline.shared.platform.checks import require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.ledger import facet
from touchline.v1 import api_pb2 as api

PAGE = 100
_FIND = f"""#!lua flags=no-writes
local ask, found, offset = cjson.decode(ARGV[1]), {{}}, 0
local function fits(facets)
  for _, options in ipairs(ask.facets) do
    local any = false
    for _, option in ipairs(options) do any = any or facets:find(option, 1, true) end
    if not any then return false end
  end
  return ask.text == '' or facets:find(ask.text, facets:find('\\t', 1, true), true)
end
while true do
  local ids = redis.call('ZREVRANGEBYSCORE', '{keys.MATCHES}', ask.before, ask.after, 'LIMIT', offset, 1000)
  if #ids == 0 then return found end
  for i, facets in ipairs(redis.call('HMGET', '{keys.FACETS}', unpack(ids))) do
    if fits(facets) then found[#found + 1] = ids[i] end
    if #found == ask.most then return found end
  end
  offset = offset + #ids
end
"""


def page(backend: Backend, request: api.ListMatchesRequest) -> api.ListMatchesResponse:
    size, group = page_size(request.page_size, PAGE), CALLER.get().group
    require(re.fullmatch(r"(\d{1,12}\.\d{1,20})?", request.page_token), "page_token", "is not from this list")
    facets = [[facet("label", *label)] for label in request.labels.items()]
    facets += [
        [facet(name, value)] for name, value in (("group", group), ("external_id", request.external_id)) if value
    ]
    if request.states:
        facets.append([facet("state", state) for state in request.states])
    before_s = request.created_before.ToMicroseconds() / 1e6 if request.HasField("created_before") else float("inf")
    asked = {
        "facets": facets,
        "text": " ".join(request.text.casefold().split()),
        "before": f"({min(before_s, float(request.page_token or 'inf'))}",
        "after": str(request.created_after.ToMicroseconds() / 1e6),
        "most": size + 1,
    }
    ids: Any = backend.ledger.client.eval(_FIND, 0, json.dumps(asked))
    records = filter(None, (backend.ledger.record(match_id.decode()) for match_id in ids[:size]))
    found = api.ListMatchesResponse(matches=map(backend.shown, records))
    if len(ids) > size and found.matches:
        found.next_page_token = repr(found.matches[-1].create_time.ToMicroseconds() / 1e6)
    return found
