/** What this server offers. The answer is kept, so that no link shows and then vanishes. */
import { get } from "./api.js";
import { recall, remember } from "./storage.js";

export const hasLobby = () => !recall("no_lobby");

export async function askServer() {
  /** @type {Schemas["Server"]} */
  const { lobby } = await get("/server");
  remember("no_lobby", lobby ? null : true);
}
