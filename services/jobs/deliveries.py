"""The job that posts a match's revisions to its webhook."""

import json
import time
from dataclasses import dataclass

from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.platform import webhooks
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.json_form import to_json
from touchline.shared.platform.state import keys
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.workers.jobs import Job

LONGEST_PAUSE_S = 600
_DELIVERED = f"""#!lua flags=allow-oom
if redis.call('HGET', KEYS[1], 'cursor') == ARGV[2] then redis.call('SREM', '{keys.UNDELIVERED}', ARGV[1]) end
"""


@dataclass(frozen=True)
class Deliveries:
    matches: Matches
    hosts: AllowedHosts

    def deliver(self, job: Job) -> None:
        """After a refusal it pauses for half as long as the revision has been waiting."""
        history, client = self.matches.history(job.order.match_id), self.matches.ledger.client
        match, mark = history.record.match, self.matches.store.of(job.order.match_id) / "delivered.json"
        first = json.loads(mark.read() or "{}").get("cursor", 0)
        for cursor, decision in enumerate(history.revisions[first:], first + 1):
            job.progress()
            about = {"match_id": match.id, "external_id": match.external_id, "labels": dict(match.labels)}
            body = json.dumps(about | {"cursor": cursor, "decision": json.loads(to_json(decision))}).encode()
            if not webhooks.post(history.record.webhook, self.hosts, f"{match.id}_{cursor}", body):
                job.running.metrics.retries.inc()
                job.pause(min(1 + (time.time() - history.record.changed_s) / 2, LONGEST_PAUSE_S))
                return
            mark.write(json.dumps({"format_version": FORMAT_VERSION, "cursor": cursor}).encode())
        client.eval(_DELIVERED, 1, keys.key_of(match.id), match.id, str(len(history.revisions)))
