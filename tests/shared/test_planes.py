import av
import cv2
import numpy as np
import pytest

from touchline.shared.vision.planes import Planes
from touchline.shared.vision.video import VideoFrame

SIZE = (1284, 722)
PICTURE = cv2.resize(np.random.default_rng(0).integers(30, 220, (9, 16, 3), np.uint8), SIZE)


@pytest.mark.parametrize("colour_range", ["MPEG", "JPEG"])
@pytest.mark.parametrize("space", ["ITU601", "ITU709", "BT2020"])
@pytest.mark.parametrize("form", ["yuv420p", "nv12", "yuv444p", "yuv420p10le"])
def test_planes_have_the_pictures_own_colours_however_they_were_stored(form, space, colour_range):
    stored = av.VideoFrame.from_ndarray(PICTURE, format="bgr24").reformat(
        format=form, dst_colorspace=space, dst_color_range=colour_range
    )
    colour, _ = VideoFrame(0, 0.0, stored).planes(SIZE).colour_and_grey(np.eye(2, 3), SIZE)
    assert np.abs(colour - PICTURE.astype(int)).mean() < 2.5


@pytest.mark.parametrize("side_px", [16, 64, 150, 300])
def test_a_square_is_cut_from_the_same_place_at_any_zoom(side_px):
    stored = av.VideoFrame.from_ndarray(PICTURE, format="bgr24").reformat(format="yuv420p", dst_colorspace="ITU709")
    planes = VideoFrame(0, 0.0, stored).planes(SIZE).inside(100, 40, 1200, 700)
    wanted = cv2.resize(PICTURE[90 : 90 + side_px, 130 : 130 + side_px], (64, 64), interpolation=cv2.INTER_AREA)
    assert np.abs(planes.square(np.array([30, 50]), side_px, 64) - wanted.astype(int)).mean() < 2


def test_a_thin_line_is_not_skipped_in_a_small_copy():
    picture = np.zeros((64, 64, 3), np.uint8)
    picture[:, 8] = 255
    assert Planes.of(picture).grey(np.eye(2, 3) * 4, (16, 16))[8].tolist() == [0, 0, 64] + [0] * 13
