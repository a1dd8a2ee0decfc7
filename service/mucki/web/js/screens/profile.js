/** One player: how they stand, and a challenge. */
import { icon } from "../board/art.js";
import { get, getList, isProblem, postOnce, randomHex } from "../core/api.js";
import { fill, go, h, redrawing } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { keepCurrent } from "../core/live.js";
import { mayPlay, session } from "../core/session.js";
import { card, check, field, form } from "../core/ui.js";
import { clockChoice, needClockIfRated } from "../game/choices.js";
import { blockButton, unblockButton } from "../people/blocking.js";
import { ratingChart } from "../people/chart.js";
import { ratingText, scoreText } from "../people/list.js";
import { reportButton } from "../people/reporting.js";
import { resultsCard } from "../people/results.js";
import { deadEnd, signInCard } from "./signin.js";

const CHARTED_GAMES = 200;

/** @type {Page} */
export async function profileScreen(root, id, signal) {
  if (!session()) return fill(root, signInCard(location.hash, h("p", { class: "lead" }, t("profile_sign_in"))));
  const isMe = id === session()?.id;
  const slots = Array.from({ length: 5 }, () => h("div", { class: "stack" }));
  const [heading, challenge, rating, results, block] = slots.map(redrawing);
  let loadAgain = async () => {};
  const reload = () => loadAgain();
  const load = async () => {
    /** @type {Schemas["Profile"]} */
    const player = await get(`/players/${id || "-"}`, signal);
    const { items: past } = await getList(`/players/${id}/ratings`, signal, { most: CHARTED_GAMES });
    const { blocked, score } = player;
    const name = marked(player.name, player.bot);
    heading([name, score], () => [
      h("h1", {}, icon(player.bot ? "bot" : "mole-blue"), h("bdi", {}, name)),
      score.games > 0 && h("p", { class: "lead" }, scoreText(score)),
    ]);
    /** @type {{items: Game[]}} */
    const { items: waiting } = await getList("/me/games?status=waiting", signal);
    const sent = waiting.find(({ players }) => players.some(({ invited }) => invited === id))?.id;
    challenge([blocked, sent], () => {
      if (isMe || blocked || !mayPlay()) return false;
      if (!sent) return challengeCard(id, signal);
      return h("p", { class: "card" }, h("a", { href: `#/games/${sent}` }, t("waiting_for_answer")));
    });
    rating([player.rating, past], () => ratingCard(player.rating, past));
    results([name, player.results], () => resultsCard(player.results, t("results_of", { name })));
    block([name, blocked], () => {
      if (isMe) return h("p", { class: "card" }, h("a", { href: "#/settings" }, t("who_sees_me")));
      const choice = blocked
        ? [h("p", {}, t("is_blocked", { name })), unblockButton(id, reload)]
        : blockButton(id, name, reload);
      return h("div", { class: "card plays" }, choice, " ", reportButton([{ account: id, name: player.name }]));
    });
  };
  try {
    loadAgain = await keepCurrent(load, signal, {
      when: ({ type }) => ["ended", "started"].includes(type),
      everySeconds: 30,
    });
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    return fill(root, deadEnd(t("profile_unknown")));
  }
  fill(root, h("div", { class: "stack narrow" }, slots));
}

/** @param {Schemas["Rating"]} rating @param {Schemas["PastRating"][]} past */
const ratingCard = (rating, past) =>
  card(
    ratingText(rating),
    past.length > 0 && ratingChart(past),
    h("p", { class: "fine" }, t("rating_help", { count: rating.games })),
  );

/** @param {string} account @param {AbortSignal} signal */
function challengeCard(account, signal) {
  const [clock, rated] = [clockChoice(), keptField("rated", h("input", { type: "checkbox" }))];
  needClockIfRated(clock, rated);
  const send = async () => {
    const seats = [
      { kind: "me", entropy: randomHex() },
      { kind: "invited", account },
    ];
    const seconds = Number(clock.value);
    const terms = { rated: rated.checked, clock: seconds ? { seconds_per_turn: seconds } : undefined };
    const game = await postOnce("/games", { seats, ...terms }, signal);
    forgetKept();
    go(`#/games/${game.id}`);
  };
  const submit = h("button", { class: "primary big" }, t("challenge"));
  return h("div", { class: "card" }, form(send, field(t("clock"), clock), check(t("rate_it"), rated), submit));
}
