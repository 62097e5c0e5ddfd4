"""Trains the models that users can retrain on their own data. The training itself needs the "torch" extra."""

from touchline.shared.vision.offline import quiet_openvino

quiet_openvino()
