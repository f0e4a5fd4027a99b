# SPDX-License-Identifier: GPL-3.0-or-later
import pytest
from sandbox import STICK, flatpak, install_offline, installed_names


@pytest.fixture(scope="session")
def installed():
    assert installed_names() == []
    assert flatpak("remotes", "--show-disabled").split() == []
    result = install_offline(STICK)
    assert result.returncode == 0, result.stderr
