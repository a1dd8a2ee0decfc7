import { deviceName } from "../account/account.js";
import { icon } from "../board/art.js";
import { call } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { pupilsHere, session, startSession } from "../core/session.js";
import { button, codeInput, field, form, row } from "../core/ui.js";

const LINK_CODE_LENGTH = 8;

const homeLink = () => h("a", { class: "button", href: "#/" }, t("Home"));

/** @param {string} then The route to go on to. @param {Child} [lead] */
export function signInCard(then, lead) {
  const me = session();
  /** @param {"link_code" | "recovery_code"} kind */
  const way = (kind) => {
    const input = keptField(kind, codeInput());
    const submit = async () => {
      // Its length tells which it is, whichever box it was typed into.
      const { length } = input.value.replace(/[^a-z0-9]/gi, "");
      const sent = length > 2 * LINK_CODE_LENGTH ? "recovery_code" : length === LINK_CODE_LENGTH ? "link_code" : kind;
      startSession(await call("POST", "/sessions", { [sent]: input.value, name: deviceName() }));
      forgetKept();
      go(then);
    };
    return form(
      submit,
      h(
        "p",
        {},
        kind === "link_code"
          ? t("Signed in on another device? Make a link code there, under Account.")
          : t("Type the code that you wrote down when you first played, or the one on your card."),
      ),
      row(
        field(kind === "link_code" ? t("Link code") : t("Recovery code"), input),
        h("button", { class: "primary" }, t("Sign in")),
      ),
    );
  };
  return h(
    "div",
    { class: "card narrow sign-in" },
    h("h1", {}, icon("mole-green"), me ? t("Another account?") : t("Welcome back!")),
    lead,
    me &&
      !me.pupil_of && [
        h("p", {}, t("Signing in here signs {name} out, who will need a code to get back in.", { name: me.name })),
        row(homeLink()),
      ],
    pupilsHere().length ? [way("recovery_code"), way("link_code")] : [way("link_code"), way("recovery_code")],
  );
}

/** For somebody who has an account, on a screen that would make one. @param {HTMLElement} root */
export const signInButton = (root) =>
  !session() && button(t("I have played before"), () => fill(root, signInCard(location.hash)), { class: "quiet" });

/** @param {string} title @param {string} [why] @param {Child} [wayOn] Besides going home. */
export const deadEnd = (title, why, wayOn) =>
  h(
    "div",
    { class: "card narrow result" },
    h("div", { class: "podium" }, icon("rock")),
    h("h1", {}, title),
    why && h("p", {}, why),
    row(homeLink(), wayOn),
  );

/** @type {Page} */
export const signInScreen = async (root) => fill(root, signInCard("#/"));
