/** One club. */
import { icon } from "../board/art.js";
import { forgetCodes, issueCards, unprintedCardsWarning, unprintedCodes } from "../clubs/cards.js";
import { byName, isPupil } from "../clubs/list.js";
import { applicantNote, memberList } from "../clubs/members.js";
import { call } from "../core/api.js";
import { go, h, moveOn } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { session } from "../core/session.js";
import { askName, button, card, copyable, riskyButton, row, setTitle, stack } from "../core/ui.js";
import { reportButton } from "../people/reporting.js";
import { tournamentList } from "../tournaments/list.js";
import { clubsScreen } from "./clubs.js";
import { gameList } from "./tiles.js";

/** @typedef {Schemas["Club"]} Club @typedef {Schemas["Member"]} Member */

const PAGE = 6;
// A whole class's games of one round.
const RUNNING_PAGE = 20;

/** @type {Page} */
export async function clubScreen(root, id, signal) {
  if (!id) return clubsScreen(root, id, signal);
  const path = `/clubs/${id}`;
  let leads = false;
  const members = memberList(
    id,
    () => leads,
    () => source.reload(),
  );
  const [tournaments, pastTournaments] = [tournamentList(t("Tournaments")), tournamentList(t("Finished tournaments"))];
  const [games, pastGames] = [gameList(t("Running games")), gameList(t("Finished games"))];

  const source = await live(signal, async (source) => {
    const { get, getList, reload } = source;
    /** @type {Club} */
    const club = await get(path);
    // Only a leader's device that may do everything is given the code.
    leads = club.code !== null;
    /** @type {[{items: Member[]}, {items: Member[]}, ...void[]]} */
    const [{ items }, { items: applicants }] = await Promise.all([
      session()?.scope === "account" ? getList(`${path}/members`) : { items: [] },
      leads && club.applicants ? getList(`${path}/applicants`) : { items: [] },
      tournaments.load(source, `${path}/tournaments?status=waiting,active`, RUNNING_PAGE),
      games.load(source, `${path}/games?status=active&include=text`, RUNNING_PAGE),
      pastTournaments.load(source, `${path}/tournaments?status=finished,aborted`, PAGE),
      pastGames.load(source, `${path}/games?status=finished,aborted&include=text`, PAGE),
    ]);
    const [people, hasCards] = [byName(items), leads && unprintedCodes(id).length > 0];
    setTitle(club.name);
    members.show(people);
    render(root, () =>
      stack([
        stack(header(club, leads)),
        stack([
          hasCards &&
            h("p", { class: "card note" }, h("a", { href: `#/cards/${id}` }, t("Cards are waiting to be printed."))),
          applicants.map((each) => applicantNote(id, each, reload)),
        ]),
        [tournaments, games, members, pastTournaments, pastGames].map(({ element }) => element),
        stack(club.code && inviteCard(path, club.code, reload)),
        stack(restCard(club, people, reload)),
      ]),
    );
  });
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
      leads && row(link("roster", t("Add pupils"), isNew), link("new-tournament", t("New tournament"), !isNew)),
    ),
    h(
      "p",
      {},
      !leads
        ? t("Tap a name to challenge them.")
        : isNew
          ? t("Add your pupils, or invite people who have an account of their own.")
          : t("Tap a name to look after them."),
    ),
  ];
}

/** @param {string} path @param {string} code @param {() => unknown} reload */
const inviteCard = (path, code, reload) =>
  card(
    t("Invite members"),
    h(
      "p",
      {},
      t(
        "For people with an account of their own, such as a colleague. If the club has pupils, a leader lets each one in.",
      ),
    ),
    copyable(t("Invite link"), `${location.origin}/#/join-club/${code}`),
    h("p", { class: "secret" }, code),
    riskyButton(t("New invite"), t("The old link and code will stop working."), () =>
      call("POST", `${path}/code`, {}).then(reload),
    ),
  );

/** @param {Club} club @param {Member[]} people @param {() => unknown} reload */
function restCard({ id, name, code, role, pupils: count }, people, reload) {
  const path = `/clubs/${id}`;
  const rename = async () => {
    const wanted = await askName(t("Rename the club"), name, t("Club’s name"));
    if (wanted) await call("PATCH", path, { name: wanted }).then(reload);
  };
  const pupils = people.filter(isPupil).map((each) => each.id);
  const newCards = () => issueCards(id, pupils).then(() => go(`#/cards/${id}`));
  const away = () => {
    forgetCodes(id);
    moveOn("#/clubs");
  };
  const leave = () => call("POST", `${path}/leave`, {}).then(away);
  const losesCards = { more: () => unprintedCardsWarning(id) };
  const closeSure = [
    t("Close “{name}” for good, with its tournaments?", { name }),
    count > 0 &&
      plural(
        "The account of its {count} pupil is deleted. Release the pupil first if they should keep it.",
        "The accounts of its {count} pupils are deleted. First release any who should keep theirs.",
        count,
      ),
  ];
  return h(
    "div",
    { class: "card plays" },
    row(
      code && button(t("Rename the club"), rename, { class: "quiet" }),
      code &&
        count > 0 &&
        riskyButton(
          t("New cards for all"),
          t("All the old cards stop working, and every pupil is signed out."),
          newCards,
        ),
      reportButton([{ club: id, name }, ...people.map((each) => ({ account: each.id, name: each.name }))]),
      role !== "pupil" &&
        riskyButton(
          t("Leave the club"),
          t("You leave its tournaments too, and give up your games with its pupils."),
          leave,
          losesCards,
        ),
      code &&
        riskyButton(
          t("Close the club"),
          closeSure.filter(Boolean).join(" "),
          () => call("DELETE", path).then(away),
          losesCards,
        ),
    ),
  );
}
