import av
import numpy as np
import pytest

from tests.clips import number_on, numbered_clip, remux
from touchline.cli.match_file import load_setup
from touchline.errors import InputError
from touchline.services.ingest.segments import match_segments
from touchline.shared.vision.decoding import decode, from_keyframe


def segments_of(*videos, match=None):
    return list(match_segments(load_setup(match, videos), videos))


def frames_of(video):
    """Decodes the last segment first, so that none can lean on the one before."""
    frames = [frame for segment in reversed(segments_of(video)) for frame in decode(segment)]
    return sorted(frames, key=lambda frame: frame.number)


def assert_reached_from_keyframes(video, shown):
    for segment in segments_of(video):
        for number in range(segment.first_frame, segment.first_frame + segment.frames, 13):
            frame = next(frame for frame in decode(from_keyframe(segment, number)) if frame.number == number)
            assert (number_on(frame.picture()), frame.time_s) == (shown[number], pytest.approx(number / 25, abs=0.05))


def test_a_frame_is_reached_from_its_own_keyframe_and_not_its_segments(tmp_path):
    first, _ = segments_of(numbered_clip(tmp_path / "clip.mp4", 110))
    assert [from_keyframe(first, number).first_frame for number in (0, 24, 25, 74)] == [0, 0, 25, 50]


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("closed.mp4", "libx264", None),
        ("open.mp4", "libx264", {"x264-params": "keyint=26:scenecut=0:open-gop=1:bframes=3:b-adapt=0"}),
        ("one keyframe.mov", "libx264", {"g": "999", "sc_threshold": "0"}),
        ("every frame a keyframe.mp4", "libx264", {"g": "1"}),
        ("café.mkv", "libx265", {"x265-params": "keyint=30:log-level=none"}),
        ("stream.ts", "libx264", None),
        ("old.avi", "libx264", None),
        ("older.avi", "mpeg4", {"g": "30", "bf": "2"}),
    ],
)
def test_every_frame_comes_once_with_its_number_and_time(tmp_path, name, codec, options):
    frames = frames_of(numbered_clip(tmp_path / name, 110, codec=codec, options=options))
    assert [frame.number for frame in frames] == list(range(110))
    assert [number_on(frame.picture()) for frame in frames] == list(range(110))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(110) / 25, abs=1e-3)
    assert_reached_from_keyframes(tmp_path / name, range(110))


def test_a_title_that_is_not_utf_8_does_no_harm(tmp_path):
    video = numbered_clip(tmp_path / "clip.mp4", 10)
    video.write_bytes(video.read_bytes().replace(b"Lavf", b"L\xe4vf").replace(b"VideoHandler", b"Vid\xe9oHandler"))
    assert len(frames_of(video)) == 10


def test_times_come_from_timestamps_when_the_rate_varies(tmp_path):
    stamps = np.cumsum([0] + [20] * 40 + [80] * 30).tolist()
    frames = frames_of(numbered_clip(tmp_path / "variable.mkv", stamps_ms=stamps))
    assert [frame.time_s for frame in frames] == pytest.approx(np.array(stamps) / 1000)


def test_frames_hidden_before_time_zero_are_not_counted(tmp_path):
    frames = frames_of(remux(numbered_clip(tmp_path / "whole.mp4"), tmp_path / "cut.mp4", shift_s=-0.4))
    assert [(frame.number, number_on(frame.picture())) for frame in frames] == [(n, n + 10) for n in range(65)]
    assert frames[0].time_s == 0


def test_time_starts_at_zero_whatever_the_first_timestamp(tmp_path):
    frames = frames_of(remux(numbered_clip(tmp_path / "whole.mp4"), tmp_path / "late.ts", shift_s=5000))
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(75) / 25)


@pytest.mark.parametrize(("rotation", "red_corner"), [(0, (-1, 0)), (90, (-1, -1)), (180, (0, -1)), (-90, (0, 0))])
def test_pictures_are_turned_upright(tmp_path, rotation, red_corner):
    video = numbered_clip(tmp_path / "turned.mp4", 3, rotation=rotation)
    picture, (camera,) = frames_of(video)[0].picture(), load_setup(None, [video]).cameras
    assert picture.shape[:2] == (camera.height, camera.width) == ((128, 64) if rotation % 180 else (64, 128))
    assert picture[red_corner][2] > 200
    planes = frames_of(video)[0].planes(picture.shape[1::-1])
    assert np.abs(planes.colour_and_grey(np.eye(2, 3), planes.size)[0] - picture.astype(int)).mean() < 4


def test_cameras_are_interleaved_in_match_time(tmp_path):
    (tmp_path / "match.toml").write_text("[[camera]]\n[[camera]]\noffset_s = 0.5\n")
    video = numbered_clip(tmp_path / "clip.mp4", 225)
    segments = segments_of(video, video, match=tmp_path / "match.toml")
    assert [(s.camera, s.span.start_s) for s in segments] == [(0, 0), (1, 0.5), (0, 3), (1, 3.5), (0, 6), (1, 6.5)]
    assert [segment.last for segment in segments] == [False] * 4 + [True] * 2
    assert next(decode(segments[1])).time_s == 0.5


@pytest.mark.parametrize("name", ["cut.mp4", "cut.mkv"])
def test_a_truncated_file_gives_its_first_part_and_says_so(tmp_path, name):
    video = numbered_clip(tmp_path / name, 250, container_options={"movflags": "faststart"} if "mp4" in name else None)
    assert not segments_of(video)[-1].damage
    video.write_bytes(video.read_bytes()[: video.stat().st_size * 2 // 3])
    segments = segments_of(video)
    assert "truncated" in segments[-1].damage
    assert [number_on(frame.picture()) for frame in decode(segments[0])] == list(range(75))


def test_a_playlist_is_not_followed_to_other_files(tmp_path):
    numbered_clip(tmp_path / "private.mp4")
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile private.mp4\n")
    with pytest.raises(InputError, match="not a video"):
        segments_of(tmp_path / "list.mp4")


def test_broadcast_frame_numbers_are_those_of_plain_decoding(data):
    video = data / "broadcast" / "river-boca.mp4"
    with av.open(str(video)) as container:
        plain = [frame.pts for frame in container.decode(video=0)]
    assert [(frame.number, frame.decoded.pts) for frame in frames_of(video)] == list(enumerate(plain))


def test_recordings_joined_with_cat_keep_every_frame(tmp_path):
    whole = numbered_clip(tmp_path / "whole.mp4")
    parts = [remux(whole, tmp_path / f"{shift_s}.ts", shift_s=shift_s).read_bytes() for shift_s in (100, 101)]
    (tmp_path / "joined.ts").write_bytes(b"".join(parts))
    frames = frames_of(tmp_path / "joined.ts")
    assert [number_on(frame.picture()) for frame in frames] == [*range(75), *range(75)]
    assert [frame.time_s for frame in frames] == pytest.approx(np.arange(150) / 25, abs=0.05)
    assert_reached_from_keyframes(tmp_path / "joined.ts", [*range(75), *range(75)])


def test_a_stream_that_refreshes_in_stripes_has_every_frame(tmp_path):
    video = numbered_clip(tmp_path / "stripes.mp4", 110, options={"x264-params": "intra-refresh=1:keyint=25"})
    assert [number_on(frame.picture()) for frame in frames_of(video)] == list(range(110))
    assert_reached_from_keyframes(video, range(110))


def test_a_long_recording_with_one_keyframe_is_still_cut_into_pieces(tmp_path):
    video = numbered_clip(tmp_path / "long.mp4", 25 * 30, options={"g": "9999", "sc_threshold": "0"})
    assert max(segment.span.end_s - segment.span.start_s for segment in segments_of(video)) < 13
    assert [number_on(frame.picture()) for frame in frames_of(video)] == [number % 256 for number in range(750)]


@pytest.mark.parametrize(("transfer", "levels"), [(18, (0.62, 0.3, 0.22)), (16, (0.5, 0.35, 0.3))], ids=["HLG", "PQ"])
def test_a_red_shirt_in_hdr_is_still_a_bright_red(tmp_path, transfer, levels):
    """The levels are those of sRGB's (200, 40, 40), give or take, in BT.2020 with white at 203 nits."""
    with av.open(str(tmp_path / "hdr.mkv"), "w") as output:
        stream = output.add_stream("ffv1", rate=25, width=128, height=64, pix_fmt="yuv420p10le")
        coder = stream.cctx
        coder.color_trc, coder.color_primaries, coder.colorspace = transfer, 9, 9
        frame = av.VideoFrame.from_ndarray(np.full((64, 128, 3), np.multiply(levels, 255), np.uint8), format="rgb24")
        output.mux(stream.encode(frame.reformat(format="yuv420p10le", dst_colorspace="BT2020")))
        output.mux(stream.encode())
    blue, green, red = frames_of(tmp_path / "hdr.mkv")[0].picture()[30, 60]
    assert red > 175 and max(blue, green) < 75
