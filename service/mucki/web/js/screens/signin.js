import { deviceName } from "../account/account.js";
import { icon } from "../board/art.js";
import { call, isProblem } from "../core/api.js";
import { fill, go, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { pupilsHere, session, startSession } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button, codeInput, emailInput, field, form, row, stack } from "../core/ui.js";

const [LINK_CODE_LENGTH, MAIL_CODE_LENGTH] = [8, 20];
// A mail's link usually opens in a new tab, which goes on to the screen on which the mail was asked for.
const AFTER_MAIL = "after_sign_in_mail";

/** @typedef {"link_code" | "recovery_code" | "mail_code"} Kind */

const homeLink = () => h("a", { class: "button", href: "#/" }, t("Home"));

/** @param {Kind} kind @param {string} code */
async function signIn(kind, code) {
  startSession(await call("POST", "/sessions", { [kind]: code, name: deviceName() }));
  forgetKept();
  remember(AFTER_MAIL, null);
}

/** A code's length tells which it is, whichever box it was typed into. @param {string} code @param {Kind} box @returns {Kind} */
function kindOf(code, box) {
  const { length } = code.replace(/[^a-z0-9]/gi, "");
  if (length === LINK_CODE_LENGTH) return "link_code";
  if (length === MAIL_CODE_LENGTH) return "mail_code";
  if (length > MAIL_CODE_LENGTH) return "recovery_code";
  return box; // It is mistyped, and the server's refusal should speak of the code that the box asks for.
}

/** @param {Kind} box @param {string} then */
function codeForm(box, then) {
  const input = keptField(box, codeInput());
  const submit = async () => {
    const code = mailCodeIn(input.value) ?? input.value;
    await signIn(kindOf(code, box), code);
    go(then);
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
      ? t("If an account has confirmed this address for signing in, a mail is on its way.")
      : t("This server sends no mail. Sign in with a code instead.");
    fill(answer, h("p", { class: isAvailable ? "verdict good" : "verdict bad" }, text));
    answer.scrollIntoView({ block: "nearest" });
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

/** @param {Child[]} children */
function signInFrame(...children) {
  const title = session() ? t("Another account?") : t("Welcome back!");
  return h("div", { class: "card narrow sign-in" }, h("h1", {}, icon("mole-green"), title), children);
}

/** A pupil stays on the device, and so needs no warning. */
function signOutWarning() {
  const me = session();
  const warning = t("Signing in here signs {name} out, who will need a code to get back in.", { name: me?.name ?? "" });
  return me && !me.pupil_of && h("p", {}, warning);
}

/** @param {string} then The route to go on to. @param {Child} [lead] */
export function signInCard(then, lead) {
  const [mail, link, recovery] = [mailForm(then), codeForm("link_code", then), codeForm("recovery_code", then)];
  const warning = signOutWarning();
  return signInFrame(
    lead,
    warning && [warning, row(homeLink())],
    pupilsHere().length ? [recovery, link, mail] : [mail, link, recovery],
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
      await signIn("mail_code", code);
      moveOn(then);
    } catch (error) {
      if (!isProblem(error, "unauthenticated")) throw error;
      history.replaceState(null, "", "#/signin");
      const refusal = t("This link has been used, or is older than 15 minutes. Ask for a new one.");
      fill(root, signInCard(then, h("p", { class: "verdict bad", role: "alert" }, refusal)));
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
export async function signInScreen(root) {
  const code = mailCodeIn(location.hash);
  fill(root, code ? mailLinkCard(root, code) : signInCard("#/"));
}
