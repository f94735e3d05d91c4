"""Keeps the import paths and names of earlier releases working, with a DeprecationWarning.

`tables` says where each old name went, and `adapters` holds those that have no living twin. Each of the project's
packages imports this one, which installs the import hook; nothing else in the living code refers to it.
"""

import sys

from compat.finder import OldNames

sys.meta_path.insert(0, OldNames())
