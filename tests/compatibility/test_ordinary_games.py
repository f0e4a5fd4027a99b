# SPDX-License-Identifier: GPL-3.0-or-later
"""Version 1.0 and this one play ordinary games together, in both directions."""

import sys

import pytest

from online import find_player, invite, join, player
from play import after, pit, wait_position
from releases import NEW, OLD, OLD_SOURCE, open_online, run, run_client_tests, serve

BOTH_WAYS = pytest.mark.parametrize(
    ("one", "other"), [(OLD, NEW), (NEW, OLD)], ids=["old-new", "new-old"]
)


def test_old_server_tests_pass_unchanged():
    folder = OLD_SOURCE / "tests/server"
    env = {"IGISORO_BUILD_DIR": NEW, "PYTHONPATH": folder}
    assert " passed" in run(sys.executable, "-B", "-m", "pytest", folder, env=env, cwd=OLD_SOURCE)


@BOTH_WAYS
def test_client_of_one_with_server_of_other(one, other):
    """Whole games, restarts, draws, claims, rematches and pairings."""
    run_client_tests(one, "test-real-server", server=other)


def exchange_moves(south, north):
    south.press(pit("d2"))
    wait_position(north, after("d2"))
    north.press(pit("e3"))
    wait_position(south, after("d2", "e3"))


@BOTH_WAYS
def test_apps_are_paired_by_server_of_other(one, other, tmp_path):
    with (
        serve(other, tmp_path) as server,
        open_online(one, settings=player("Keza", server)) as keza,
        open_online(other, settings=player("Ganza", server)) as ganza,
    ):
        find_player(keza)
        keza.find("Cancel", "button")
        keza.wait_gone("Your Name")
        find_player(ganza)
        exchange_moves(keza, ganza)


@BOTH_WAYS
def test_app_of_one_hosts_app_of_other(network, one, other):
    with (
        open_online(one, settings=player("Keza"), prefix=network.computer(0)) as keza,
        open_online(other, settings=player("Ganza"), prefix=network.computer(1)) as ganza,
    ):
        join(ganza, invite(keza))
        exchange_moves(keza, ganza)
