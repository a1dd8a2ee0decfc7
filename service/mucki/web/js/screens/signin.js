import { icon } from "../board/art.js";
import { Problem, call, isProblem } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetSession } from "../core/storage.js";
import { codeInput, field, form, row } from "../core/ui.js";
import { startSession } from "./account.js";

/** @param {string} then The route to go on to. @param {Child} [lead] */
export function signInCard(then, lead) {
  /** @param {"link_code" | "recovery_code"} kind */
  const way = (kind) => {
    const input = codeInput();
    const submit = async () => {
      const account = await call("POST", "/sessions", { [kind]: input.value, name: t("browser") }).catch((error) => {
        throw isProblem(error, "unauthenticated") ? new Problem({ code: "wrong_code" }) : error;
      });
      forgetSession();
      startSession(account);
      go(then);
    };
    return form(
      submit,
      h("p", {}, t(`${kind}_where`)),
      row(field(t(kind), input), h("button", { class: "primary" }, t("sign_in"))),
    );
  };
  return h(
    "div",
    { class: "card narrow" },
    h("h1", {}, icon("mole-green"), t("welcome_back")),
    lead,
    way("link_code"),
    way("recovery_code"),
  );
}

/** @type {Page} */
export const signInScreen = async (root) => fill(root, signInCard("#/"));
