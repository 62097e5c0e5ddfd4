"""Recipes for the models that Touchline ships."""

from touchline.shared.offline import quiet_openvino

quiet_openvino()
