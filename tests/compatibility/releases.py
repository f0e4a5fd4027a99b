# SPDX-License-Identifier: GPL-3.0-or-later
"""The builds of this version and of 1.0. build-aux/check-compatibility makes both."""

import os
import subprocess
from pathlib import Path

from driver import BUILD_DIR, App
from serving import Server

OLD_SOURCE = Path(os.environ["IGISORO_OLD_DIR"])
OLD = OLD_SOURCE / "_build"
NEW = BUILD_DIR
APP = "src/ui/igisoro"
SERVER = "src/cli/igisoro-server"


def serve(build, folder):
    return Server(folder / "data", "--absent-after", 3600, program=build / SERVER)


def environment(build):
    return {
        "GSETTINGS_SCHEMA_DIR": str(build / "data"),
        "IGISORO_DATADIR": str(build / "data"),
        "IGISORO_LOCALEDIR": str(build / "po"),
    }


def open_app(build, *args, **options):
    return App(*args, program=build / APP, env=environment(build), **options)


def open_online(build, **options):
    """That build's app, on its Play Online page."""
    app = open_app(build, **options)
    app.press("Play Online")
    return app


def run(*command, env=None, **options):
    """Returns the output of a command that must succeed."""
    env = os.environ | {name: str(value) for name, value in (env or {}).items()}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_client_tests(build, name, server, **env):
    """Runs a program of that build's client tests against a build's server."""
    env |= {"IGISORO_SERVER": server / SERVER, "G_DEBUG": "fatal-warnings"}
    folder = build / ("tests/net" if build == OLD else "tests/client")
    assert "\nok 1 " in run(folder / name, env=env, timeout=600)
