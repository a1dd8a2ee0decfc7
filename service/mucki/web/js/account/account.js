/** Signing up, and keeping what this device knows of its account in step with the server. */
import { call, get, toHex } from "../core/api.js";
import { language, t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { loadOnFeed } from "../core/live.js";
import { keepRecoveryCode, ownKey, recoveryCode, session, startSession, updateSession } from "../core/session.js";
import { sha256 } from "../core/sha256.js";
import { recall, remember } from "../core/storage.js";
import { field, nameInput } from "../core/ui.js";
import { pastGate } from "./gates.js";

const BROWSERS = {
  Edg: "Edge",
  SamsungBrowser: "Samsung Internet",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};

/** Such as "Safari · iPad". */
export const deviceName = () =>
  [BROWSERS, SYSTEMS]
    .map((names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1])
    .filter(Boolean)
    .join(" · ") || t("Browser");

/** How this device would have its mails. */
export const localSettings = () => ({
  language: language(),
  time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** @type {Promise<boolean> | null} */
let signingUp = null;

/** One at a time, whichever buttons ask for it. @param {string} name @returns {Promise<boolean>} False if the person gave up. */
export const signUp = (name) => (signingUp ??= createAccount(name).finally(() => (signingUp = null)));

/** @param {string} name */
async function createAccount(name) {
  const account = await pastGate("signup", (code) => call("POST", "/accounts", { name, signup_code: code }));
  if (!account) return false;
  startSession(account);
  keepRecoveryCode(account.recovery_code);
  tryTo("PATCH", "/me/tokens/current", { name: deviceName() });
  return true;
}

/** For a form that somebody without an account may send. @param {string} key Tells it from the screen's others. */
export function newcomer(key) {
  const name = keptField(`${key}-name`, nameInput());
  return {
    field: !session() && field(t("What is your name?"), name),
    signUp: async () => Boolean(session()) || signUp(name.value),
  };
}

/** For a nicety that nobody waits for. @param {string} method @param {string} path @param {unknown} body */
const tryTo = (method, path, body) => call(method, path, body, { repeat: true }).catch(() => {});

/** Whoever chooses a language gets their mails in it too. */
export const sendLanguage = () => session()?.scope === "account" && tryTo("PATCH", "/me", { language: language() });

/** An account that has the defaults takes after a browser that it meets for the first time. @param {Schemas["Account"]} me */
function adopt(me) {
  remember(ownKey("met"), true);
  const wanted = localSettings();
  const areDefaults = (/** @type {{language: string, time_zone: string | null}} */ of) =>
    of.language === "en" && of.time_zone === "UTC";
  if (areDefaults(me) && !areDefaults(wanted)) tryTo("PATCH", "/me", wanted);
}

/** @param {AbortSignal} signal */
export function followAccount(signal) {
  const load = async () => {
    const code = recoveryCode();
    /** @type {Schemas["Account"]} */
    const me = await get("/me", signal);
    updateSession({ name: me.name, scope: me.scope, pupil_of: me.pupil_of });
    const check = me.recovery_code_check;
    const isReplaced = code && check && !toHex(sha256(new TextEncoder().encode(code))).startsWith(check);
    if (isReplaced && code === recoveryCode()) keepRecoveryCode(null);
    if (me.scope === "account" && !recall(ownKey("met"))) adopt(me);
  };
  return loadOnFeed(load, signal, ({ game }) => !game);
}
