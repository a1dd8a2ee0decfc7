/** Who is signed in on this device, and the recovery code that they have yet to write down. */
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, name: string, token: string, scope?: string, leaving?: boolean}} Session */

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

/** @param {Session} account */
export function startSession({ id, name, token, scope }) {
  remember("signed_out", null);
  remember("session", { id, name, token, scope });
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {Partial<Session>} change */
export const updateSession = (change) => session() && remember("session", { ...session(), ...change });

/** The server has refused the token. Unless that was asked for here, the device is no longer to be trusted. */
export function loseSession() {
  if (session() && !session()?.leaving) {
    keepRecoveryCode(null);
    remember("signed_out", true);
  }
  remember("session", null);
}

// An earlier release kept one code for the device.
if (session() && recall("recovery")) keepRecoveryCode(recall("recovery"));
remember("recovery", null);
