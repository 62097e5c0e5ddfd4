"""Recipes for the models that Touchline ships."""

from touchline.shared.vision.offline import quiet_openvino

quiet_openvino()
