"""The product's camera for one of the simulator's views."""

import cv2
import numpy as np

from touchline.shared.geometry.camera import Camera


def camera_of(view):
    lens = [np.log(view.focal_px), view.width / 2, view.height / 2, 0, 0]
    parameters = [*cv2.Rodrigues(view.rotation)[0].ravel(), *view.position_m, *lens, 0]
    return Camera(np.array(parameters), view.width, view.height)
