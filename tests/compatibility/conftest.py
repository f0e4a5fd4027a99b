# SPDX-License-Identifier: GPL-3.0-or-later
import pytest

from online import Network


@pytest.fixture
def network():
    """Two computers that are connected."""
    if reason := Network.why_not():
        pytest.skip(f"Network namespaces cannot be made here: {reason}")
    with Network() as private:
        private.connect()
        yield private
