import { get, isProblem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { onFeed } from "../core/feed.js";
import { t } from "../core/i18n.js";
import { session } from "../core/storage.js";
import { setTitle } from "../core/ui.js";
import { follow } from "../game/following.js";
import { showReaction } from "../game/reactions.js";
import { outcome } from "../game/status.js";
import { Table } from "../game/table.js";
import { GameView } from "../game/view.js";
import { waitingRoom } from "../game/waiting.js";
import { signInCard } from "./signin.js";

/** @type {Page} */
export async function gameScreen(root, id, signal) {
  let game;
  try {
    game = await get(`/games/${id}?include=legal_actions`, signal);
  } catch (error) {
    if (session() || !isProblem(error, "not_found")) throw error;
    // A link in a mail, opened on a device that does not know the player yet.
    return fill(root, signInCard(location.hash, h("p", { class: "lead" }, t("sign_in_first"))));
  }
  const table = new Table(game, signal);
  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());

  /** @type {GameView | undefined} */
  let view;
  let room = "";
  table.onChange = () => {
    const { status, my_turn: myTurn, version, invite } = table.stored;
    const over = status !== "waiting" && status !== "active";
    setTitle(over ? outcome(table.stored) : "", myTurn);
    if (over) following.abort();
    if (status === "waiting") {
      if (room !== `${version} ${invite}`) fill(root, waitingRoom(table));
      room = `${version} ${invite}`;
      return;
    }
    if (!view) fill(root, (view = new GameView(table)).element);
    view.show();
  };

  onFeed(({ game, type, seat = 0, reaction = "" }) => {
    if (game !== id) return;
    if (type !== "reaction") table.refresh();
    else if (!table.stored.my_seats.includes(seat)) showReaction(table.stored.players[seat], reaction);
  }, signal);
  table.resume().then(() => follow(table, following.signal));
}
