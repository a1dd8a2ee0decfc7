/** The recovery code: showing it until it is written down, and replacing it. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, kept } from "../core/kept.js";
import { keepRecoveryCode, ownKey, recoveryCode } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { bringIntoView } from "../core/taps.js";
import { ask, button, card, check, note, row } from "../core/ui.js";

let isReplacing = false;

/** Whether a new code was asked for and never arrived, as when the page was closed. The old one may be dead. */
const isCodeLost = () => !isReplacing && Boolean(recall(ownKey("recovery_asked")));

export const lostCodeWarning = () =>
  isCodeLost() &&
  h("p", { class: "lead" }, t("Your new recovery code did not arrive, and the old one may no longer work."));

const purpose = () =>
  t("There is no password, and a browser may forget you after a week away. Then this code brings your games back.");

/** The address that could sign in when the recovery code was replaced on this screen. */
const addressAtReplacement = () => kept("address-at-replacement", () => ({ email: "" }));

async function replaceCode() {
  const others = h("input", { type: "checkbox", checked: true });
  const more = [
    check(t("Sign out all my other devices and apps"), others),
    h("p", { class: "fine" }, t("Whoever has used the old code stays signed in otherwise.")),
  ];
  if (!(await ask(t("The old code will stop working."), t("Make a new code"), { more, risky: true }))) return;
  const [asked, address] = [ownKey("recovery_asked"), addressAtReplacement()];
  if (others.checked) forgetKept("link-code"); // It is revoked too.
  isReplacing = true;
  remember(asked, "waiting");
  try {
    // A repeat replaces the code of a lost response, which nobody has seen.
    const made = await call("POST", "/me/recovery-code", { sign_out_others: others.checked }, { repeat: true });
    address.email = made.sign_in_email ?? "";
    if (asked === ownKey("recovery_asked")) keepRecoveryCode(made.recovery_code);
    remember(asked, null);
  } finally {
    isReplacing = false;
    if (recall(asked)) remember(asked, "failed");
  }
  bringIntoView(...document.querySelectorAll(".recovery"));
}

/** The server shows the code only once, so this device keeps showing it until it has been written down. */
export function recoveryNote() {
  if (isCodeLost())
    return note(
      lostCodeWarning(),
      row(
        button(t("Make a new code"), replaceCode, { class: "primary" }),
        button(t("OK"), () => remember(ownKey("recovery_asked"), null)),
      ),
    );
  const code = recoveryCode();
  return (
    code &&
    h(
      "section",
      { class: "card note recovery" },
      h("div", {}, h("h2", {}, t("Write down your recovery code")), h("p", {}, purpose())),
      h("p", { class: "secret" }, code),
      button(t("I wrote it down"), () => keepRecoveryCode(null)),
    )
  );
}

/** A new code does not lock out somebody who has put their own address on the account. @param {Schemas["Account"]} me */
export const signInAddressNote = ({ sign_in_email: email }) =>
  email === addressAtReplacement().email &&
  note(
    h(
      "p",
      { role: "status" },
      t("{email} can still sign in to your account. If that is not your address, remove it under “E-mail”.", { email }),
    ),
  );

/** @param {() => unknown} reload */
export const recoveryCard = (reload) =>
  card(
    t("Recovery code"),
    h("p", {}, purpose(), " ", t("Lost your code, or has somebody else seen it?")),
    button(t("Make a new code"), () => replaceCode().then(reload)),
  );
