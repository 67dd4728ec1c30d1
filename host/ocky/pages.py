"""Filling in the pages that ocky writes to files."""

import jinja2


def render(package: str, **values: object) -> str:
    """That package's page.html. Every value is escaped, and a missing one is an error."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(values)
