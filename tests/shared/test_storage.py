from hypothesis import given
from hypothesis import strategies as st

from touchline.shared.platform.storage import part_bytes


@given(st.integers(1, 100 << 30))
def test_any_upload_within_the_limit_keeps_to_s3s_rules_for_parts(size_bytes):
    assert part_bytes(size_bytes) >= 5 << 20
    assert size_bytes / part_bytes(size_bytes) <= 10_000
