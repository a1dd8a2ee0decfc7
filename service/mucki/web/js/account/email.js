/** The settings' card on the account's e-mail address. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { LANGUAGES, t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { button, card, emailInput, field, form, riskyButton, row, toast } from "../core/ui.js";
import { localSettings } from "./account.js";

/** What the address is good for, in sentences. @param {Schemas["Account"]} me */
function stateOf(me) {
  if (!me.email) return [t("Get a mail when it is your turn, and a way back in if you lose your recovery code.")];
  if (me.email_refused) return [t("Our last mail was refused. Please check your address.")];
  if (me.email_delayed) return [t("This server could not send our last mail. It tries again for three days.")];
  if (!me.email_confirmed) return [t("We are sending you a mail. Open the link in it.")];
  return [
    t("Your address is confirmed."),
    me.sign_in_email ? t("You can sign in with it.") : t("To sign in with it, confirm it once more."),
    !me.email_notices && t("You have unsubscribed. To get notices again, confirm it once more."),
  ];
}

/** @param {Schemas["Account"]} me @param {() => unknown} reload */
export function emailCard(me, reload) {
  const { email, language, time_zone: zone } = me;
  const address = keptField("email", emailInput(email ?? ""));
  /** @param {string} method @param {string} path @param {unknown} [body] */
  const send = async (method, path, body) => {
    await call(method, path, body);
    forgetKept("email");
    await reload();
  };
  const confirmAgain = async () => {
    await send("PUT", "/me/email", { email });
    toast(t("We are sending you a mail. Open the link in it."));
  };
  const save = () =>
    address.value === email
      ? toast(t("That is your address already."))
      : send("PUT", "/me/email", { email: address.value });
  const local = localSettings();
  return card(
    t("E-mail"),
    h("p", { role: "status" }, stateOf(me).filter(Boolean).join(" ")),
    email && !(me.sign_in_email && me.email_notices) && button(t("Send the confirmation again"), confirmAgain),
    form(save, row(field(t("E-mail"), address), h("button", {}, t("Save")))),
    h(
      "p",
      { class: "fine" },
      t("Language of mails: {language}. Time zone: {zone}.", {
        language: LANGUAGES[language] ?? language,
        zone: zone ?? "",
      }),
    ),
    row(
      (language !== local.language || zone !== local.time_zone) &&
        button(t("Use this device’s"), () => send("PATCH", "/me", local), { class: "quiet" }),
      email &&
        riskyButton(t("Remove"), t("This address will get no more mail, and can no longer sign in."), () =>
          send("DELETE", "/me/email"),
        ),
    ),
  );
}
