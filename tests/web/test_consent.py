"""Signing in to somebody else's front end."""

from urllib.parse import urlencode

from playwright.sync_api import expect
from requests_oauthlib import OAuth2Session

from tests.support.apps import ASKED, app_of
from tests.support.callers import Caller
from tests.support.servers import ROOT
from tests.web.other_origins import static_site


def test_a_newcomer_signs_in_to_the_example_on_another_origin_plays_and_removes_it(phone, site):
    ada = phone(https=True)
    with static_site(ROOT / "examples/front-end") as origin:
        ada.page.goto(origin)
        ada.type("Server", site.url)
        ada.press("Sign in with mucki")
        expect(ada.page.locator(".consent .secret")).to_have_text(origin)
        ada.sees("play for you")
        for language, go_on in (("fr", "Continuer"), ("de", "Weiter"), ("en", "Go on")):
            ada.control("language").select_option(language)
            expect(ada.page.locator(".consent .primary")).to_have_text(go_on)
            ada.is_on_screen(".consent .secret", ".consent .quiet", ".consent .primary")
        ada.type("What is your name?", "Ada")
        ada.check_page()
        ada.press("Go on")
        ada.sees("Write down your recovery code")
        ada.press("Yes, allow")

        ada.press("Play the easy bot")
        ada.sees("must choose a start")
        app = Caller(site.http, {"token": ada.page.evaluate("sessionStorage.token")})
        (game,) = app.every("/v1/me/games")
        while (game := app.game(game, wait=30, include="text"))["status"] == "active":
            action = app.get(f"/v1/games/{game['id']}/hint", level="normal")["actions"][0]
            with ada.page.expect_response("**/actions"):
                ada.press(" ".join(action[key] for key in ("type", "from", "at", "to", "open") if key in action))
        ada.sees(game["text"])

    ada.open("settings")
    in_another_tab = app_of(ada.caller, redirect_uri=origin)
    ada.page.reload()
    apps = ada.page.locator("section", has_text="Apps that you let in")
    expect(ada.page.get_by_text(origin)).to_have_count(1)
    apps.locator("li", has_text=origin).get_by_role("button").click()
    ada.press("Revoke")
    expect(apps).to_have_count(0)
    assert [each.refused("GET", "/v1/me")["status"] for each in (app, in_another_tab)] == [401, 401]


def test_the_example_refuses_a_server_that_speaks_for_another_and_an_answer_from_another(phone, site):
    page, honest = phone(https=True).page, site.nobody.get("/.well-known/oauth-authorization-server")
    page.route(
        "https://bad.example/**",
        lambda route: route.fulfill(json=metadata, headers={"Access-Control-Allow-Origin": "*"}),
    )
    with static_site(ROOT / "examples/front-end") as origin:
        for metadata in (honest, honest | {"issuer": "https://bad.example"}):
            page.goto(origin)
            page.get_by_label("Server").fill("https://bad.example")
            page.get_by_role("button").click()
            expect(page.get_by_role("status")).to_have_text(f"That server names another: {metadata['issuer']}")
        answer = {"code": "of the honest server", "state": page.evaluate("sessionStorage.state"), "iss": site.url}
        page.goto(f"{origin}/?{urlencode(answer)}")
        expect(page.get_by_role("status")).to_have_text("The answer came from another server.")


def test_a_library_that_we_did_not_write_signs_in_from_the_metadata_alone(visit, site, tmp_path, monkeypatch):
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    metadata, account = site.nobody.get("/.well-known/oauth-authorization-server"), site.sign_up("Ada")
    visitor = visit()
    visitor.expects_failed_requests = True
    with static_site(tmp_path) as origin:
        (method,) = metadata["code_challenge_methods_supported"]
        app = OAuth2Session("my app", redirect_uri=f"{origin}/?a=b", scope=metadata["scopes_supported"], pkce=method)
        app.trust_env = False
        visitor.page.goto(app.authorization_url(metadata["authorization_endpoint"])[0])
        visitor.press("I have played before")
        visitor.type("Recovery code", account.account["recovery_code"])
        visitor.press("Sign in")
        visitor.press("Yes, allow")
        visitor.page.wait_for_url(f"{origin}/?a=b&code=*")
    token = app.fetch_token(metadata["token_endpoint"], authorization_response=visitor.page.url)
    assert app.get(f"{metadata['issuer']}/v1/me").json().items() >= {"id": account.id, "scope": "play"}.items()
    assert not any(secret in site.log for secret in (token["access_token"], visitor.page.url.split("code=")[1][:48]))


def test_the_page_fits_in_every_language_cannot_be_framed_and_a_no_grants_nothing(phone, site, tmp_path):
    ada = site.sign_up("W" * 40)
    visitor = phone(ada)
    page, visitor.expects_failed_requests = visitor.page, True
    with static_site(tmp_path) as origin:
        url = f"{site.url}/oauth/authorize?{urlencode(ASKED | {'redirect_uri': origin, 'scope': 'read', 'state': 's'})}"
        page.goto(url)
        for language, yes in (("fr", "Oui, autoriser"), ("de", "Ja, erlauben"), ("en", "Yes, allow")):
            visitor.control("language").select_option(language)
            visitor.sees(yes)
            visitor.is_on_screen(".consent .secret", ".consent .primary")
            visitor.check_page()
        visitor.misses("play for you")
        assert page.url == url
        visitor.press("No, go back")
        page.wait_for_url(f"{origin}/?error=access_denied&state=s&{urlencode({'iss': site.url})}")

        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.evaluate("src => document.body.append(Object.assign(document.createElement('iframe'), {src}))", url)
        visitor.errors.clear()
    assert ada.get("/v1/me/export")["authorizations"] == []
    visitor.open(f"consent?{urlencode(ASKED)}").sees("Nothing here")
