"""`touchline fetch-models`."""

from argparse import Namespace

from touchline.shared.vision import landmark_models


def fetch(arguments: Namespace) -> None:
    if landmark_models.fetch(arguments.models):
        print(f"The body, hand, face and iris models are in {arguments.models}.")
