"""Where each released name went. These modules hold only strings, so that reading them imports no living code.

Each has up to five tables:

MODULES    "old.module": ("living.module", ...), which are searched in order for each name that it lacks.
           An old package that is gone needs an entry too, if only an empty one.
NAMES      "old.module:Name": "living.module:Name"
MEMBERS    "living.module:Class.old": "new", or "compat.adapters.module:name" for a function or a property.
ARGUMENTS  "living.module:function" or "living.module:Class.method": {"old keyword": "new keyword"}
WRAPPERS   "living.module:Class.method": "compat.adapters.module:decorator", which makes it take its old calls too.
"""

from typing import Any

from compat.tables import bot, cogs, engine, mars, services, spacecorp, void


def _merged(table: str) -> dict[str, Any]:
    areas = (bot, cogs, engine, mars, services, spacecorp, void)
    return {old: new for area in areas for old, new in getattr(area, table, {}).items()}


MODULES: dict[str, tuple[str, ...]] = _merged("MODULES")
NAMES: dict[str, str] = _merged("NAMES")
MEMBERS: dict[str, str] = _merged("MEMBERS")
ARGUMENTS: dict[str, dict[str, str]] = _merged("ARGUMENTS")
WRAPPERS: dict[str, str] = _merged("WRAPPERS")
