"""The report's templates, in which every value is escaped unless a filter here vouches for it."""

import base64

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape


def _prose(text: str) -> Markup:
    """Text in which backticks mark code."""
    parts = enumerate(text.split("`"))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if at % 2 else escape(part) for at, part in parts
    )


def _script_json(encoded: bytes) -> Markup:
    """JSON that cannot end its script element or open a comment in it."""
    return Markup(encoded.decode().replace("<", "\\u003c"))


def _image_address(svg: str) -> str:
    """As an image, a picture keeps its ids and styles to itself, and can be saved."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


TEMPLATES = Environment(
    loader=PackageLoader("ebmsum.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {"prose": _prose, "script_json": _script_json, "image_address": _image_address}
