"""The pages that are read: the cover, the one-page aid and the illustrated rules."""

from typing import Any, Final

from transmuta.drawing import board_picture, geometry_of
from transmuta.drawing.palette import GOLD, STONE
from transmuta.engine.classes import BOUGHT, names_of
from transmuta.files import differences, load_rules, preset_of
from transmuta.printing.kit import classes_of
from transmuta.printing.pdf import DISPLAY, HEIGHT, WIDTH, Pdf
from transmuta.printing.prose import COLUMN, Illustration, Prose, heading, side_by_side
from transmuta.printing.tiling import OVERLAP, tiling_of
from transmuta.rulebook.book import Rule, Rulebook, variant_rules

_TONES: Final = {"book": "#7d5c12", "ruling": "#2459c9", "variant": "#b3202c"}
_RULER: Final = 50


def variant_name(pdf: Pdf) -> str:
    preset = preset_of(pdf.order.rules)
    if preset is None:
        return pdf.order.rules.name or pdf.order.say("print.custom")
    return pdf.order.say("print.preset", name=pdf.order.say("term.preset." + preset))


def cover_page(pdf: Pdf) -> None:
    order, prose = pdf.order, Prose(pdf)
    say, gold = order.say, pdf.colour(GOLD)
    with pdf.page(say("print.title")):
        pdf.box(0, 0, WIDTH, 128, fill=pdf.colour(STONE, "#ffffff"), radius=3)
        pdf.box(3, 3, WIDTH - 6, 122, edge=gold, radius=2, weight=0.9)
        pdf.text("Transmuta", WIDTH / 2, 24, 46, DISPLAY, colour=gold)
        subtitle = f"{say('print.title')} · {variant_name(pdf)}"
        pdf.text(subtitle, WIDTH / 2, 33, 12, DISPLAY, colour=pdf.colour("#f1ede4"), room=170)
        classes = classes_of(order)
        for row, names in enumerate((classes[: len(classes) // 2], classes[len(classes) // 2 :])):
            for column, name in enumerate(names):
                x = WIDTH / 2 + (column - (len(names) - 1) / 2) * 43
                pdf.art(f"figures/{name}", x, 59 + row * 42, 39)

        tiling = tiling_of(order)
        size = {"width": round(tiling.width / 10), "height": round(tiling.height / 10)}
        board = "print.make.sheet" if order.one_sheet else "print.make.tiles"
        sheets = tiling.columns * tiling.rows
        steps = [
            say("print.make.print"),
            say(board, **size, sheets=sheets, overlap=OVERLAP),
            say("print.make.figures", name=say("term.class.bearer")),
            say("print.make.markers"),
            say(
                "print.make.setup",
                changes=order.rules.transmutations,
                name=say("term.class.bearer"),
            ),
        ]
        story = [prose.paragraph(say("print.make"), "section")]
        story += [prose.paragraph(step, "large", lead=f"{n}.") for n, step in enumerate(steps, 1)]
        changed = differences(order.rules, load_rules("original"))
        if changed:
            story.append(prose.paragraph(say("print.changed"), "section"))
            listed = "; ".join(_option(pdf, name, value) for name, value in changed.items())
            story.append(prose.paragraph(listed + "."))
        prose.fit(story, 0, 133, WIDTH, 105)

        pdf.line(0, HEIGHT - 7, _RULER, HEIGHT - 7)
        for tick in range(0, _RULER + 1, 10):
            pdf.line(tick, HEIGHT - 9, tick, HEIGHT - 7)
        pdf.text(say("print.ruler", length=_RULER), 0, HEIGHT - 3, 7.6, align=0, room=60)
        prose.block(say("print.credit"), 66, HEIGHT - 10, WIDTH - 66, "small")


def _option(pdf: Pdf, name: str, value: Any) -> str:
    say = pdf.order.say
    if name == "board":
        worded = say("term.board." + value) if isinstance(value, str) else say("print.own_board")
    elif isinstance(value, bool):
        worded = say("rules.yes" if value else "rules.no")
    elif name == "banned":
        worded = ", ".join(say("term.class." + each) for each in value)
    else:
        worded = str(value)
    return f"{say('term.option.' + name)} = {worded}"


def aid_page(pdf: Pdf, book: Rulebook) -> None:
    say, prose = pdf.order.say, Prose(pdf)
    classes = [
        [
            prose.art([f"figures/{card.key}"], 11.5),
            prose.paragraph("", "cell", lead=card.name),
            str(card.level),
            say("term.class." + card.grows_from) if card.grows_from else "",
            prose.art([f"orbs/{colour}" for colour in card.orbs], 4.5) if card.orbs else "",
            card.price,
            card.ability,
        ]
        for card in book.classes
    ]
    head = ["", *[say("rules.head." + name) for name in ("class", "level", "from")]]
    head += ["", say("rules.head.price"), say("print.ability")]
    duel = [prose.paragraph(say("print.aid.duel"), "section")]
    duel += [prose.paragraph(step, lead=f"{n}.") for n, step in enumerate(_duel_steps(pdf), 1)]
    spoils = book.rule("6.8").table
    assert spoils is not None
    duel.append(prose.table(spoils.head, spoils.rows, [COLUMN / 2] * 2))
    variants = variant_rules(pdf.order.rules, pdf.order.lang)
    game = [prose.paragraph(" ".join(line for line in book.summary if line not in variants))]
    turn = [prose.paragraph(say("print.aid.turn"), "section")]
    turn += [prose.paragraph(step, lead=f"{n}.") for n, step in enumerate(_turn_steps(pdf), 1)]
    if banned := [
        say("term.class." + name) for name in names_of(BOUGHT) if name not in classes_of(pdf.order)
    ]:
        game.append(prose.paragraph(say("print.aid.banned", names=", ".join(banned))))
    with pdf.page(say("print.aid")):
        heading(pdf, f"Transmuta · {say('print.aid')}", variant_name(pdf))
        story = [
            *game,
            side_by_side([turn, "", duel], [COLUMN, WIDTH - 2 * COLUMN, COLUMN]),
            prose.table(head, classes, [17, 30, 11, 21, 11, 33, 65]),
            prose.paragraph(say("print.aid.more"), "small"),
        ]
        prose.fit(story, 0, 15, WIDTH, HEIGHT - 15)


def _turn_steps(pdf: Pdf) -> list[str]:
    steps = ("count", "roll", "walk", "orbs", "altar", "end")
    return [pdf.order.say("print.aid.turn." + step) for step in steps]


def _duel_steps(pdf: Pdf) -> list[str]:
    say, rules = pdf.order.say, pdf.order.rules
    roll = [say("print.aid.roll")]
    if rules.level_edge:
        roll.append(say("print.aid.edge", count=rules.level_edge))
    variants = variant_rules(rules, pdf.order.lang)
    if rules.outclass:
        roll.append(say("print.aid.outclass"))
    givers = [say("term.class." + c) for c in classes_of(pdf.order) if c in ("protector", "angel")]
    return [
        say("print.aid.challenge"),
        " ".join(roll),
        *([" ".join(variants)] if variants else []),
        *([say("print.aid.auras", names=", ".join(givers))] if givers else []),
        say("print.aid.totals"),
        say("print.aid.result", count=rules.stun, top=rules.stun_top),
        say("print.aid.lethal", count=rules.comeback),
    ]


def rule_pages(pdf: Pdf, book: Rulebook) -> None:
    prose = Prose(pdf)
    opening = [prose.paragraph(book.title, "section")]
    for source, mark in book.legend.items():
        opening.append(prose.paragraph(mark.meaning, lead=mark.label, tone=_TONES[source]))
    groups = [opening]
    for section in book.sections:
        first, *rest = [part for rule in section.rules for part in _rule(pdf, prose, book, rule)]
        groups += [
            [prose.paragraph(f"{section.number}. {section.title}", "section"), *first],
            *rest,
        ]
    prose.columns(groups, book.title)


def _rule(pdf: Pdf, prose: Prose, book: Rulebook, rule: Rule) -> list[list[Any]]:
    """A rule's text, its board and its table, each of which may start a new column."""
    text = [prose.paragraph(f"{rule.number}  {rule.title}", "rule")]
    for passage in rule.passages:
        mark = book.legend[passage.source].label
        text.append(prose.paragraph(passage.text, lead=mark, tone=_TONES[passage.source]))
    parts = [text]
    if rule.art == ("board",):
        parts.append([_small_board(pdf)])
    elif len(rule.art) > 1:
        text.append(prose.art(rule.art, 9))
    elif rule.art:
        size = 21 if rule.art[0].startswith("figures/") else 11
        parts = [[side_by_side([prose.art(rule.art, size), text], [size + 3, COLUMN - size - 3])]]
    if rule.table:
        count = len(rule.table.head)
        parts.append([prose.table(rule.table.head, rule.table.rows, [COLUMN / count] * count)])
    return parts


def _small_board(pdf: Pdf) -> Any:
    rules = pdf.order.rules.to_dict()
    picture = board_picture(rules, ink=pdf.order.ink_saving, labels=True, label_size=0.22)
    geometry = geometry_of(rules["board"])
    height = COLUMN * geometry.height / geometry.width
    return Illustration(COLUMN, height + 4, lambda: pdf.picture(picture, 0, 2, COLUMN))
