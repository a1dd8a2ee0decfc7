/** Signing up, and the recovery code that comes with it. */
import { call, isProblem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { ask, button, codeInput, field } from "../core/ui.js";

export const nameInput = (value = "") =>
  h("input", { required: true, maxlength: 40, pattern: ".*\\S.*", autocomplete: "nickname", value });

/** @param {{id: string, name: string, token: string}} account */
export const startSession = ({ id, name, token }) => remember("session", { id, name, token });

/** @param {string} name @param {string} [code] @returns {Promise<boolean>} False if the person gave up. */
export async function signUp(name, code) {
  try {
    const account = await call("POST", "/accounts", { name, signup_code: code });
    startSession(account);
    remember("recovery", account.recovery_code);
    return true;
  } catch (error) {
    if (!isProblem(error, "bad_signup_code")) throw error;
    const input = codeInput();
    input.autocapitalize = "off";
    const question = t(code ? "code.bad_signup_code" : "signup_closed");
    return (await ask(question, t("go_on"), field(t("signup_code"), input))) && signUp(name, input.value);
  }
}

/** The server shows the code only once, so this device keeps showing it until it has been written down. */
export function recoveryNote() {
  const code = recall("recovery");
  if (!code) return null;
  const done = () => {
    remember("recovery", null);
    note.remove();
  };
  /** @type {HTMLElement} */
  const note = h(
    "section",
    { class: "card recovery" },
    h("div", {}, h("h2", {}, t("recovery_title")), h("p", {}, t("recovery_help"))),
    h("p", { class: "secret" }, code),
    button(t("written_down"), done),
  );
  return note;
}
