/** The codes with which an operator limits who may sign up, and who may found a club. */
import { isProblem } from "../core/api.js";
import { t } from "../core/i18n.js";
import { ask, codeInput, field } from "../core/ui.js";

/**
 * Sends without a code, and asks for one only if the server wants it.
 * @template T @param {"signup" | "founder"} gate @param {(code?: string) => Promise<T>} send @param {string} [code]
 * @returns {Promise<T | null>} Null if the person gave up.
 */
export async function pastGate(gate, send, code) {
  try {
    return await send(code);
  } catch (error) {
    if (!isProblem(error, `bad_${gate}_code`)) throw error;
    const input = codeInput();
    input.autocapitalize = "off";
    const [closed, wrong, label] =
      gate === "signup"
        ? [
            t("This garden has a gate. Ask whoever runs it for the sign-up code."),
            t("That sign-up code is wrong."),
            t("Sign-up code"),
          ]
        : [
            t("Founding a club here needs a code. Ask whoever runs this server."),
            t("That code is wrong."),
            t("Founder’s code"),
          ];
    const goesOn = await ask(code ? wrong : closed, t("Go on"), { more: field(label, input) });
    return goesOn ? pastGate(gate, send, input.value) : null;
  }
}
