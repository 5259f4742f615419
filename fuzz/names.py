"""Fuzzes the reader of pasted names. Whatever it ticks must make a tournament."""

from fuzz.harness import run
from transmuta import load_rules
from transmuta.app.limits import NAME_LENGTH
from transmuta.app.protocol.tournaments import NewTournament, Pasted
from transmuta.app.refusals import Refused
from transmuta.app.tournaments.names import read_names
from transmuta.app.tournaments.tournament import founded

SEEDS = [
    text.encode()
    for text in (
        "Who's playing:\n1. Ana\n2) Ana\n- bot:easy\n• Begoña <b@example.org>\n",
        'Nombre;Apellidos;Grupo\r\nAna;"García; López";3B\r\n;;\r\nCai;Wu;3B\r\n',
        "1\tAna\tGarcía\t3B\n2\tBea\tRuiz\t3B\n",
        "Ana, Bea, Cai y Dora",
        "[12/3/26, 10:15] Ana: me!\n12/3/26, 10:16 - Bea: me too\n",
        "| Name | Class |\n|---|---|\n| Ana | 3B |\n",
    )
]
WORDS = [*'\t;,"|@:\n\r', " and ", "Name", "Apellido", "bot:", " (2)", "\u200b", "\u0301", "ß", "ﬁ"]
RULES = load_rules()


def check(data):
    try:
        rows = read_names(Pasted(data.decode("utf-8", "replace")))["rows"]
    except Refused as refusal:
        assert refusal.code == "too_many_entrants"
        return
    names = [row["name"] for row in rows if row["ticked"]]
    assert all(0 < len(name) <= NAME_LENGTH and name == name.strip() for name in names)
    try:
        founded("0" * 16, NewTournament(names, format="swiss"), RULES, "secret")
    except Refused as refusal:
        assert refusal.code in ("too_few_entrants", "no_such_bot", "too_many_bots")


if __name__ == "__main__":
    run(check, SEEDS, WORDS, ("transmuta.app.tournaments",))
