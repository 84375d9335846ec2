"""Filling the pages in, with users' text escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(page: str, /, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("track1.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(page).render(**values)
