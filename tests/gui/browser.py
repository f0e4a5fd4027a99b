# SPDX-License-Identifier: GPL-3.0-or-later
"""The guest page in Chromium, for the tests in which it meets the app."""

import contextlib
import json
import shutil
import subprocess

import pytest

from driver import ROOT

needs_browser = pytest.mark.skipif(
    not (
        shutil.which("node")
        and (shutil.which("chromium") or shutil.which("chromium-browser"))
        and (ROOT / "node_modules/playwright-core").is_dir()
    ),
    reason="needs Node.js, Chromium and playwright-core",
)


@contextlib.contextmanager
def open_in_phone(link, prefix=()):
    """Gives a function that calls a method of Phone, in tests/guest/phone.js."""
    command = [*prefix, "node", ROOT / "tests/guest/visitor.js", link]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:

        def call(*words):
            print(json.dumps(words), file=node.stdin, flush=True)
            reply = node.stdout.readline()
            assert reply, f"The phone failed at {words}"
            return json.loads(reply)

        yield call
    assert node.returncode == 0
