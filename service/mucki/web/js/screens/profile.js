/** One player: how they stand, and a challenge. */
import { icon } from "../board/art.js";
import { getList, isProblem, postOnce, randomHex } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { live } from "../core/live.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { mayPlay, session } from "../core/session.js";
import { card, check, field, form, stack } from "../core/ui.js";
import { clockChoice, holdToRated } from "../game/choices.js";
import { startChoice } from "../game/starts.js";
import { blockChoice } from "../people/blocking.js";
import { ratingChart } from "../people/chart.js";
import { ratingText, scoreText } from "../people/list.js";
import { reportButton } from "../people/reporting.js";
import { resultsCard } from "../people/results.js";
import { deadEnd, signInCard } from "./signin.js";

const CHARTED_GAMES = 200;

/** @type {Page} */
export async function profileScreen(root, id, signal) {
  if (!session())
    return fill(
      root,
      signInCard(location.hash, h("p", { class: "lead" }, t("Sign in to see a player and challenge them."))),
    );
  try {
    const [board] = (await getList("/boards", signal)).items;
    const { redraw } = await live(signal, async ({ get, getList, reload }) => {
      const player = await get(`/players/${id || "-"}`);
      const { items: past } = await getList(`/players/${id}/ratings`, CHARTED_GAMES);
      render(root, () => profile(player, past, board, reload, signal));
    });
    onMyGames(redraw, signal);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    fill(root, deadEnd(t("You know no player at this address.")));
  }
}

/**
 * @param {Schemas["Profile"]} player @param {Schemas["PastRating"][]} past @param {Schemas["Board"]} board For a challenge.
 * @param {() => unknown} reload @param {AbortSignal} signal
 */
function profile(player, past, board, reload, signal) {
  const { id, blocked, score } = player;
  const [name, isMe] = [marked(player.name, player.bot), id === session()?.id];
  const sent = myGames().find(({ players }) => players.some(({ invited }) => invited === id));
  const challenge = () =>
    sent
      ? h("p", { class: "card" }, h("a", { href: `#/games/${sent.id}` }, t("Waiting for an answer")))
      : challengeCard(id, board, signal);
  const block = blockChoice(id, name, blocked, reload);
  const parts = [
    [
      h("h1", {}, icon(player.bot ? "bot" : "mole-blue"), h("bdi", {}, name)),
      score.games > 0 && h("p", { class: "lead" }, scoreText(score)),
    ],
    !isMe && !blocked && mayPlay() && challenge(),
    ratingCard(player.rating, past),
    resultsCard(player.results, t("All games of {name}", { name })),
    isMe
      ? h("p", { class: "card" }, h("a", { href: "#/settings" }, t("Who can find me?")))
      : h("div", { class: "card plays" }, block, " ", reportButton([{ account: id, name: player.name }])),
  ];
  return h("div", { class: "stack narrow" }, parts.map(stack));
}

/** @param {Schemas["Rating"]} rating @param {Schemas["PastRating"][]} past */
const ratingCard = (rating, past) =>
  card(
    ratingText(rating),
    past.length > 0 && ratingChart(past),
    h(
      "p",
      { class: "fine" },
      t(
        "Rated games: {count}. Everybody begins at 1500. A win raises it, a loss lowers it, and the dice have their say too. It has settled after 20 games and 5 different opponents.",
        { count: rating.games },
      ),
    ),
  );

/** @param {string} account @param {Schemas["Board"]} board @param {AbortSignal} signal */
function challengeCard(account, board, signal) {
  const [clock, rated] = [clockChoice(), keptField("rated", h("input", { type: "checkbox" }))];
  holdToRated(rated, clock);
  const start = startChoice(board.rows);
  const send = async () => {
    const seats = [
      { kind: "me", entropy: randomHex(), starts: start.read() },
      { kind: "invited", account },
    ];
    const seconds = Number(clock.value);
    const terms = { rated: rated.checked, clock: seconds ? { seconds_per_turn: seconds } : undefined };
    const game = await postOnce("/games", { seats, board: board.name, ...terms }, signal);
    forgetKept();
    go(`#/games/${game.id}`);
  };
  const submit = h("button", { class: "primary big" }, t("Challenge"));
  return h(
    "div",
    { class: "card" },
    form(
      send,
      field(t("Time limit"), clock),
      check(
        t("Rated: it changes the ratings, and has a clock and no hints. The first player is chosen at random"),
        rated,
      ),
      start.element,
      submit,
    ),
  );
}
