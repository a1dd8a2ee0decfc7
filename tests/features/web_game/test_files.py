import pytest

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def test_the_front_end_has_a_strict_policy_and_no_way_out_of_its_folder(nobody):
    assert (
        nobody.request("GET", "/")
        .headers["Content-Security-Policy"]
        .startswith("default-src 'none'; script-src 'self';")
    )
    assert nobody.http.get("/web/index.html").text == nobody.http.get("/").text
    for path in ("/web/%2e%2e/config.py", "/web/%00", "/web/" + "x" * 5000):
        assert nobody.refused("GET", path)["code"] == "not_found"
