from contextlib import closing

import pytest

pytest.register_assert_rewrite("tests.app.ledger", "tests.app.local")

from tests.app.local import LocalApp  # noqa: E402


@pytest.fixture
def app(tmp_path):
    with closing(LocalApp(tmp_path / "data")) as app:
        yield app
