import time

import pytest

from mucki.base.decoding import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "c2", "Zoë", "Çelik\r\nŠimon\r\n", "Ada\r\n" * 50_000 + "Émile"], ids=len)
def test_text_is_read_in_any_encoding_however_short_it_is_and_however_late_its_first_accent(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_large_file_that_resembles_utf_7_is_read_quickly():
    text = "+AB-" * 65_000
    decode(b"")  # Imports chardet.
    start = time.thread_time()
    assert decode(text.encode()) == text
    assert time.thread_time() - start < 0.05


def test_bytes_that_are_not_text_do_not_raise():
    assert decode(b"PK\x03\x04\x00\x81\xff").startswith("PK\x03\x04\x00")
