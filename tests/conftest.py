import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference_data():
    """Other people's data, which is kept out of the project."""
    folder = os.environ.get("TWENTYFOUR_REFERENCE_DATA")
    if not folder:
        pytest.skip("TWENTYFOUR_REFERENCE_DATA is not set")
    return Path(folder)
