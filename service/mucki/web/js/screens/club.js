/** One club. */
import { icon } from "../board/art.js";
import { forgetCodes, issueCards, unprintedCodes } from "../clubs/cards.js";
import { isPupil, membersOf } from "../clubs/list.js";
import { applicantNote, memberList } from "../clubs/members.js";
import { call, get, getList } from "../core/api.js";
import { fill, go, h, moveOn, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { session } from "../core/session.js";
import { askName, button, card, copyable, riskyButton, row, setTitle } from "../core/ui.js";
import { reportButton } from "../people/reporting.js";
import { tournamentList } from "../tournaments/list.js";
import { clubsScreen } from "./clubs.js";
import { signInCard } from "./signin.js";
import { gameList } from "./tiles.js";

/** @typedef {Schemas["Club"]} Club @typedef {Schemas["Member"]} Member */

const PAGE = 6;

/** @type {Page} */
export async function clubScreen(root, id, signal) {
  if (!id) return clubsScreen(root, id, signal);
  if (!session()) return fill(root, signInCard(location.hash));
  const path = `/clubs/${id}`;
  const slots = Array.from({ length: 4 }, () => h("div", { class: "stack" }));
  const [heading, notes, invite, rest] = slots.map(redrawing);
  let leads = false;
  const reload = () => loadAgain();
  const members = memberList(id, () => leads, reload);
  const [tournaments, games] = [tournamentList(t("tournaments")), gameList(t("club_games"))];

  const load = async () => {
    /** @type {Club} */
    const club = await get(path, signal);
    // Only a leader's device that may do everything is given the code.
    leads = club.code !== null;
    /** @type {[Member[], {items: Member[]}, void, void]} */
    const [people, { items: applicants }] = await Promise.all([
      session()?.scope === "account" ? membersOf(id, signal) : [],
      leads && club.applicants ? getList(`${path}/applicants`, signal) : { items: [] },
      tournaments.load(`${path}/tournaments`, PAGE, signal),
      games.load(`${path}/games?include=text`, PAGE, signal),
    ]);
    const hasCards = leads && unprintedCodes(id).length > 0;
    setTitle(club.name);
    heading([club.name, leads, club.members > 1], () => header(club, leads));
    notes([applicants, hasCards], () => [
      hasCards && h("p", { class: "card note" }, h("a", { href: `#/cards/${id}` }, t("cards_waiting"))),
      applicants.map((each) => applicantNote(id, each, reload)),
    ]);
    members.show(people);
    invite(club.code, () => club.code && inviteCard(path, club.code, reload));
    rest([club, people], () => restCard(club, people, reload));
  };
  const loadAgain = await keepCurrent(load, signal, { when: ({ game }) => !game, everySeconds: 10 });
  const lists = [tournaments, members, games].map(({ element }) => element);
  fill(root, h("div", { class: "stack" }, slots.slice(0, 2), lists, slots.slice(2)));
}

/** @param {Club} club @param {boolean} leads */
function header({ id, name, members }, leads) {
  const isNew = members === 1;
  /** @param {string} route @param {string} label @param {boolean} isNext */
  const link = (route, label, isNext) =>
    h("a", { class: isNext ? "button primary" : "button", href: `#/${route}/${id}` }, label);
  return [
    h(
      "div",
      { class: "heading" },
      h("h1", {}, icon("family"), h("bdi", {}, name)),
      leads && row(link("roster", t("add_pupils"), isNew), link("new-tournament", t("new_tournament"), !isNew)),
    ),
    h("p", {}, t(!leads ? "member_help" : isNew ? "new_club_help" : "leader_help")),
  ];
}

/** @param {string} path @param {string} code @param {() => unknown} reload */
const inviteCard = (path, code, reload) =>
  card(
    t("invite_members"),
    h("p", {}, t("invite_members_help")),
    copyable(t("invite_link"), `${location.origin}/#/join-club/${code}`),
    h("p", { class: "secret" }, code),
    riskyButton(t("new_invite"), t("new_invite_sure"), () => call("POST", `${path}/code`, {}).then(reload)),
  );

/** @param {Club} club @param {Member[]} people @param {() => unknown} reload */
function restCard({ id, name, code, role, pupils: count }, people, reload) {
  const path = `/clubs/${id}`;
  const rename = async () => {
    const wanted = await askName(t("rename_club"), name, t("club_name"));
    if (wanted) await call("PATCH", path, { name: wanted }).then(reload);
  };
  const pupils = people.filter(isPupil).map((each) => each.id);
  const newCards = () => issueCards(id, pupils).then(() => go(`#/cards/${id}`));
  const away = () => {
    forgetCodes(id);
    moveOn("#/clubs");
  };
  const leave = () => call("POST", `${path}/leave`, {}).then(away);
  const closeSure = [t("close_club_sure", { name }), count > 0 && t("close_club_pupils", { count })];
  return h(
    "div",
    { class: "card plays" },
    row(
      code && button(t("rename_club"), rename, { class: "quiet" }),
      code && count > 0 && riskyButton(t("new_cards"), t("new_cards_sure"), newCards),
      reportButton([{ club: id, name }, ...people.map((each) => ({ account: each.id, name: each.name }))]),
      role !== "pupil" && riskyButton(t("leave_club"), t("leave_club_sure"), leave),
      code && riskyButton(t("close_club"), closeSure.filter(Boolean).join(" "), () => call("DELETE", path).then(away)),
    ),
  );
}
