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
  const refuse = button(t("No, go back"), () => location.replace(refusal));
  const back = button(t("Cancel"), () => go(location.hash), { class: "quiet" });
  /** @param {string} label */
  const signIn = (label) => button(label, () => fill(root, signInCard(location.hash, back)), { class: "quiet" });

  function signUpFirst() {
    const person = newcomer("consent");
    const begin = async () => (await person.signUp()) && go(location.hash);
    return form(
      begin,
      h("p", {}, t("New here? Choose a name first. You decide afterwards."), " ", signIn(t("I have played before"))),
      person.field,
      row(h("button", { class: "primary" }, t("Go on")), refuse),
    );
  }

  /** @param {string} name */
  function owner(name) {
    const allow = async () => location.replace((await postOnce("/me/authorizations", request, signal)).redirect_to);
    return form(
      allow,
      h(
        "p",
        { class: "fine" },
        t(
          "It never sees your codes or your e-mail address. You can remove it under Account. If you do not know it, say no.",
        ),
      ),
      h("p", { class: "lead" }, t("Do you allow it, {name}?", { name })),
      row(h("button", { class: "primary" }, t("Yes, allow")), refuse, signIn(t("Another account?"))),
    );
  }

  const guest = () => [
    h("p", { class: "verdict bad" }, t("This device may not let apps in. Sign in with your recovery code first.")),
    row(refuse, signIn(t("Sign in"))),
  ];
  const pupil = () => [
    h("p", { class: "verdict bad" }, t("A pupil’s account cannot be used by other websites or apps.")),
    row(
      button(t("Go back"), () => location.replace(refusal)),
      signIn(t("Another account?")),
    ),
  ];
  const question = () => [
    h("p", {}, t("It is not part of Mucki Maulwurf. If you say yes, it can:")),
    h(
      "ul",
      {},
      h("li", {}, t("see your name, your games, clubs and tournaments, and who plays in them")),
      scope === "play" &&
        h("li", {}, t("play for you: start, join, share and give up games, run your tournaments, and block players")),
    ),
    me ? (me.scope === "account" ? owner(me.name) : guest()) : signUpFirst(),
  ];
  fill(
    root,
    h(
      "div",
      { class: "card narrow consent" },
      h("h1", {}, icon("mole-blue"), word("consent_from", kind)),
      h("p", { class: "secret" }, origin),
      me?.pupil_of ? pupil() : question(),
    ),
  );
}
