/** Letting somebody else's front end into the account. The server has checked the request, and put it into the page. */
import { newcomer } from "../account/account.js";
import { icon } from "../board/art.js";
import { Problem, postOnce } from "../core/api.js";
import { fill, go, h, pageFact } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { session } from "../core/session.js";
import { button, form, row } from "../core/ui.js";
import { signInCard } from "./signin.js";

/** @typedef {{kind: string, origin: string, scope: string, request: Schemas["AuthorizationRequest"], refusal: string}} Consent */

/** @type {Page} */
export async function consentScreen(root, _, signal) {
  if (!pageFact("consent")) throw new Problem({ code: "not_found" });
  /** @type {Consent} */
  const { kind, origin, scope, request, refusal } = JSON.parse(pageFact("consent"));
  const me = session();
  const refuse = button(t("consent_no"), () => location.replace(refusal));
  const back = button(t("cancel"), () => go(location.hash), { class: "quiet" });
  /** @param {string} label */
  const signIn = (label) => button(label, () => fill(root, signInCard(location.hash, back)), { class: "quiet" });

  function signUpFirst() {
    const person = newcomer("consent");
    const begin = async () => (await person.signUp()) && go(location.hash);
    return form(
      begin,
      h("p", {}, t("consent_newcomer"), " ", signIn(t("played_before"))),
      person.field,
      row(h("button", { class: "primary" }, t("go_on")), refuse),
    );
  }

  /** @param {string} name */
  function owner(name) {
    const allow = async () => location.replace((await postOnce("/me/authorizations", request, signal)).redirect_to);
    return form(
      allow,
      h("p", { class: "fine" }, t("consent_never")),
      h("p", { class: "lead" }, t("consent_question", { name })),
      row(h("button", { class: "primary" }, t("consent_yes")), refuse, signIn(t("other_account"))),
    );
  }

  const guest = () => [h("p", { class: "verdict bad" }, t("consent_not_owner")), row(refuse, signIn(t("sign_in")))];
  fill(
    root,
    h(
      "div",
      { class: "card narrow consent" },
      h("h1", {}, icon("mole-blue"), word("consent_from", kind)),
      h("p", { class: "secret" }, origin),
      h("p", {}, t("consent_may")),
      h("ul", {}, h("li", {}, t("consent_read")), scope === "play" && h("li", {}, t("consent_play"))),
      me ? (me.scope === "account" ? owner(me.name) : guest()) : signUpFirst(),
    ),
  );
}
