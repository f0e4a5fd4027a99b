import contextlib

import pytest

from serving import Server


@pytest.fixture
def serve(tmp_path):
    """Starts a server with the given flags, on the test's one folder."""
    with contextlib.ExitStack() as stack:
        yield lambda *flags, **options: stack.enter_context(
            Server(tmp_path / "data", *flags, **options)
        )


@pytest.fixture
def server(serve):
    """Its players stay present, so that two states can be compared."""
    return serve("--absent-after", 3600)
