import { signUp } from "../account/account.js";
import { COLOURS, icon } from "../board/art.js";
import { Problem, getList, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { forgetKept, kept, keptField } from "../core/kept.js";
import { render } from "../core/render.js";
import { mayPlay, session } from "../core/session.js";
import { button, check, field, form, select, stack } from "../core/ui.js";
import { boardChoice, clockChoice, holdToRated, moreOptions, variantChoice } from "../game/choices.js";
import { isSlow, startChoice } from "../game/starts.js";
import { LEVELS } from "../game/waiting.js";
import { personFields } from "./seat.js";

/** @type {Record<string, string>} */
const SECOND_SEAT = { bot: "bot", friend: "open", public: "open", family: "me", board: "bot" };

/** @param {{key: number, kind: string}} seat */
function seatFields({ key, kind: initialKind }) {
  // A pupil cannot name a second player, and has a tablet's other children sign in instead.
  const kinds = key && session()?.pupil_of ? ["bot", "open"] : ["me", "bot", "open"];
  const kind = keptField(`seat-${key}-kind`, select("kind", kinds, initialKind));
  const level = keptField(`seat-${key}-level`, select("level", LEVELS));
  const person = personFields(`seat-${key}`, key ? "" : session()?.name);
  const details = h("div");
  const update = () =>
    fill(details, { me: person.element, bot: field(t("How strong is the bot?"), level) }[kind.value]);
  kind.addEventListener("change", update);
  update();
  /** @param {string} colour */
  const read = (colour) => ({
    kind: kind.value,
    ...{ me: { ...person.read(), colour }, bot: { level: level.value, colour } }[kind.value],
  });
  return { kind, person, details, read };
}

/** @param {string} way @param {(seats: number) => void} onCount */
function seatList(way, onCount) {
  const wanted = kept("seats", () => ["me", SECOND_SEAT[way] ?? "bot"].map((kind, key) => ({ key, kind })));
  const element = h("div", { class: "seat-list" });
  const list = { element, seats: wanted.map(seatFields) };
  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    list.seats = wanted.map(seatFields);
    show();
    onCount(wanted.length);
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
          h("div", {}, i > 0 && field(t("Who plays?"), seat.kind), seat.details),
          i > 1 &&
            button(
              t("Remove"),
              changing(() => wanted.splice(i, 1)),
              { class: "quiet", "data-do": "seats" },
            ),
        ),
      ),
      wanted.length < COLOURS.length &&
        button([icon("plus"), t("Add a player")], changing(add), { class: "add", "data-do": "seats" }),
    );
  show();
  onCount(wanted.length);
  return list;
}

/** @param {string} way */
function gameOptions(way) {
  const variant = variantChoice();
  const finish = keptField("finish", select("finish", ["first", "all"]));
  const lateDanger = keptField("late-danger", select("late_danger", ["hold", "place_now"]));
  const clock = clockChoice();
  const onTimeout = keptField("on-timeout", select("on_timeout", ["bot", "resign"]));
  const hints = keptField("hints", h("input", { type: "checkbox", checked: true }));
  const isPublic = keptField("public", h("input", { type: "checkbox", checked: way === "public" }));
  const rated = keptField("rated", h("input", { type: "checkbox" }));
  holdToRated(rated, clock, { hints, onTimeout });
  const element = moreOptions(
    way === "public",
    field(t("Danger cards"), variant),
    field(t("The game ends"), finish),
    field(t("Time limit"), clock),
    field(t("When time runs out"), onTimeout),
    field(t("A danger card drawn in mid-turn"), lateDanger),
    h(
      "div",
      {},
      check(t("Allow hints"), hints),
      h("div", { class: "needs-lobby" }, check(t("Anybody may join and watch"), isPublic)),
      SECOND_SEAT[way] === "open" &&
        check(
          t("Rated: it changes the ratings, and has a clock and no hints. The first player is chosen at random"),
          rated,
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
  return { element, read, rated };
}

/** @type {Page} */
export async function setupScreen(root, way, signal) {
  if (!mayPlay()) throw new Problem({ code: "insufficient_scope" });
  const boards = boardChoice((await getList("/boards", signal)).items, way);
  const [list, more] = [seatList(way, boards.suggestFor), gameOptions(way)];
  const startPart = stack(null);
  /** @type {ReturnType<typeof startChoice> | null} */
  let start = null;
  const showStart = () =>
    render(startPart, () => {
      const hasCompany = list.seats.some(({ kind }) => kind.value === "open");
      start = hasCompany && isSlow(more.read().clock?.seconds_per_turn) ? startChoice(boards.read().rows) : null;
      return start?.element;
    });

  const create = async () => {
    if (!session() && !(await signUp(list.seats[0].person.name.value))) return;
    const [{ board, tunnels }, { options, ...rest }] = [boards.read(), more.read()];
    const seats = list.seats.map((seat, i) => ({ ...seat.read(COLOURS[i]), starts: i ? undefined : start?.read() }));
    const game = await postOnce("/games", { ...rest, board, options: { ...options, tunnels }, seats }, signal);
    forgetKept();
    moveOn(`#/games/${game.id}`);
  };

  const card = h(
    "div",
    { class: "card setup" },
    form(
      create,
      // The form is longer than a phone's screen, and is often sent as it is.
      h("div", { class: "heading" }, h("h1", {}, t("A new game")), h("button", { class: "primary" }, t("Let’s dig!"))),
      h("p", { class: "lead claim" }, t("Who has seen a real mole?")),
      h(
        "p",
        { class: "fine claim" },
        t("If only one of you has seen a mole, they start. Otherwise the youngest does. Ages are never shown."),
      ),
      list.element,
      boards.element,
      more.element,
      startPart,
      h("button", { class: "primary big start" }, t("Let’s dig!")),
    ),
  );
  const hideClaimsIfRated = () => card.classList.toggle("drawn", more.rated.checked);
  more.rated.addEventListener("change", hideClaimsIfRated);
  hideClaimsIfRated();
  // The choice depends on the board, the clock and the seats, which are added and removed by buttons.
  for (const type of ["change", "click"]) card.addEventListener(type, showStart);
  showStart();
  fill(root, card);
}
