/** The lessons, one at a time. The next thing to tap always shines, so they can be done without reading. */
import { icon, portrait } from "../board/art.js";
import { Board } from "../board/board.js";
import { LessonTable, attempt } from "../coach/lesson-table.js";
import { isSolved, noteSolved } from "../coach/progress.js";
import { Problem, getList } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { render } from "../core/render.js";
import { button, row, setTitle } from "../core/ui.js";
import { controls, instruction, keepFocus } from "../game/controls.js";
import { Hand } from "../game/hand.js";
import { aroundBoard } from "../game/layout.js";
import { Roll } from "../game/roll.js";

/** @param {Schemas["Lesson"][]} lessons @param {string} current */
const trail = (lessons, current) =>
  lessons.map(({ id, title }, i) =>
    h(
      "a",
      {
        href: `#/learn/${id}`,
        "aria-current": id === current && "step",
        "aria-label": `${i + 1}. ${isSolved(id) ? t("{title}: solved", { title }) : title}`,
        "data-do": `lesson-${id}`,
      },
      isSolved(id) ? icon("star") : String(i + 1),
    ),
  );

/** @param {LessonTable} table @param {Schemas["Lesson"] | undefined} next */
function wayOn(table, next) {
  /** @param {string} name @param {string} label @param {() => unknown} work */
  const back = (name, label, work) => button([icon("undo"), label], work, { class: "primary big", "data-do": name });
  if (table.status === "playing") return back("undo", t("Undo"), () => table.undo());
  if (table.status === "missed") return back("restart", t("Try again"), () => table.restart());
  const [href, art, label] = next ? [`#/learn/${next.id}`, "paw", t("Go on")] : ["#/new/bot", "bot", t("Play a bot")];
  return h("a", { class: "button primary big", href, "data-do": "on" }, icon(art), label);
}

/** @param {LessonTable} table @param {Hand} hand @param {boolean} isLast */
function advice(table, hand, isLast) {
  if (table.status === "solved") return isLast ? t("Hooray! You are ready for a real game.") : t("Well done!");
  if (table.status === "missed") return t("Nearly! Have another go.");
  if (table.lesson.status === "solved") return t("Happy with your move? Tap “Done” to send it.");
  const type = hand.hint?.next.type;
  if (!type) return t("Oops! Tap “{tool}”.", { tool: t("Undo") });
  if (type === "draw") return t("Tap “{tool}”.", { tool: t("Draw") });
  return type === "place_tunnel" ? t("Where should the card go?") : instruction(hand);
}

/** @type {Page} */
export async function learnScreen(root, id, signal) {
  /** @type {{items: Schemas["Lesson"][]}} */
  const { items: lessons } = await getList("/lessons", signal);
  if (!id) return moveOn(`#/learn/${(lessons.find((each) => !isSolved(each.id)) ?? lessons[0]).id}`);
  const index = lessons.findIndex((each) => each.id === id);
  if (index < 0) throw new Problem({ code: "not_found" });

  const table = new LessonTable(await attempt(id, [], signal), signal);
  const { title, task, goal, game } = table.lesson;
  const [hand, roll] = [new Hand(table), new Roll()];
  const board = new Board(game.board.rows, (cell) => {
    // Whoever taps the card that the task speaks of means the tool for it, and not to run there.
    if (hand.hintedTool) hand.take(hand.hintedTool);
    if (hand.hintedCell) hand.tap(cell);
  });
  board.element.classList.add("guided");
  const [steps, buttons] = [
    h("nav", { class: "trail", "aria-label": t("Learn to play") }),
    h("div", { class: "controls" }),
  ];
  const prompt = h("p", { class: "prompt", role: "status" });
  const speaker = h("span", { class: "speaker" }, portrait(game.players[0]));
  const panel = h(
    "section",
    { class: "card panel mine" },
    h("div", { class: "say" }, speaker, h("div", {}, prompt), roll.element),
    buttons,
  );
  const element = aroundBoard(t("Learn to play"), board, {
    above: h(
      "section",
      { class: "card task" },
      h("div", { class: "heading" }, h("h2", {}, title), steps),
      h("p", {}, task),
    ),
    below: panel,
    side: h("div", {}, row(h("a", { class: "button", href: "#/rules" }, t("How to play")))),
  });
  const moveFocusOn = keepFocus(buttons, board, signal);

  /** @type {Lesson | undefined} */
  let hinted;
  table.onChange = () => {
    const { lesson } = table;
    if (lesson !== hinted) {
      hinted = lesson;
      hand.settle();
      hand.takeHint({
        version: lesson.game.version,
        actions: [...table.steps.map(({ action }) => action), ...lesson.hint],
      });
      // Choosing the tool is part of the lesson.
      if (hand.tool !== "run") hand.take("run");
    }
    if (table.status === "solved") noteSolved(id);
    const notes = new Map([[goal, "goal"]]).set(hand.hintedCell, "hint");
    // While the next thing to tap is a button, no cell glows.
    board.show(lesson.game, hand.hintedCell ? hand.marks : new Map(), notes.set(hand.lifted ?? "", "lifted"));
    const words = advice(table, hand, index === lessons.length - 1);
    if (prompt.textContent !== words) prompt.textContent = words;
    roll.show(hand);
    render(steps, () => trail(lessons, id));
    const isOnTrack = hand.hint || (table.playable && lesson.status === "solved");
    render(buttons, () =>
      isOnTrack
        ? controls(hand)
        : [h("div", { class: "hand" }, wayOn(table, lessons[index + 1])), h("div", { class: "commit" })],
    );
    Object.assign(element.dataset, {
      lesson: id,
      status: table.status,
      version: lesson.game.version,
      busy: table.busy,
    });
    moveFocusOn(hand);
  };
  setTitle(title);
  fill(root, element);
  table.onChange();
}
