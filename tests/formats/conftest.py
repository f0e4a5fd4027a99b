# SPDX-License-Identifier: GPL-3.0-or-later
from pathlib import Path

import pytest


@pytest.fixture
def sample():
    return Path(__file__).parent / "samples/database-1.sqlite"
