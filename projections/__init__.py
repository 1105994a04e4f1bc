"""What readers see: tables derived from the events. A module holds one table, with its writer and its queries.

Importing the package imports them all, so `tables.metadata` and `registry.PROJECTIONS` are always whole.
"""

from importlib import import_module
from pkgutil import walk_packages

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
