/** Signing in and out. Every way of ending a session revokes its token, and first warns of what the device will forget. */
import { unprintedCardsWarning } from "../clubs/cards.js";
import { call, isProblem } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept } from "../core/kept.js";
import {
  forgetPupil,
  loseSession,
  pupilsHere,
  recoveryCode,
  session,
  startSession,
  updateSession,
} from "../core/session.js";
import { recallAll, remember } from "../core/storage.js";
import { ask, riskyButton } from "../core/ui.js";
import { deviceName } from "./account.js";
import { lostCodeWarning } from "./recovery.js";

/** @typedef {import("../core/session.js").Session} Session */
/** @typedef {"link_code" | "recovery_code" | "mail_code"} CodeKind */

/** Whoever is signed in, unless that is a pupil. */
export const adult = () => (session()?.pupil_of ? null : session());

/** For a device that may not do something. It comes back to this screen. */
export const signInLink = () => h("a", { class: "button", href: `#/signin${location.hash.slice(1)}` }, t("Sign in"));

export const onlyLookNote = () =>
  h(
    "div",
    { class: "heading" },
    h("p", { class: "lead" }, t("This device may only look. Sign in to play on it.")),
    signInLink(),
  );

/** Warnings of what only this device has: unprinted cards, and a recovery code that is not written down. @returns {Child[]} */
export function unsavedWork() {
  const code = recoveryCode();
  const unwrittenCode = code && [
    h("p", {}, t("You have not written your code down yet. Here it is:")),
    h("p", { class: "secret" }, code),
  ];
  return [unprintedCardsWarning(), lostCodeWarning() || unwrittenCode].filter(Boolean);
}

/** If the server cannot be reached, the device forgets the token anyway, and this tab keeps trying. @param {Session} holder */
async function revoke({ token }) {
  /** @param {boolean} repeat */
  const send = (repeat) => call("DELETE", "/me/tokens/current", undefined, { token, repeat, patient: repeat });
  await send(false).catch((error) => {
    if (!isProblem(error, "unauthenticated", "suspended")) send(true).catch(() => {});
  });
}

/** @param {Session} replaced */
export const replacementWarning = ({ name }) =>
  t("Signing in here signs {name} out, who will need a code to get back in.", { name });

/** Asks before an adult's session is replaced. A pupil stays on the device, and so needs no warning. */
export async function mayReplaceSession() {
  const me = adult();
  return !me || ask(replacementWarning(me), t("Sign in"), { more: unsavedWork(), risky: true });
}

/** Signs the account in, and revokes the tokens that the device thereby forgets. @param {Session} account */
export async function switchTo(account) {
  const replaced = [adult(), pupilsHere().find(({ id }) => id === account.id)];
  startSession(account);
  await Promise.all(replaced.map((each) => each && each.token !== account.token && revoke(each)));
}

/** @param {CodeKind} kind @param {string} code @param {import("../core/api.js").Options} [options] */
export async function signIn(kind, code, options) {
  const account = await call("POST", "/sessions", { [kind]: code, name: deviceName() }, options);
  forgetKept();
  await switchTo(account);
}

/** @param {(me: Session) => Promise<unknown>} endToken */
async function leave(endToken) {
  const me = session();
  if (!me) return;
  updateSession({ leaving: true });
  try {
    await endToken(me);
  } catch (error) {
    updateSession({ leaving: false });
    throw error;
  }
  if (session()?.token === me.token) loseSession();
  go("#/");
}

const signOut = () => leave(revoke);

const wayBackIn = () =>
  adult()
    ? t("You will need your recovery code, or another device, to get back in.")
    : t("You will need your card to get back in.");

export const signOutButton = () => riskyButton(t("Sign out"), wayBackIn(), signOut, { class: "", more: unsavedWork });

/** Asks first only if work would be lost. */
export async function signOutQuickly() {
  const more = unsavedWork();
  if (!more.length || (await ask(wayBackIn(), t("Sign out"), { more, risky: true }))) await signOut();
}

/** Every pupil on this device, and the adult, if one is signed in. */
export async function signEverybodyOut() {
  await Promise.all([
    adult() && signOut(),
    ...pupilsHere().map((pupil) => revoke(pupil).then(() => forgetPupil(pupil))),
  ]);
}

export async function deleteAccount() {
  const id = session()?.id ?? "-";
  await leave(() => call("DELETE", "/me"));
  for (const [key] of recallAll("")) if (key.includes(id)) remember(key, null);
  remember("signed_out", "deleted");
}
