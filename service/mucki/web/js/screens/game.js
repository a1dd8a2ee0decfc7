import { closeNotices } from "../account/notices.js";
import { Problem, get, isProblem, readByShare } from "../core/api.js";
import { fill, h, pageFact, sleep } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { isSending, onOutbox } from "../core/outbox.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { setTitle } from "../core/ui.js";
import { follow } from "../game/following.js";
import { isSought, secondsUntilOffer, seekingRoom } from "../game/pairing.js";
import { outcome, waitsForMe } from "../game/status.js";
import { IN_FULL, Table } from "../game/table.js";
import { GameView } from "../game/view.js";
import { waitingRoom } from "../game/waiting.js";
import { rememberInvite } from "./join.js";
import { deadEnd, signInCard } from "./signin.js";
import { byUrgency } from "./tiles.js";

/** @type {Page} */
export async function gameScreen(root, id, signal) {
  let game;
  try {
    game = await get(`/games/${id || "-"}${IN_FULL}`, signal);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    // A link in a mail, opened on a device that knows nobody, or somebody else.
    const me = session();
    const lead = me
      ? t("{name} has no game at this address. If it is another account’s, sign in with that one.", { name: me.name })
      : t("If this is one of your games, sign in to see it.");
    return fill(root, signInCard(location.hash, h("p", { class: "lead" }, lead)));
  }
  await showGame(root, game, signal);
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
  table.onChange = () => {
    const { status, my_turn: myTurn, invite } = table.stored;
    const over = status !== "waiting" && status !== "active";
    setTitle(over ? outcome(table.stored) : "", myTurn);
    if (over) following.abort();
    if (!document.hidden) closeNotices(id);
    if (invite) rememberInvite(invite, id);
    if (status === "waiting")
      return render(root, () =>
        isSought(id) && table.stored.my_seats.length ? seekingRoom(table, offersBot) : waitingRoom(table),
      );
    if (!view) fill(root, (view = new GameView(table, nextGameLink(id, signal))).element);
    view.show();
  };

  onOutbox(() => (!table.busy && table.isBehindDraft ? table.refresh() : view?.show()), signal);
  sleep(secondsUntilOffer(game) * 1000).then(() => {
    offersBot = true;
    if (!signal.aborted && table.stored.status === "waiting") table.onChange();
  });
  await table.resume();
  follow(table, following.signal);
}

/** Leads to the most urgent of the other games that wait for the player. @param {string} current @param {AbortSignal} signal */
function nextGameLink(current, signal) {
  const element = h("div", { class: "next-game plays" });
  const show = () => {
    const others = myGames()
      .filter((game) => waitsForMe(game) && game.id !== current && !isSending(game.id))
      .sort(byUrgency);
    const label = t("Next game ({count})", { count: others.length });
    render(element, () => others.length > 0 && h("a", { class: "button", href: `#/games/${others[0].id}` }, label));
  };
  onMyGames(show, signal);
  onOutbox(show, signal);
  show();
  return element;
}
