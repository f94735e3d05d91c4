import logging
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, max_examples=120, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch):
    """No test may pick up a real token or data folder."""
    for name in [name for name in os.environ if name.upper().startswith(("DISCORD_", "SOLOIST_"))]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def logged_errors():
    """Faults are caught and logged rather than raised, so any that a test does not take off this list fails it."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(logging.Formatter().format(record) for record in records)
