/** One's clubs and tournaments, and the ways into more. */
import { newcomer } from "../account/account.js";
import { explainWrongCode } from "../account/codes.js";
import { pastGate } from "../account/gates.js";
import { icon } from "../board/art.js";
import { clubList } from "../clubs/list.js";
import { call, postOnce } from "../core/api.js";
import { fill, go, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { dateOf } from "../core/time.js";
import { button, card, codeInput, field, form, nameInput, note, row } from "../core/ui.js";
import { tournamentList } from "../tournaments/list.js";
import { signInButton } from "./signin.js";

const PAGE = 6;

/** @type {Page} */
export async function clubsScreen(root, _, signal) {
  const [clubs, tournaments] = [clubList(), tournamentList(t("My tournaments"))];
  const applications = h("div", { class: "stack" });
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, icon("family"), t("Clubs and tournaments")),
    h("a", { class: "button plays not-for-pupils", href: "#/new-tournament" }, t("New tournament")),
  );
  const ways = h("div", { class: "pair plays not-for-pupils" }, foundCard(), card(t("Join a club"), joinForm()));
  fill(root, h("div", { class: "stack" }, heading, applications, clubs.element, tournaments.element, ways));
  if (!session()) return;

  await live(signal, async (source) => {
    /** @type {[Schemas["ClubPage"], void]} */
    const [mine] = await Promise.all([source.get("/me/clubs"), tournaments.load(source, "/me/tournaments", PAGE)]);
    clubs.show(mine.items);
    render(applications, () => mine.applications.map((each) => applicationNote(each, source.reload)));
  });
}

/** A club's link. It joins only when asked to, as the members then see one's name. @type {Page} */
export async function joinClubScreen(root, code) {
  const title = h("h1", {}, icon("letter"), t("Join a club"));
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
  const submit = h("button", { class: "primary" }, t("Found a club"));
  return card(
    t("Found a club"),
    form(
      found,
      h(
        "p",
        {},
        t("For a class, a family or friends. You lead it: you can make accounts for children, and hold tournaments."),
      ),
      me.field,
      field(t("Club’s name"), name),
      submit,
    ),
  );
}

/** @param {string} [given] */
function joinForm(given = "") {
  const [me, code] = [newcomer("joiner"), keptField("club-code", Object.assign(codeInput(), { value: given }))];
  const join = async () => {
    if (!(await me.signUp())) return;
    // A whole link may have been pasted.
    const body = { code: code.value.split("/").pop() };
    const { id, role } = await call("POST", "/clubs/join", body, { repeat: true }).catch(explainWrongCode);
    forgetKept();
    (given ? moveOn : go)(role === "applicant" ? "#/clubs" : `#/clubs/${id}`);
  };
  const submit = h("button", { class: "primary" }, t("Join"));
  return form(
    join,
    h("p", {}, t("Its members will see your name, and can watch your games with them.")),
    me.field,
    field(t("Club’s code"), code),
    submit,
  );
}

/** @param {Schemas["Application"]} application @param {() => unknown} reload */
const applicationNote = ({ id, since }, reload) =>
  note(
    h(
      "p",
      { class: "lead" },
      t("You asked to join a club ({date}). One of its leaders has to let you in.", { date: dateOf(since) }),
    ),
    row(button(t("Take it back"), () => call("POST", `/clubs/${id}/leave`, {}).then(reload), { class: "plays" })),
  );
