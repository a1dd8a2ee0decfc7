import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.playing import HOT_SEAT, in_phase, play
from tests.support.servers import ROOT

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.parametrize(
    ("backend", "examples"),
    [
        ("postgresql", "4"),
        *(pytest.param(backend, "12", marks=pytest.mark.long) for backend in ("sqlite", "postgresql")),
    ],
)
def test_generated_requests_get_no_5xx_and_no_answer_outside_the_schema(server, tmp_path, examples):
    ada = server.sign_up()
    game = play([ada, ada], ada.create(seats=HOT_SEAT), in_phase("act"))
    fixed = f'"path.game_id" = "{game["id"]}"\n"query.wait" = 0\n"query.lang" = "fr"'
    (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{fixed}\n")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml", "--url", server.url),
        *("--header", f"Authorization: Bearer {ada.token}", "--checks", CHECKS, "--phases", "examples,fuzzing"),
        # Streams and long polls would never answer, a receiver's host would be looked up, and the token must stay.
        *("--exclude-operation-id-regex", "^(stream_.*|create_webhook|subscribe_to_push|delete_me|revoke_token)$"),
        *("--seed", "1", "--max-examples", examples, "--generation-database", "none", "--suppress-health-check", "all"),
    ]

    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout[-6000:]
    assert ada.get("/v1/me")["id"] == ada.id
    assert f"POST /v1/games/{game['id']}/actions status=422" in server.log
    assert "status=5" not in server.log
