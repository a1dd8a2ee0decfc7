import { closeNotices } from "../account/notices.js";
import { Problem, get, getList, isProblem, readByShare } from "../core/api.js";
import { fill, h, pageFact, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { isSending, onOutbox } from "../core/outbox.js";
import { session } from "../core/session.js";
import { complain, setTitle } from "../core/ui.js";
import { follow } from "../game/following.js";
import { isSought, seekingRoom } from "../game/pairing.js";
import { outcome } from "../game/status.js";
import { IN_FULL, Table } from "../game/table.js";
import { GameView } from "../game/view.js";
import { waitingRoom } from "../game/waiting.js";
import { rememberInvite } from "./join.js";
import { deadEnd, signInCard } from "./signin.js";

/** @type {Page} */
export async function gameScreen(root, id, signal) {
  let game;
  try {
    game = await get(`/games/${id || "-"}${IN_FULL}`, signal);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    // A link in a mail, opened on a device that knows nobody, or somebody else.
    const me = session();
    const lead = me ? t("not_your_game", { name: me.name }) : t("sign_in_first");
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
  const redrawRoom = redrawing(root);
  table.onChange = () => {
    const { status, my_turn: myTurn, invite } = table.stored;
    const over = status !== "waiting" && status !== "active";
    setTitle(over ? outcome(table.stored) : "", myTurn);
    if (over) following.abort();
    if (!document.hidden) closeNotices(id);
    if (invite) rememberInvite(invite, id);
    if (status === "waiting")
      return redrawRoom(table.stored, () =>
        (isSought(id) && table.stored.my_seats.length ? seekingRoom : waitingRoom)(table),
      );
    if (!view) fill(root, (view = new GameView(table, nextGameLink(id, signal))).element);
    view.show();
  };

  onOutbox(() => (!table.busy && table.isBehindDraft ? table.refresh() : view?.show()), signal);
  table.resume().then(() => follow(table, following.signal));
  await keepCurrent(() => table.refresh(), signal, { when: ({ game }) => game === id, everySeconds: 30 });
}

/** Leads to the most urgent of the other games that wait for the player. @param {string} current @param {AbortSignal} signal */
function nextGameLink(current, signal) {
  const element = h("div", { class: "next-game plays" });
  const redraw = redrawing(element);
  /** @type {string[]} */
  let others = [];
  const load = async () => {
    /** @type {{items: Game[]}} */
    const { items } = await getList("/me/games?my_turn=true", signal);
    others = items.map(({ id }) => id).filter((id) => id !== current && !isSending(id));
    const label = t("next_game", { count: others.length });
    redraw(others, () => others.length > 0 && h("a", { class: "button", href: `#/games/${others[0]}` }, label));
  };
  const when = (/** @type {FeedItem} */ { type, game }) =>
    type === "your_turn" ? game !== current : others.some((other) => other === game);
  if (session()) keepCurrent(load, signal, { when, everySeconds: 60 }).catch(complain);
  return element;
}
