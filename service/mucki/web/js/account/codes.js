/** Codes that people type. Each kind has a length of its own, so a code is never tried as another kind. */
import { isProblem } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { codeInput, field, form, refusal, row } from "../core/ui.js";
import { mayReplaceSession, signIn } from "./signing.js";

/** @type {Record<number, import("./signing.js").CodeKind | undefined>} */
const SIGN_IN_KINDS = { 8: "link_code", 20: "mail_code", 24: "recovery_code" };
/** The screens of a club's code and a game's invite. @type {Record<number, string | undefined>} */
const JOINING_SCREENS = { 12: "join-club", 16: "join" };
const LINK = /#\/((join|games|join-club|card)\/[\w-]+|tournaments(\/[\w-]+){1,2})/;

/** @param {string} typed */
const plain = (typed) => typed.normalize("NFKC").replace(/[^a-z0-9]/gi, "");

/** @param {string} code */
export const signInKindOf = (code) => SIGN_IN_KINDS[plain(code).length];

/** For a request that sends a code: shows the server's sentence on what is wrong with it. @param {unknown} error @returns {never} */
export function explainWrongCode(error) {
  throw error instanceof Error && isProblem(error, "unauthenticated", "not_found") ? refusal(error.message) : error;
}

/** @param {string} typed A code, or a link with whatever stood around it. @param {string} afterSignIn */
async function follow(typed, afterSignIn) {
  const [link, code] = [LINK.exec(typed)?.[0], plain(typed)];
  const [kind, screen] = [signInKindOf(code), JOINING_SCREENS[code.length]];
  if (link || screen) return go(link ?? `#/${screen}/${code}`);
  if (!kind) throw refusal(t("This code is too short or too long. Check it for a typo."));
  if (!(await mayReplaceSession())) return;
  await signIn(kind, code).catch(explainWrongCode);
  go(afterSignIn);
}

/** The box for any code. A pupil's card names it, so it must be on whatever screen the site's address opens. */
export function codeBox(afterSignIn = "#/") {
  const input = keptField("code", codeInput());
  return form(() => follow(input.value, afterSignIn), row(field(t("Got a code?"), input), h("button", {}, t("Go on"))));
}
