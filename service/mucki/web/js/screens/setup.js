import { signUp } from "../account/account.js";
import { icon } from "../board/art.js";
import { chosenBoard, handedOver, ownBoards } from "../board/own.js";
import { bare, miniature } from "../board/scenery.js";
import { Problem, getList, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { forgetKept, kept, keptField } from "../core/kept.js";
import { mayPlay, session } from "../core/session.js";
import { button, check, field, form, select } from "../core/ui.js";
import { perTurn } from "../game/status.js";
import { LEVELS } from "../game/waiting.js";
import { personFields } from "./seat.js";

const COLOURS = ["red", "blue", "green", "yellow"];
const CLOCKS = [0, 60, 300, 86400, 259200, 604800];

/** @type {Record<string, string>} */
const SECOND_SEAT = { bot: "bot", friend: "open", public: "open", family: "me", board: "bot" };

/** @param {{key: number, kind: string}} seat */
function seatFields({ key, kind: initialKind }) {
  const kind = keptField(`seat-${key}-kind`, select("kind", ["me", "bot", "open"], initialKind));
  const level = keptField(`seat-${key}-level`, select("level", LEVELS));
  const person = personFields(`seat-${key}`, key ? "" : session()?.name);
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

/** @param {string} way */
function seatList(way) {
  const wanted = kept("seats", () => ["me", SECOND_SEAT[way] ?? "bot"].map((kind, key) => ({ key, kind })));
  const element = h("div", { class: "seat-list" });
  const list = { element, seats: wanted.map(seatFields) };
  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    list.seats = wanted.map(seatFields);
    show();
  };
  const add = () => wanted.push({ key: Date.now(), kind: list.seats[1].kind.value });
  const show = () =>
    fill(
      element,
      list.seats.map((seat, i) =>
        h(
          "div",
          { class: `seat ${COLOURS[i]}`, role: "group", "aria-label": word("colour", COLOURS[i]) },
          icon(`mole-${COLOURS[i]}`),
          h("div", {}, i > 0 && field(t("who_plays"), seat.kind), seat.details),
          i > 1 &&
            button(
              t("remove"),
              changing(() => wanted.splice(i, 1)),
              { class: "quiet", "data-do": "seats" },
            ),
        ),
      ),
      wanted.length < COLOURS.length &&
        button([icon("plus"), t("add_player")], changing(add), { class: "add", "data-do": "seats" }),
    );
  show();
  return list;
}

/** @param {string} way @param {Schemas["Board"][]} builtIn */
function boardChoice(way, builtIn) {
  const boards = [
    ...builtIn.map(({ name, rows }) => ({
      id: String(name),
      label: word("board", name) || name,
      rows,
      board: name,
      tunnels: undefined,
    })),
    ...ownBoards().map(({ id, name, rows, tunnels }) => ({ id, label: name, rows, board: { rows }, tunnels })),
  ];
  const choice = kept("board", () => ({ id: (way === "board" && chosenBoard()?.id) || "" }));
  [choice.id, handedOver.id] = [handedOver.id || choice.id, ""];
  const read = () => boards.find(({ id }) => id === choice.id) ?? boards[0];
  const element = h(
    "fieldset",
    { class: "boards" },
    h("legend", {}, t("board")),
    boards.map((each) => {
      const radio = h("input", {
        type: "radio",
        name: "board",
        checked: each === read(),
        onchange: () => (choice.id = each.id),
      });
      return h("label", {}, miniature(bare(each.rows)), h("span", {}, radio, each.label));
    }),
    h("a", { href: `#/editor/${way}` }, t("editor")),
  );
  return { element, read };
}

export const clockChoice = () =>
  keptField(
    "clock",
    h(
      "select",
      {},
      CLOCKS.map((value) => h("option", { value }, perTurn(value))),
    ),
  );

/** @param {string} way */
function moreOptions(way) {
  const variant = keptField("variant", select("variant", ["junior", "standard", "expert"], "standard"));
  const finish = keptField("finish", select("finish", ["first", "all"]));
  const lateDanger = keptField("late-danger", select("late_danger", ["hold", "place_now"]));
  const clock = clockChoice();
  const onTimeout = keptField("on-timeout", select("on_timeout", ["bot", "resign"]));
  const hints = keptField("hints", h("input", { type: "checkbox", checked: true }));
  const isPublic = keptField("public", h("input", { type: "checkbox", checked: way === "public" }));
  const rated = keptField("rated", h("input", { type: "checkbox" }));
  const holdToRated = () => {
    hints.disabled = onTimeout.disabled = rated.checked;
    if (rated.checked) [hints.checked, onTimeout.value] = [false, "resign"];
  };
  rated.addEventListener("change", holdToRated);
  holdToRated();
  const state = kept("more", () => ({ open: way === "public" }));
  const element = h(
    "details",
    { open: state.open, ontoggle: ({ target }) => (state.open = target.open) },
    h("summary", {}, t("more_options")),
    h(
      "div",
      { class: "options" },
      field(t("variant"), variant),
      field(t("finish"), finish),
      field(t("clock"), clock),
      field(t("on_timeout"), onTimeout),
      field(t("late_danger"), lateDanger),
      h(
        "div",
        {},
        check(t("allow_hints"), hints),
        check(t("public"), isPublic),
        SECOND_SEAT[way] === "open" && check(t("rate_it"), rated),
      ),
    ),
  );
  const read = () => ({
    visibility: isPublic.checked ? "public" : "private",
    hints: hints.checked,
    rated: rated.checked,
    clock: Number(clock.value) ? { seconds_per_turn: Number(clock.value), on_timeout: onTimeout.value } : undefined,
    options: { variant: variant.value, finish: finish.value, late_danger: lateDanger.value },
  });
  return { element, read };
}

/** @type {Page} */
export async function setupScreen(root, way, signal) {
  if (!mayPlay()) throw new Problem({ code: "insufficient_scope" });
  const boards = boardChoice(way, (await getList("/boards", signal)).items);
  const [list, more] = [seatList(way), moreOptions(way)];

  const create = async () => {
    if (!session() && !(await signUp(list.seats[0].person.name.value))) return;
    const [{ board, tunnels }, { options, ...rest }] = [boards.read(), more.read()];
    const seats = list.seats.map((seat, i) => seat.read(COLOURS[i]));
    const game = await postOnce("/games", { ...rest, board, options: { ...options, tunnels }, seats }, signal);
    forgetKept();
    moveOn(`#/games/${game.id}`);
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
        list.element,
        boards.element,
        more.element,
        h("button", { class: "primary big start" }, t("start")),
      ),
    ),
  );
}
