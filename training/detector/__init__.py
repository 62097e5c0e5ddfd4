"""Trains the detector of people and the ball."""

from touchline.shared.vision.offline import quiet_ultralytics

quiet_ultralytics()
