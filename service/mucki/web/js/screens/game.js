import { closeNotices } from "../account/notices.js";
import { Problem, get, readByShare } from "../core/api.js";
import { fill, pageFact, sleep } from "../core/dom.js";
import { onMyGames } from "../core/my-games.js";
import { onOutbox } from "../core/outbox.js";
import { render } from "../core/render.js";
import { setTitle } from "../core/ui.js";
import { othersAt } from "../game/company.js";
import { follow } from "../game/following.js";
import { isMySearch, secondsUntilOffer, seekingRoom } from "../game/pairing.js";
import { outcome } from "../game/status.js";
import { IN_FULL, Table } from "../game/table.js";
import { GameView } from "../game/view.js";
import { notBegunCard, waitingRoom } from "../game/waiting.js";
import { Blocked } from "../people/blocking.js";
import { rememberInvite } from "./join.js";
import { deadEnd } from "./signin.js";

/** @type {Page} */
export async function gameScreen(root, id, signal) {
  await showGame(root, await get(`/games/${id || "-"}${IN_FULL}`, signal), signal);
}

/** A share's link. @type {Page} */
export async function watchScreen(root, id, signal) {
  readByShare(id, pageFact("share"), signal);
  root.classList.add("read-only");
  try {
    await showGame(root, await get(`/games/${id || "-"}${IN_FULL}`, signal), signal);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
    fill(root, deadEnd(error.message));
  }
}

/** @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal */
async function showGame(root, game, signal) {
  const { id } = game;
  const table = new Table(game, signal);
  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());

  /** @type {GameView | undefined} */
  let view;
  let offersBot = false;
  const blocked = new Blocked();
  table.onChange = () => {
    const { status, my_turn: myTurn, invite } = table.stored;
    const over = status !== "waiting" && status !== "active";
    setTitle(over ? outcome(table.stored) : "", myTurn);
    if (over) following.abort();
    if (!document.hidden) closeNotices(id);
    if (invite) rememberInvite(invite, id);
    if (othersAt(table.stored).length) blocked.follow(table.onChange, signal);
    if (isMySearch(table.stored)) return render(root, () => seekingRoom(table, offersBot));
    if (status === "waiting") return render(root, () => waitingRoom(table, blocked));
    if (table.stored.starter === null) return render(root, () => notBegunCard(table.stored));
    if (!view) fill(root, (view = new GameView(table, blocked)).element);
    view.show();
  };

  onOutbox(() => (!table.busy && table.isBehindDraft ? table.refresh() : view?.show()), signal);
  onMyGames(() => view?.show(), signal);
  sleep(secondsUntilOffer(game) * 1000).then(() => {
    offersBot = true;
    if (!signal.aborted && table.stored.status === "waiting") table.onChange();
  });
  await table.resume();
  follow(table, following.signal);
}
