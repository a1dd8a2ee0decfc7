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
    const question = t(code ? `${gate}_code_wrong` : `${gate}_closed`);
    const goesOn = await ask(question, t("go_on"), { more: field(t(`${gate}_code`), input) });
    return goesOn ? pastGate(gate, send, input.value) : null;
  }
}
