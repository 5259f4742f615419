"""Data that several parts share: presets, boards, art and the words of each language."""

from pathlib import Path
from typing import Final

FOLDER: Final = Path(__file__).parent
