"""Touchline: an open video referee for football.

The functions are loaded when first used, so that a program that only calls the API needs none of what they need.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from touchline.cli.library import analyse, audit, export, judge
    from touchline.cli.offside import offside

__all__ = ["analyse", "audit", "export", "judge", "offside"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'touchline' has no attribute {name!r}")
    return getattr(
        importlib.import_module("touchline.cli.offside" if name == "offside" else "touchline.cli.library"), name
    )
