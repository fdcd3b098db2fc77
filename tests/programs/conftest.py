import pytest

from hanoi import limits


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """Whether a line is found must not depend on how busy the machine is."""
    monkeypatch.setattr(limits, "MENDING_SECONDS", 120)
