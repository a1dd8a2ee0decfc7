/** What this server offers. The answer is kept, so that no link shows and then vanishes. */
import { get } from "./api.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

/** For whoever is signed in. */
export const hasLobby = () => !recall("no_lobby") && !session()?.pupil_of;

export async function askServer() {
  /** @type {Schemas["Server"]} */
  const { lobby } = await get("/server");
  remember("no_lobby", lobby ? null : true);
}
