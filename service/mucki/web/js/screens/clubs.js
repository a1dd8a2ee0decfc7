/** One's clubs and tournaments, and the ways into more. */
import { newcomer } from "../account/account.js";
import { pastGate } from "../account/gates.js";
import { icon } from "../board/art.js";
import { clubList } from "../clubs/list.js";
import { call, get, postOnce } from "../core/api.js";
import { fill, go, h, moveOn, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { keepCurrent } from "../core/live.js";
import { session } from "../core/session.js";
import { dateOf } from "../core/time.js";
import { button, card, codeInput, field, form, nameInput, note, row } from "../core/ui.js";
import { tournamentList } from "../tournaments/list.js";
import { signInButton } from "./signin.js";

const PAGE = 6;

/** @type {Page} */
export async function clubsScreen(root, _, signal) {
  const [clubs, tournaments] = [clubList(), tournamentList(t("my_tournaments"))];
  const applications = h("div", { class: "stack" });
  const drawApplications = redrawing(applications);
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("clubs")),
    h("a", { class: "button plays not-for-pupils", href: "#/new-tournament" }, t("new_tournament")),
  );
  const ways = h("div", { class: "pair plays not-for-pupils" }, foundCard(), card(t("join_club"), joinForm()));
  fill(root, h("div", { class: "stack" }, heading, applications, clubs.element, tournaments.element, ways));
  if (!session()) return;

  const load = async () => {
    /** @type {[Schemas["ClubPage"], void]} */
    const [mine] = await Promise.all([get("/me/clubs", signal), tournaments.load("/me/tournaments", PAGE, signal)]);
    clubs.show(mine.items);
    drawApplications(mine.applications, () => mine.applications.map((each) => applicationNote(each, () => reload())));
  };
  const reload = await keepCurrent(load, signal, { when: ({ game }) => !game });
}

/** A club's link. It joins only when asked to, as the members then see one's name. @type {Page} */
export async function joinClubScreen(root, code) {
  const title = h("h1", {}, icon("letter"), t("join_club"));
  fill(root, h("div", { class: "card narrow" }, title, joinForm(code), signInButton(root)));
}

function foundCard() {
  const [me, name] = [newcomer("founder"), keptField("club-name", nameInput())];
  name.autocomplete = "off";
  const found = async () => {
    if (!(await me.signUp())) return;
    const club = await pastGate("founder", (code) => postOnce("/clubs", { name: name.value, founder_code: code }));
    if (!club) return;
    forgetKept();
    go(`#/clubs/${club.id}`);
  };
  const submit = h("button", { class: "primary" }, t("found_club"));
  return card(t("found_club"), form(found, h("p", {}, t("found_help")), me.field, field(t("club_name"), name), submit));
}

/** @param {string} [given] */
function joinForm(given = "") {
  const [me, code] = [newcomer("joiner"), keptField("club-code", Object.assign(codeInput(), { value: given }))];
  const join = async () => {
    if (!(await me.signUp())) return;
    // A whole link may have been pasted.
    const { id, role } = await call("POST", "/clubs/join", { code: code.value.split("/").pop() }, { repeat: true });
    forgetKept();
    (given ? moveOn : go)(role === "applicant" ? "#/clubs" : `#/clubs/${id}`);
  };
  const submit = h("button", { class: "primary" }, t("join_it"));
  return form(join, h("p", {}, t("join_club_help")), me.field, field(t("club_code"), code), submit);
}

/** @param {Schemas["Application"]} application @param {() => unknown} reload */
const applicationNote = ({ id, since }, reload) =>
  note(
    h("p", { class: "lead" }, t("applied", { date: dateOf(since) })),
    row(button(t("take_back"), () => call("POST", `/clubs/${id}/leave`, {}).then(reload), { class: "plays" })),
  );
