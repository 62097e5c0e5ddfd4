"""Opens gRPC channels."""

import ipaddress

import grpc

# Below the range from which systems pick the ports of outgoing connections, so that none of ours is found taken.
API_PORT = 20051
_OPTIONS = [
    # A web proxy named in the environment must not see match video.
    ("grpc.enable_http_proxy", 0),
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.max_receive_message_length", 64 << 20),
    ("grpc.keepalive_time_ms", 20_000),
    # Behind a name with several addresses, calls are shared among them.
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.dns_min_time_between_resolutions_ms", 2000),
]


def open_channel(address: str, credentials: grpc.ChannelCredentials | None = None) -> grpc.Channel:
    return (
        grpc.secure_channel(address, credentials, _OPTIONS) if credentials else grpc.insecure_channel(address, _OPTIONS)
    )


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False
