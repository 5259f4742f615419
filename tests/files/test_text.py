import pytest

from transmuta.files import BadFile, decode

SHORT = ["Nuño\nAna", "Iñaki, Óscar\r\nÅsa", "\x1b[32mBegoña\x1b[0m", "# Ça\nstun = 1\n", "José"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", SHORT)
def test_a_short_or_odd_text_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Ωmega Dragón", "Ça ★", "★★★ 龍 Ж ñ", "😀", "Ã±"])
def test_what_is_valid_as_utf_8_is_read_as_that(name):
    assert decode(f'name = "{name}"'.encode()) == f'name = "{name}"'


def test_utf_16_with_no_mark_is_refused_with_its_cause():
    with pytest.raises(BadFile, match="UTF-16 with no byte order mark"):
        decode("stun = 1".encode("utf-16-le"))
