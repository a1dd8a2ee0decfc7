/** The account's unfinished games. They are read once, and then each item of the feed brings its game's state. */
import { getList } from "./api.js";
import { followFeed, onFeed } from "./feed.js";
import { loadOnFeed } from "./live.js";
import { session } from "./session.js";

/** @type {Map<string, Game>} */
let games = new Map();
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** Newest first. */
export const myGames = () => [...games.values()].sort((a, b) => b.created_at.localeCompare(a.created_at));

/** @param {() => unknown} listener @param {AbortSignal} [signal] */
export const onMyGames = (listener, signal) => changes.addEventListener("change", () => listener(), { signal });

/** A public game can still be seen after one has left it. @param {Game} game */
function isListed({ status, my_seats: seats, creator, players }) {
  const isMine = seats.length > 0 || [creator, ...players.map(({ invited }) => invited)].includes(session()?.id ?? "");
  return isMine && (status === "waiting" || status === "active");
}

/** @param {FeedItem} item */
function take({ game, state }) {
  if (game && state && isListed(state)) games.set(game, state);
  else if (game) games.delete(game);
}

/**
 * Follows the games and the feed of whoever is signed in, until the signal fires.
 * Screens wait for this before they load, so that nothing falls between what they load and the feed.
 * @param {string} account @param {AbortSignal} signal
 * @returns {Promise<number>} The `seq` after which the feed is followed.
 */
export async function followMyGames(account, signal) {
  let feedSeq = 0;
  /** The items that have come while the list is being read. @type {FeedItem[] | null} */
  let meanwhile = null;
  const load = async () => {
    meanwhile = [];
    const { items, firstPage } = await getList("/me/games?status=waiting,active", signal);
    [games, feedSeq] = [new Map(items.map((game) => [game.id, game])), firstPage.feed_seq];
    meanwhile.filter(({ seq }) => seq > feedSeq).forEach(take);
    meanwhile = null;
    announce();
  };
  onFeed((item) => {
    meanwhile?.push(item);
    take(item);
    if (item.game) announce();
  }, signal);
  signal.addEventListener("abort", () => {
    games = new Map();
    announce();
  });
  // When the player renames themselves, one item without a game stands for all their games.
  const reload = await loadOnFeed(
    load,
    signal,
    ({ type, game }) => type === "restored" || (type === "renamed" && !game),
  );
  followFeed(account, feedSeq, signal, reload);
  return feedSeq;
}
