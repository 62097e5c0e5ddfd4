"""The API service: the only one that clients call. It keeps the record, and passes on what other services answer."""

from grpc_health.v1 import health
from grpc_reflection.v1alpha import reflection

from touchline.services.api.backend import Backend
from touchline.services.api.inputs import Inputs
from touchline.services.api.matches import MatchServicer
from touchline.services.api.pictures import OffsideServicer, PeerAnswers, PictureServicer
from touchline.services.api.restoring import keep_restored
from touchline.services.api.review import ReviewServicer
from touchline.services.api.venues import VenueServicer
from touchline.services.api.watching import Watches
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.serving.answers import Chained
from touchline.shared.platform.serving.metrics import Backlogs
from touchline.shared.platform.serving.service import Service, Work
from touchline.v1 import (
    api_pb2,
    api_pb2_grpc,
    decision_pb2,
    pictures_pb2,
    review_pb2,
    review_pb2_grpc,
    venue_pb2,
    venue_pb2_grpc,
)
from touchline.v1.pictures_pb2_grpc import add_OffsideServiceServicer_to_server
from touchline.v1.record_pb2_grpc import CorrectionServiceStub


def start(service: Service) -> Work:
    settings, server = service.settings, service.server
    backend, answers = Backend(service.matches, service.orders), Chained(PeerAnswers(service.channel_to))
    inputs = Inputs(backend, AllowedHosts(settings.camera_hosts), settings.largest_upload_gb * 1e9)
    watches = Watches(backend, service.running, int(settings.most_watchers))
    webhook_hosts = AllowedHosts(settings.webhook_hosts, "webhook")
    api_pb2_grpc.add_MatchServiceServicer_to_server(
        MatchServicer(backend, inputs, watches, webhook_hosts, int(settings.most_matches)), server
    )
    coordinator = CorrectionServiceStub(service.channel_to("coordinator"))
    review_pb2_grpc.add_ReviewServiceServicer_to_server(ReviewServicer(backend, coordinator), server)
    venue_pb2_grpc.add_VenueServiceServicer_to_server(VenueServicer(backend, answers), server)
    PictureServicer(answers).register(server)
    add_OffsideServiceServicer_to_server(OffsideServicer(service.channel_to), server)
    files = (module.DESCRIPTOR for module in (api_pb2, decision_pb2, pictures_pb2, review_pb2, venue_pb2))
    names = [offered.full_name for file in files for offered in file.services_by_name.values()]
    reflection.enable_server_reflection([*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    service.running.metrics.registry.register(Backlogs(service.running.ledger.client))
    return service.beside(
        watches.listen, lambda: keep_restored(settings.redis, service.matches.store, service.running.stop)
    )
