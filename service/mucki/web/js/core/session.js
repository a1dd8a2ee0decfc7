/** Who is signed in on this device, the recovery code that they have yet to write down, and the pupils who share it. */
import { recall, recallAll, remember } from "./storage.js";

/** @typedef {{id: string, name: string, token: string, scope?: string, pupil_of?: string | null, leaving?: boolean}} Session */

/** @returns {Session | null} */
export const session = () => recall("session");

/** False on a device that may only look. */
export const mayPlay = () => session()?.scope !== "read";

/** A key under which to remember something for this account alone. @param {string} name */
export const ownKey = (name) => `${name}.${session()?.id}`;

/** @returns {string | null} */
export const recoveryCode = () => recall(ownKey("recovery"));

/** @param {string | null} code */
export const keepRecoveryCode = (code) => remember(ownKey("recovery"), code);

/** True from the first time that a pupil signs in here, until an adult says otherwise. Nobody can sign up on such a device. */
export const isClassTablet = () => Boolean(recall("class_tablet"));

export const endClassTablet = () => remember("class_tablet", null);

/** Only pupils stay, as any child at the device can then be any of them. @returns {Session[]} */
export const pupilsHere = () => recall("pupils") ?? [];

/** Unless they have left, or signed in anew, in the meantime. @param {Session} pupil */
export const keepPupil = (pupil) =>
  remember(
    "pupils",
    pupilsHere().map((each) => (each.token === pupil.token ? pupil : each)),
  );

/** @param {Session} pupil */
export function forgetPupil({ token }) {
  remember(
    "pupils",
    pupilsHere().filter((each) => each.token !== token),
  );
  if (token === session()?.token) remember("session", null);
}

/** The pupil stays in the device's list, but nobody is signed in. */
export const setPupilAside = () => session()?.pupil_of && remember("session", null);

/** No adult's recovery code, and no code of an unprinted card, stays where children could find it. */
function forgetAdultsCodes() {
  for (const start of ["recovery.", "cards."]) for (const [rest] of recallAll(start)) remember(start + rest, null);
}

/** @param {Session} account */
export function startSession({ id, name, token, scope, pupil_of }) {
  const started = { id, name, token, scope, pupil_of };
  if (id !== session()?.id) remember(ownKey("cards"), null);
  if (pupil_of) {
    remember("class_tablet", true);
    remember("pupils", [...pupilsHere().filter((each) => each.id !== id), started]);
    forgetAdultsCodes();
  }
  remember("signed_out", null);
  remember("session", started);
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {Partial<Session>} change */
export const updateSession = (change) => session() && remember("session", { ...session(), ...change });

/** The server has refused the token. Unless that was asked for here, the device is no longer to be trusted. */
export function loseSession() {
  const me = session();
  if (!me) return;
  if (me.pupil_of) return forgetPupil(me);
  if (!me.leaving) {
    keepRecoveryCode(null);
    remember("signed_out", true);
  }
  remember(ownKey("cards"), null);
  if (isClassTablet()) forgetAdultsCodes();
  remember("session", null);
}

// An earlier release did not mark a class tablet.
if (session()?.pupil_of || pupilsHere().length) remember("class_tablet", true);
// An earlier release kept one code for the device.
if (session() && recall("recovery")) keepRecoveryCode(recall("recovery"));
remember("recovery", null);
