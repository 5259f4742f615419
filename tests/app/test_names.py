"""Lists of names, as spreadsheets and school, meeting and chat software give them."""

import pytest

from transmuta.app.protocol.tournaments import Pasted
from transmuta.app.refusals import Refused
from transmuta.app.tournaments.names import read_names

THREE = ["Ana García", "Bea Ruiz", "Cai Wu"]
MEETING = "".join(
    f"{name}\t3/9/27, 9:00:01 AM\t{name[0]}@example.org\tAttendee\n" for name in THREE
)
PASTED = {
    "lines": "\ufeff Ana\xa0García \r\n\r\nBea  Ruiz\u200b\rCai Wu\n",
    "decomposed accents": "Ana Garci\u0301a\nBea Ruiz\nCai Wu",
    "a row": "Ana García\tBea Ruiz\tCai Wu",
    "a numbered list": "Who's playing:\n1. Ana García\n2) Bea Ruiz\n3.- Cai Wu\n4.",
    "bullets": "Clase 3B\n- Ana García\n• Bea Ruiz\n* Cai Wu <c@example.org>",
    "columns": "1\tAna\tGarcía\t3B\tyes\n2\tBea\tRuiz\t3B\tno\n3\tCai\tWu\t3A\tno",
    "a column of classes": "Ana García,3B,yes\nBea Ruiz,3B,no\nCai Wu,3A,no",
    "a column of roles": "Ana García\tStudent\nBea Ruiz\tStudent\nCai Wu\tStudent",
    "roles and addresses": "".join(f"{n}\t{n[0]}@example.org\tStudent\n" for n in THREE),
    "headings": "Nº;Nombre;Apellidos;Tutor\n1;Ana;García;Paz\n;;;\n2;Bea;Ruiz;Paz\n3;Cai;Wu;Paz",
    "a course's list": 'Nombre,Apellido(s),"Número de ID",Grupos\nAna,García,71,A\n'
    "Bea,Ruiz,72,A\nCai,Wu,73,B",
    "a name and its parts": '"Alumno/a","Primer apellido","Nombre"\n"Ana García","García","Ana"\n'
    '"Bea Ruiz","Ruiz","Bea"\n"Cai Wu","Wu","Cai"',
    "a gradebook": "Student,ID,Section,Essay (7)\n  Points Possible,,,20\nAna García,1,P1,9\n"
    "Bea Ruiz,2,P1,\nCai Wu,3,P2,8",
    "a meeting's report": "1. Summary\nMeeting title\tClub\nAttended participants\t3\n\n"
    f"2. Participants\nName\tFirst Join\tEmail\tRole\n{MEETING}\n"
    f"3. Activities\nName\tJoin Time\tEmail\tRole\n{MEETING}",
    "a call's report": "Name (Original Name),Email,Minutes,Guest\nAna García,a@example.org,4,No\n"
    "Bea Ruiz,,3,Yes\nCai Wu,,2,Yes\nBea Ruiz,,9,Yes",
    "a title over one column": "Chess club\nName\nAna García\nBea Ruiz\nCai Wu",
    "a form's answers": 'sep=,\nTime,Your name,Notes\n9:00,Ana García,"late,\nsorry"\n'
    "9:05,Bea Ruiz,\n9:07,Cai Wu,a; b",
    "spaces after commas": "Name, Class\nAna García, 3B\nBea Ruiz, 3B\nCai Wu, 3A",
    "a stray quote": '"Ana García\nBea Ruiz\nCai Wu',
    "markdown": "| Name | Class |\n|---|---|\n| Ana García | 3B |\n| Bea Ruiz | 3B |\n| Cai Wu | |",
}


def rows_in(text, **chosen):
    return read_names(Pasted(text, **chosen))["rows"]


def ticked(text, **chosen):
    return [row["name"] for row in rows_in(text, **chosen) if row["ticked"]]


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_the_same_three_people_are_ticked_in(text):
    assert ticked(text) == THREE
    assert ticked(f"{text}\nbot:easy\nbot:easy") == [*THREE, "bot:easy", "bot:easy"]


@pytest.mark.parametrize(
    "names",
    [
        ["García López, Ana", "Ruiz, Bea", "Cai"],
        ["José Ortega y Gasset", "O'Neill", "Anne-Marie", "王芳", "<b>Bea</b>", "Ana 😀"],
        [f"Student {number}" for number in range(256)],
        ["ana", "bea"],
    ],
)
def test_a_name_on_a_line_of_its_own_is_taken_with_no_question(names):
    assert [(row["name"], row["doubt"]) for row in rows_in("\n".join(names))] == [
        (name, None) for name in names
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Smith, John, Jr.",
        "2027-03-09, 5:46 p.m. - Eva: me!",
        "[9/3/27, 10:15] Eva: yo",
        "eva@example.org",
        "Total 3",
        "me too",
    ],
)
def test_a_line_unlike_a_name_is_asked_about_and_changes_no_other(line):
    rows = rows_in(f"García, Ana\n{line}\nRuiz, Bea")
    assert [(row["name"], row["doubt"], row["ticked"]) for row in rows] == [
        ("García, Ana", None, True),
        (line, "unlike", False),
        ("Ruiz, Bea", None, True),
    ]


def test_the_organisers_columns_and_separator_go_before_the_guess():
    assert ticked("García\tAna\t3B\nWu\tCai\t3A", columns=[1, 0, 9]) == ["Ana García", "Cai Wu"]
    assert ticked("Ana\t3B\nCai\t3A", columns=[]) == []
    assert ticked("Ana García, Bea Ruiz, Cai Wu", separator=",") == THREE
    assert ticked("García,Ana\nWu,Cai", separator="") == ["García,Ana", "Wu,Cai"]


def test_a_repeat_is_left_out_but_numbered_and_a_long_name_is_cut():
    rows = rows_in(f"Ana\nANA\nAna\n{'X' * 50}\n{'X' * 51}")
    assert [(row["name"], row["doubt"], row["ticked"]) for row in rows] == [
        ("Ana", None, True),
        ("ANA (2)", "repeat", False),
        ("Ana (3)", "repeat", False),
        ("X" * 40, "long", True),
        ("X" * 33 + " (2)", "long", True),
    ]


@pytest.mark.parametrize("text", ["", "Name", "Nombre,Apellidos,Grupo", ";;\n;;"])
def test_nobody_is_ticked_in_a_list_with_no_rows(text):
    assert ticked(text) == []


def test_a_list_has_up_to_1024_lines():
    assert len(rows_in("Ana\n" * 1024)) == 1024
    with pytest.raises(Refused, match="too_many_entrants"):
        rows_in("Ana\n" * 1025)
