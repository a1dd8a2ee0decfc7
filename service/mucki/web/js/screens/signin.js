import { adult, mayReplaceSession, replacementWarning, signIn, unsavedWork } from "../account/signing.js";
import { explainWrongCode, signInKindOf } from "../account/codes.js";
import { icon } from "../board/art.js";
import { call, isProblem } from "../core/api.js";
import { fill, go, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { isClassTablet, session } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { bringIntoView } from "../core/taps.js";
import { button, codeInput, emailInput, field, form, homeLink, row, stack } from "../core/ui.js";

// A mail's link usually opens in a new tab, which goes on to the screen on which the mail was asked for.
const AFTER_MAIL = "after_sign_in_mail";

/** @typedef {import("../account/signing.js").CodeKind} Kind */

/** The card shows whom it signs out, so it asks only if work would be lost. @param {Kind} kind @param {string} code */
async function useCode(kind, code) {
  if (unsavedWork().length && !(await mayReplaceSession())) return false;
  await signIn(kind, code);
  remember(AFTER_MAIL, null);
  return true;
}

/** @param {Kind} box @param {string} then */
function codeForm(box, then) {
  const input = keptField(box, codeInput());
  const submit = async () => {
    const code = mailCodeIn(input.value) ?? input.value;
    // If the code is mistyped, the server's refusal should speak of the code that the box asks for.
    if (await useCode(signInKindOf(code) ?? box, code).catch(explainWrongCode)) go(then);
  };
  const [help, label] = {
    link_code: [t("Signed in on another device? Make a link code there, under Account."), t("Link code")],
    recovery_code: [
      t("Type the code that you wrote down when you first played, or the one on your card."),
      t("Recovery code"),
    ],
    mail_code: [t("Open the link in the mail within 15 minutes, or type its code here."), t("Code from the mail")],
  }[box];
  return form(submit, h("p", {}, help), row(field(label, input), h("button", { class: "primary" }, t("Sign in"))));
}

/** @param {string} link */
const mailCodeIn = (link) => /[?&]mail_code=([\w-]+)/.exec(link)?.[1];

/** The answer is the same for every address, so that it reveals none. @param {string} then */
function mailForm(then) {
  const [address, answer, next] = [keptField("email", emailInput()), h("div", { role: "status" }), stack(null)];
  // A phone may reload the page while the player reads the mail.
  if (recall(AFTER_MAIL)) fill(next, codeForm("mail_code", then));
  const submit = async () => {
    const { email_available: isAvailable } = await call("POST", "/sign-in-mails", { email: address.value });
    const text = isAvailable
      ? t(
          "If an account has confirmed this address for signing in, we will send it a mail. If none comes within a few minutes, use a code below.",
        )
      : t("This server sends no mail. Sign in with a code instead.");
    fill(answer, h("p", { class: isAvailable ? "verdict good" : "verdict bad" }, text));
    bringIntoView(answer);
    if (!isAvailable) return;
    remember(AFTER_MAIL, then);
    if (!next.firstChild) fill(next, codeForm("mail_code", then));
  };
  return [
    form(
      submit,
      h("p", {}, t("Does your account have an e-mail address? We can send you a link to sign in.")),
      row(field(t("E-mail"), address), h("button", { class: "primary" }, t("Send me a link"))),
    ),
    answer,
    next,
  ];
}

/** Whoever signs in on a device with few rights most likely wants more of them, and not another account. */
const isLimited = () => ["read", "play"].includes(session()?.scope ?? "");

/** @param {Child[]} children */
function signInFrame(...children) {
  const title = session() && !isLimited() ? t("Another account?") : t("Welcome back!");
  return h("div", { class: "card narrow sign-in" }, h("h1", {}, icon("mole-green"), title), children);
}

function signOutWarning() {
  const me = adult();
  if (me && isLimited())
    return h("p", {}, t("Signing in replaces this device’s access to the account of {name}.", { name: me.name }));
  return me && h("p", {}, replacementWarning(me));
}

/** @param {string} then The route to go on to. @param {Child} [lead] */
export function signInCard(then, lead) {
  const [mail, link, recovery] = [mailForm(then), codeForm("link_code", then), codeForm("recovery_code", then)];
  const warning = signOutWarning();
  return signInFrame(
    lead,
    warning && [warning, row(homeLink())],
    isClassTablet() ? [recovery, link, mail] : [mail, link, recovery],
  );
}

/**
 * Only the button uses the code, because mail scanners open links. Every way out replaces the address, so that the
 * code does not stay in the history.
 * @param {HTMLElement} root @param {string} code
 */
function mailLinkCard(root, code) {
  const then = recall(AFTER_MAIL) || "#/";
  const use = async () => {
    try {
      if (await useCode("mail_code", code)) moveOn(then);
    } catch (error) {
      if (!isProblem(error, "unauthenticated")) throw error;
      history.replaceState(null, "", "#/signin");
      const why = t("This link has been used, or is older than 15 minutes. Ask for a new one.");
      fill(root, signInCard(then, h("p", { class: "verdict bad", role: "alert" }, why)));
    }
  };
  return signInFrame(
    h("p", { class: "lead" }, t("Sign in on this device with the link from your mail?")),
    signOutWarning(),
    form(
      use,
      row(
        h("button", { class: "primary big" }, t("Sign in")),
        button(t("Cancel"), () => moveOn("#/")),
      ),
    ),
  );
}

/** For somebody who has an account, on a screen that would make one. @param {HTMLElement} root */
export const signInButton = (root) =>
  !session() && button(t("I have played before"), () => fill(root, signInCard(location.hash)), { class: "quiet" });

/** @param {string} title @param {string} [why] @param {Child} [wayOn] Besides the way back. @param {Child} [wayBack] */
export const deadEnd = (title, why, wayOn, wayBack = homeLink()) =>
  h(
    "div",
    { class: "card narrow result" },
    h("div", { class: "podium" }, icon("rock")),
    h("h1", {}, title),
    why && h("p", {}, why),
    row(wayBack, wayOn),
  );

/** Its arguments, if any, are the screen to go on to. @type {Page} */
export async function signInScreen(root, screen, _, argument) {
  const code = mailCodeIn(location.hash);
  fill(root, code ? mailLinkCard(root, code) : signInCard(`#/${[screen, argument].filter(Boolean).join("/")}`));
}
