"""Charts with axes, as SVG. Their colours are the report's CSS classes."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Final

from transmuta.lab.report.wording import Interval, Words

WIDTH: Final = 420
HEIGHT: Final = 230
LEFT: Final = 52
RIGHT: Final = 408
TOP: Final = 10
BOTTOM: Final = 184
MOST_BINS: Final = 30
LETTERS_ACROSS: Final = 48


def round_step(span: float, parts: int) -> float:
    """A step of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`."""
    power = 10.0 ** math.floor(math.log10(span / parts))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * parts >= span)


class _Axes:
    def __init__(self, low: float, high: float, worded: Callable[[float, float], str]) -> None:
        step = round_step(high - low or 1, 5)
        first, last = math.floor(low / step), math.ceil(high / step)
        last = max(last, first + 1)
        self.low, self.high = first * step, last * step
        self.parts: list[str] = []
        for tick in range(first, last + 1):
            y = self.y(tick * step)
            self.parts.append(f'<path class="grid" d="M{LEFT} {y}H{RIGHT}"/>')
            self.text(LEFT - 6, y + 4, worded(tick * step, step), "end")

    def y(self, value: float) -> float:
        return round(BOTTOM - (value - self.low) / (self.high - self.low) * (BOTTOM - TOP), 1)

    def text(self, x: float, y: float, text: str, anchor: str = "middle") -> None:
        self.parts.append(f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>')

    def svg(self, title: str, across: str) -> str:
        self.text((LEFT + RIGHT) / 2, HEIGHT - 6, across)
        opening = f'<svg class="plot" viewBox="0 0 {WIDTH} {HEIGHT}" role="img"'
        return f'{opening} aria-label="{escape(title)}">{"".join(self.parts)}</svg>'


def _tick_words(words: Words, key: str, scale: int) -> Callable[[float, float], str]:
    def worded(value: float, step: float) -> str:
        return words.amount(key, value, max(0, -math.floor(math.log10(step * scale) + 1e-9)))

    return worded


def histogram(words: Words, title: str, sides: Sequence[Mapping[str, int]], games: int) -> str:
    """The share of all games that ended in each span of rounds, for each side."""
    longest = max((int(rounds) for side in sides for rounds in side), default=1)
    width = max(1, round(round_step(longest, MOST_BINS)))
    bins = longest // width + 1
    shares = [[0.0] * bins for _ in sides]
    for side, heights in zip(sides, shares, strict=True):
        for rounds, count in side.items():
            heights[int(rounds) // width] += count / games
    axes = _Axes(0, max(map(max, shares)), _tick_words(words, "unfinished", 100))
    slot = (RIGHT - LEFT) / bins
    thick = slot * 0.86 / len(sides)
    for number, heights in enumerate(shares):
        for at, share in enumerate(heights):
            x, y = LEFT + at * slot + number * thick, axes.y(share)
            size = f'width="{thick:.1f}" height="{BOTTOM - y:.1f}"'
            axes.parts.append(f'<rect class="s{number}" x="{x:.1f}" y="{y}" {size}/>')
    for tick in range(0, bins * width, max(1, round(round_step(bins * width, 8)))):
        axes.text(LEFT + tick / width * slot, BOTTOM + 17, str(tick))
    return axes.svg(title, words("lab.measure.rounds"))


def lines(
    words: Words,
    title: str,
    across: str,
    ticks: Sequence[str],
    series: Sequence[Sequence[Interval | None]],
    *,
    key: str,
    share: bool,
) -> str:
    """Each series has a value with its interval, or a gap, over each of `ticks`."""
    found = [point for points in series for point in points if point]
    low, high = min(point["low"] for point in found), max(point["high"] for point in found)
    axes = _Axes(low, high, _tick_words(words, key, 100 if share else 1))
    slot = (RIGHT - LEFT) / len(ticks)
    for number, points in enumerate(series):
        # Series stand a little apart, so that their intervals don't hide each other.
        shift = (number - (len(series) - 1) / 2) * min(5.0, slot / 2 / len(series))
        path, pen, marks = "", "M", []
        for at, point in enumerate(points):
            if point:
                x, y = round(LEFT + (at + 0.5) * slot + shift, 1), axes.y(point["value"])
                path += f"{pen}{x} {y}"
                marks.append(f'<path d="M{x} {axes.y(point["low"])}V{axes.y(point["high"])}"/>')
                marks.append(f'<circle cx="{x}" cy="{y}" r="{min(3.2, slot / 3):.1f}"/>')
            pen = "L" if point else "M"
        trend = f'<path class="trend" d="{path}"/>'
        axes.parts.append(f'<g class="s{number % 6}">{trend}{"".join(marks)}</g>')
    every = math.ceil(sum(len(tick) + 1 for tick in ticks) / LETTERS_ACROSS)
    for at in range(0, len(ticks), every):
        axes.text(LEFT + (at + 0.5) * slot, BOTTOM + 17, ticks[at])
    return axes.svg(title, across)
