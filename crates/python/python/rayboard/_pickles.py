"""What pickles name. Stored ones do too, so nothing here may be renamed."""

from functools import lru_cache

from ._native import Variant


def variant(name: str, ini: str | None) -> Variant:
    """A variant never changes, so the games of one share it, and its tables are made once."""
    return _shared(name, ini)


@lru_cache(maxsize=32)
def _shared(name: str, ini: str | None) -> Variant:
    return Variant(name) if ini is None else Variant.from_ini(ini, name)
