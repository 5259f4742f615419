import os

import pytest

from transmuta.processes import cores


@pytest.mark.parametrize(
    ("quota", "expected"),
    [
        ("50000 100000", 1),
        ("250000 100000", 3),
        ("9900000 100000", 64),
        ("max 100000", 64),
        (None, 64),
    ],
)
def test_a_container_counts_only_the_cores_that_it_may_use(quota, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    if quota:
        (tmp_path / "cpu.max").write_text(f"{quota}\n")
    assert cores(tmp_path / "cpu.max") == expected
