/** A finished game, explained turn by turn. */
import { icon, portrait } from "../board/art.js";
import { Board } from "../board/board.js";
import { chancesChart } from "../coach/chances.js";
import { causeOf, inWords, isMissed, remarkOn, summary, turnNumbered } from "../coach/findings.js";
import { tryFromHere } from "../coach/trying.js";
import { Problem, get, getList } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { language, nameAmong, t } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { bringIntoView } from "../core/taps.js";
import { button, card, complain, homeLink, row, setTitle } from "../core/ui.js";
import { target } from "../game/hand.js";
import { aroundBoard } from "../game/layout.js";
import { seeker, stepButton } from "../game/stepping.js";
import { lines, notTakenBack } from "../game/story.js";

/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {string} id */
const waysBack = (id) => row(h("a", { class: "button", href: `#/games/${id}` }, t("Back to the game")), homeLink());

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} signal @returns {Promise<Analysis>} */
function waitForAnalysis(root, id, signal) {
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  return new Promise((resolve, reject) => {
    const show = async (/** @type {import("../core/live.js").Source} */ { get }) => {
      const answer = await get(`/games/${id}/analysis`);
      if (answer.turns) return resolve(answer);
      render(root, () =>
        h(
          "div",
          { class: "card narrow thinking" },
          h("h1", {}, icon("bulb"), t("The coach is looking at the game…")),
          h("progress", { value: answer.done, "aria-label": t("The coach is looking at the game…") }),
          waysBack(id),
        ),
      );
    };
    live(waiting.signal, (source) => show(source).catch(reject));
  }).finally(() => waiting.abort());
}

/** The cells of some actions, numbered in the order in which they are tapped. One alone needs no number. @param {Action[]} actions */
function numbered(actions) {
  const cells = actions.flatMap((action) => [action.from, target(action)]).filter(Boolean);
  /** @type {Map<string, string>} */
  const numbers = new Map();
  cells.forEach((cell = "", i) =>
    numbers.set(cell, cells.length > 1 ? [numbers.get(cell), i + 1].filter(Boolean).join("·") : ""),
  );
  return numbers;
}

/** @param {Board} board @param {Game} position @param {Action[]} actions */
function showBetterMove(board, position, actions) {
  const numbers = numbered(actions);
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const action of actions) {
    if (action.from) marks.set(action.from, { kind: "lift" });
    const isRun = action.type === "run" || action.type === "pass_under";
    if (!isRun || !marks.has(target(action)))
      marks.set(target(action), { kind: isRun ? "run" : action.open ? "lay" : "danger", ghost: action.open });
  }
  board.show(position, marks, new Map([...numbers.keys()].map((cell) => [cell, "hint"])), numbers);
}

/** @type {Page} */
export async function reviewScreen(root, id, signal) {
  const path = `/games/${id || "-"}`;
  setTitle(t("Ask the coach"));
  /** @type {Game} */
  const game = await get(path, signal);
  const analysis = await waitForAnalysis(root, id, signal);
  const { turns } = analysis;
  if (!turns.length) throw new Problem({ code: "game_not_finished" });
  const sentences = summary(game, analysis);
  const points = analysis.turning_points.map((number) => turnNumbered(turns, number));
  const wanted = kept("moment", () => ({ number: (sentences[1]?.[1] ?? turns[0]).number, isBetter: false }));

  const board = new Board(game.board.rows, () => {});
  const seek = seeker(wanted, show);
  const step = (/** @type {number} */ way) =>
    turnNumbered(turns, wanted.number + way) && seek({ number: wanted.number + way, isBetter: false });
  const chart = chancesChart(game, turns, points, (number) => seek({ number, isBetter: false }).catch(complain));
  const [caption, buttons] = [h("div", { class: "say", role: "status" }), h("div", { class: "commit" })];
  const trying = h("div", { class: "commit trying" });
  const panel = h("section", { class: "card panel" }, chart.element, caption, buttons, trying);
  const story = h("section", { class: "card story" });
  /** @param {Child} label @param {AnalysedTurn} turn */
  const leadTo = (label, turn) =>
    button(
      label,
      async () => {
        await seek({ number: turn.number, isBetter: isMissed(turn) });
        bringIntoView(board.element, panel);
      },
      { class: "quiet", "data-turn": turn.number },
    );
  const element = aroundBoard(t("Ask the coach"), board, {
    above: h(
      "ul",
      { class: "card summary" },
      sentences.map(([words, turn]) => h("li", {}, turn ? leadTo(words, turn) : words)),
    ),
    below: panel,
    side: h(
      "div",
      {},
      points.length > 0 &&
        card(
          t("Turning points"),
          h(
            "ul",
            { class: "turning" },
            points.map((turn) =>
              h(
                "li",
                {},
                leadTo(
                  [
                    portrait(game.players[turn.seat]),
                    `${t("Turn {turn}", { turn: turn.number })} – ${causeOf(game, turn)}`,
                  ],
                  turn,
                ),
              ),
            ),
          ),
        ),
      story,
      h(
        "p",
        { class: "card fine" },
        t(
          "The thicker a mole’s colour, the better its chance to win. A “!” marks a turning point. Tap the picture to go to a turn.",
        ),
      ),
      waysBack(id),
    ),
  });
  element.classList.add("review");

  /** @param {typeof wanted} moment */
  async function show({ number, isBetter }) {
    const turn = turnNumbered(turns, number);
    const better = isBetter ? turn.better : null;
    const after = turnNumbered(turns, number - 1)?.version ?? 0;
    /** @type {[Game, {items: GameEvent[]}]} */
    const [position, { items }] = await Promise.all([
      get(`${path}?version=${better?.version ?? turn.version}`, signal),
      getList(`${path}/events?include=text`, signal, { after, most: turn.version - after }),
    ]);
    const deeds = notTakenBack(items).filter((event) => event.action && event.turn === number);
    if (better) showBetterMove(board, position, better.actions);
    else
      board.show(
        { ...position, turn },
        new Map(),
        new Map(deeds.map(({ action }) => [action ? target(action) : "", "recent"])),
      );

    const heading = `${t("Turn {turn}", { turn: number })} · ${nameAmong(game.players, turn.seat)}`;
    const words = better ? inWords(better.actions) : remarkOn(turn);
    const chances = turn.chances
      .map((chance, seat) => `${nameAmong(game.players, seat)} ${percent(chance)}`)
      .join(" · ");
    chart.pointAt(wanted.number, `${heading} – ${chances}`);
    fill(
      caption,
      h("span", { class: "speaker" }, better ? icon("bulb") : portrait(game.players[turn.seat])),
      h(
        "div",
        {},
        h(
          "p",
          { class: "prompt" },
          better ? t("Turn {turn}: a suggestion, not what was played", { turn: number }) : heading,
        ),
        h("p", { class: "aside" }, words),
      ),
    );
    render(buttons, () => [
      stepButton(-1, t("The turn before"), turn !== turns[0], step),
      turn.better &&
        button(
          [icon(better ? "undo" : "bulb"), better ? t("As played") : t("Better move")],
          () => seek({ number, isBetter: !better }),
          { "data-do": "better" },
        ),
      stepButton(1, t("The next turn"), turn !== turns.at(-1), step),
    ]);
    // A mistake is tried again with its die already rolled, so that the better move is there to be found.
    render(trying, () => tryFromHere(game, turn.seat, turn.better?.version ?? deeds[0].seq - 1, signal));
    fill(
      story,
      h("h2", {}, heading),
      h("ol", {}, lines(game, deeds)),
      h("p", { class: "fine" }, t("Chances to win: {chances}", { chances })),
    );
    Object.assign(element.dataset, { turn: number, better: Boolean(better) });
  }

  await seek({});
  fill(root, element);
}
