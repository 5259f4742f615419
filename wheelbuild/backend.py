"""The build backend: setuptools' own, which also asks for zig where no C compiler works."""

from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

from wheelbuild.compilers import needs_zig


def get_requires_for_build_wheel(  # type: ignore[no-redef]
    config_settings: dict[str, Any] | None = None,
) -> list[str]:
    zig = ["ziglang==0.17.1"] if needs_zig() else []
    return [*build_meta.get_requires_for_build_wheel(config_settings), *zig]
