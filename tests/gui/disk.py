# SPDX-License-Identifier: GPL-3.0-or-later
"""A small disk that can really be filled, or made read-only."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

from online import POST

UNSHARE = ["unshare", "--map-root-user", "--mount", "--net"]
MOUNT = 'mount -t tmpfs -o size=2m none "$0" && ip link set lo up'


class Disk:
    """A tmpfs at `inside`, on a computer that has only loopback. The test sees it at `outside`."""

    @staticmethod
    def why_not(folder):
        command = [*UNSHARE, "sh", "-c", f"{MOUNT} && nsenter --version", folder]
        trial = subprocess.run(command, capture_output=True, text=True, check=False)
        return trial.stderr.strip() if trial.returncode != 0 else None

    def __init__(self, folder):
        command = [*UNSHARE, "sh", "-c", f"{MOUNT} && echo ready && cat", folder]
        self._holder = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        assert self._holder.stdout.readline() == "ready\n"
        self._enter = ["nsenter", f"--target={self._holder.pid}", "-U", "-m", "-n"]
        self._enter.append("--preserve-credentials")
        self.inside = folder
        self.outside = Path(f"/proc/{self._holder.pid}/root{folder}")

    def close(self):
        self._holder.communicate()

    def app_options(self):
        """For an App that keeps its files here."""
        # D-Bus admits only a client that has the user's own id.
        ids = [f"--map-user={os.getuid()}", f"--map-group={os.getgid()}"]
        prefix = [*self._enter, "unshare", *ids]
        return {"prefix": prefix, "env": {"XDG_DATA_HOME": str(self.inside)}}

    def fill(self):
        with contextlib.suppress(OSError), (self.outside / "filler").open("ab", 0) as filler:
            while True:
                filler.write(bytes(4096))
        assert os.statvfs(self.outside).f_bavail == 0

    def protect(self):
        self._remount("ro")

    def mend(self):
        self._remount("rw")
        (self.outside / "filler").unlink(missing_ok=True)

    def _remount(self, mode):
        command = ["mount", "--options-mode=ignore", "-o", f"remount,{mode}", self.inside]
        subprocess.run([*self._enter, *command], check=True)

    def read(self, pattern):
        """The text of all the app's files that match."""
        return "".join(path.read_text() for path in self.outside.glob(f"igisoro/{pattern}"))

    def post(self, port, path, token="", **body):
        """To a host on this computer."""
        command = [*self._enter, sys.executable, "-c", POST, str(port), path, token]
        return json.loads(subprocess.check_output(command, input=json.dumps(body), text=True))
