import { icon } from "../board/art.js";
import { bare, miniature } from "../board/scenery.js";
import { Problem, getAll, postOnce } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { recall, session } from "../core/storage.js";
import { button, check, field, form, select } from "../core/ui.js";
import { LEVELS } from "../game/waiting.js";
import { signUp } from "./account.js";
import { personFields } from "./seat.js";

const COLOURS = ["red", "blue", "green", "yellow"];
const CLOCKS = ["0", "60", "300", "86400", "259200", "604800"];

/** @type {Record<string, string>} */
const SECOND_SEAT = { bot: "bot", friend: "open", public: "open", family: "me", board: "bot" };

/** @param {string} initialKind @param {string} [name] */
function seatFields(initialKind, name) {
  const kind = select("kind", ["me", "bot", "open"], initialKind);
  const level = select("level", LEVELS);
  const person = personFields(name);
  const details = h("div");
  const update = () => fill(details, { me: person.element, bot: field(t("bot_level"), level) }[kind.value]);
  kind.addEventListener("change", update);
  update();
  /** @param {string} colour */
  const read = (colour) => ({
    kind: kind.value,
    ...{ me: { ...person.read(), colour }, bot: { level: level.value, colour } }[kind.value],
  });
  return { kind, person, details, read };
}

/** @type {Page} */
export async function setupScreen(root, way, signal) {
  /** @type {{name: string, rows: string[]}[]} */
  const boards = await getAll("/boards", signal);
  if (recall("board")) boards.push({ name: "own", rows: recall("board") });
  let board = boards[way === "board" ? boards.length - 1 : 0];

  const seats = [seatFields("me", session()?.name), seatFields(SECOND_SEAT[way] ?? "bot")];
  const seatList = h("div", { class: "seat-list" });
  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    showSeats();
  };
  const showSeats = () =>
    fill(
      seatList,
      seats.map((seat, i) =>
        h(
          "div",
          { class: `seat ${COLOURS[i]}`, role: "group", "aria-label": word("colour", COLOURS[i]) },
          icon(`mole-${COLOURS[i]}`),
          h("div", {}, i > 0 && field(t("who_plays"), seat.kind), seat.details),
          i > 1 &&
            button(
              t("remove"),
              changing(() => seats.splice(i, 1)),
              { class: "quiet", "data-do": "seats" },
            ),
        ),
      ),
      seats.length < COLOURS.length &&
        button(
          [icon("plus"), t("add_player")],
          changing(() => seats.push(seatFields(seats[1].kind.value))),
          { class: "add", "data-do": "seats" },
        ),
    );
  showSeats();

  const variant = select("variant", ["junior", "standard", "expert"], "standard");
  const finish = select("finish", ["first", "all"]);
  const lateDanger = select("late_danger", ["hold", "place_now"]);
  const clock = select("clock", CLOCKS);
  const onTimeout = select("on_timeout", ["bot", "resign"]);
  const hints = h("input", { type: "checkbox", checked: true });
  const isPublic = h("input", { type: "checkbox", checked: way === "public" });
  const refusal = h("div", { role: "alert" });

  const create = async () => {
    if (!session() && !(await signUp(seats[0].person.name.value))) return;
    const body = {
      board: board.name === "own" ? { rows: board.rows } : board.name,
      visibility: isPublic.checked ? "public" : "private",
      hints: hints.checked,
      clock: Number(clock.value) ? { seconds_per_turn: Number(clock.value), on_timeout: onTimeout.value } : undefined,
      options: { variant: variant.value, finish: finish.value, late_danger: lateDanger.value },
      seats: seats.map((seat, i) => seat.read(COLOURS[i])),
    };
    try {
      go(`#/games/${(await postOnce("/games", body, signal)).id}`);
    } catch (error) {
      if (!(error instanceof Problem && error.errors.board)) throw error;
      fill(
        refusal,
        h(
          "p",
          { class: "verdict bad" },
          t("board_refused"),
          " ",
          t("board_needs"),
          " ",
          h("em", { lang: "en" }, error.errors.board[0]),
        ),
      );
    }
  };

  fill(
    root,
    h(
      "div",
      { class: "card setup" },
      h("h1", {}, t("new_game")),
      form(
        create,
        h("p", { class: "lead" }, t("who_has_seen")),
        h("p", { class: "fine" }, t("who_starts")),
        seatList,
        h(
          "fieldset",
          { class: "boards" },
          h("legend", {}, t("board")),
          boards.map((each) =>
            h(
              "label",
              {},
              miniature(bare(each.rows)),
              h(
                "span",
                {},
                h("input", { type: "radio", name: "board", checked: each === board, onchange: () => (board = each) }),
                word("board", each.name) || each.name,
              ),
            ),
          ),
          h("a", { href: "#/editor" }, t("editor")),
        ),
        h(
          "details",
          { open: way === "public" },
          h("summary", {}, t("more_options")),
          h(
            "div",
            { class: "options" },
            field(t("variant"), variant),
            field(t("finish"), finish),
            field(t("clock"), clock),
            field(t("on_timeout"), onTimeout),
            field(t("late_danger"), lateDanger),
            h("div", {}, check(t("allow_hints"), hints), check(t("public"), isPublic)),
          ),
        ),
        refusal,
        h("button", { class: "primary big start" }, t("start")),
      ),
    ),
  );
}
