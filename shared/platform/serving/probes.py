"""Asks a service whether it is ready."""

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from touchline.channels import open_channel


def is_serving(address: str) -> bool:
    with open_channel(address) as channel:
        try:
            answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=2)
        except grpc.RpcError:
            return False
    return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)
