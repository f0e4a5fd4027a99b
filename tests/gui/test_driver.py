# SPDX-License-Identifier: GPL-3.0-or-later
"""The driver lets no warning of the app go unseen."""

from log_warnings import unexpected


def test_warning_of_the_app_reaches_the_test_runner(launch, capsys):
    app = launch(files={".config/gtk-4.0/gtk.css": "label { no-such-property: 1; }"})
    app.find("Learn")
    app.close()
    # Reading it here keeps it from failing this test.
    warnings = unexpected(capsys.readouterr().err)
    assert warnings
    assert all("no-such-property" in warning for warning in warnings)
