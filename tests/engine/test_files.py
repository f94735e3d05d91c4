import pytest

from engine.files import decode_text

TEXTS = ["", "A=1", "DISCORD_TOKEN=“Bot a.b-c”\n", "SOLOIST_DATA_DIR=C:\\Users\\José", "# café – 5 €\nA=1\n"]
TEXTS += [f'name = "{name}"\n' for name in ("Noë Däbü-Daçsödî", "Éowyn 5€", "Straße 5€ Müller", "5€ “Bot”")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("token", ["abc", "abcd"])
@pytest.mark.parametrize(
    ("start", "comment"),
    [(b"\xef\xbb\xbf", b"caf\xe9"), (b"", "日本語、です".encode("cp932")), (b"", "токен".encode("cp1251"))],
)
def test_a_comment_in_another_code_page_spoils_no_setting(start, comment, token):
    data = start + f"DISCORD_TOKEN={token}\n# ".encode() + comment + b"\n"
    assert decode_text(data).splitlines()[0] == f"DISCORD_TOKEN={token}"
