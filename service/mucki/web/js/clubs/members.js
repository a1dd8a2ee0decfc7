/** A club's people, and what a leader can do for each. */
import { icon } from "../board/art.js";
import { call } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { marked, t, word } from "../core/i18n.js";
import { LiveList, linkTile, tileFace } from "../core/lists.js";
import { session } from "../core/session.js";
import { askName, button, download, note, riskyButton, row } from "../core/ui.js";
import { forgetCodes, issueCards, unprintedCardsWarning } from "./cards.js";
import { isPupil } from "./list.js";

/** @typedef {Schemas["Member"]} Member @typedef {() => unknown} Reload */

/** @type {Record<string, string>} */
const PORTRAITS = { leader: "mole-yellow", pupil: "mole-green" };

/** "Zoë M." gives "Zoë-M". @param {string} name */
const asFileName = (name) => name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-");

/** @param {string} club @param {Member} pupil @param {Reload} reload */
function pupilButtons(club, { id, name }, reload) {
  const path = `/clubs/${club}/pupils/${id}`;
  const rename = async () => {
    const wanted = await askName(t("What should {name} be called?", { name }), name);
    if (wanted) await call("PATCH", path, { name: wanted }).then(reload);
  };
  const newCard = () => issueCards(club, [id]).then(() => go(`#/cards/${club}`));
  const save = async () => download(`mucki-${asFileName(name) || id}.json`, await call("GET", `${path}/export`));
  const losesCard = { more: () => unprintedCardsWarning(club, id) };
  const afterLeaving = () => {
    forgetCodes(club, (pupil) => pupil === id);
    return reload();
  };
  return [
    button(t("Rename"), rename, { class: "quiet" }),
    riskyButton(
      t("New card"),
      t("The old card stops working, and {name} is signed out on every device.", { name }),
      newCard,
    ),
    button(t("Download their data"), save, { class: "quiet" }),
    riskyButton(
      t("Release"),
      t(
        "{name} gets an ordinary account, which can meet strangers, and stays in the club. Their devices are signed out, and their card signs them in again. You can no longer look after it, and this cannot be undone.",
        { name },
      ),
      () => call("POST", `${path}/release`, {}).then(afterLeaving),
      losesCard,
    ),
    riskyButton(
      t("Delete"),
      t("Erase {name} for good? Games and standings keep only a nameless place.", { name }),
      () => call("DELETE", path).then(afterLeaving),
      losesCard,
    ),
  ];
}

/** @param {string} club @param {Member} member @param {Reload} reload */
function memberButtons(club, { id, name, role }, reload) {
  const path = `/clubs/${club}/members/${id}`;
  const [other, label, question] =
    role === "leader"
      ? ["member", t("End their lead"), t("{name} stays in the club as an ordinary member.", { name })]
      : ["leader", t("Make a leader"), t("{name} can then do all that you can, also for every pupil.", { name })];
  const isMe = id === session()?.id;
  const changeRole = async () => {
    await call("PUT", path, { role: other });
    // Only a leader can print cards.
    if (isMe) forgetCodes(club);
    await reload();
  };
  return [
    riskyButton(label, question, changeRole, { more: () => isMe && unprintedCardsWarning(club) }),
    !isMe &&
      riskyButton(t("Remove"), t("Remove {name} from the club and its tournaments?", { name }), () =>
        call("DELETE", path).then(reload),
      ),
  ];
}

/** @param {string} club @param {() => boolean} leads @param {Reload} reload @returns {LiveList<Member>} */
export function memberList(club, leads, reload) {
  /** @param {Member} member */
  const draw = (member) => {
    const { id, name, bot, role } = member;
    const [art, label, fact] = [bot ? "bot" : (PORTRAITS[role] ?? "mole-blue"), marked(name, bot), word("role", role)];
    if (!leads()) return linkTile(`#/players/${id}`, art, label, fact);
    return h(
      "details",
      { class: "member", name: "member" },
      h("summary", { class: "tile somebody", "data-do": id }, tileFace(art, label, fact)),
      row(
        h("a", { href: `#/players/${id}` }, t("Profile")),
        (isPupil(member) ? pupilButtons : memberButtons)(club, member, reload),
      ),
    );
  };
  return new LiveList(t("Members"), draw, { compact: true });
}

/** @param {string} club @param {Member} applicant @param {Reload} reload */
export function applicantNote(club, { id, name, bot }, reload) {
  const path = `/clubs/${club}/members/${id}`;
  return note(
    h(
      "div",
      {},
      h("p", { class: "lead" }, icon("letter"), t("{name} would like to join.", { name: marked(name, bot) })),
      h(
        "p",
        { class: "fine" },
        t("Anybody can choose any name. Let in only somebody you expect: they will see every member’s name."),
      ),
    ),
    row(
      button(t("Let them in"), () => call("PUT", path, { role: "member" }).then(reload), { class: "primary" }),
      button(t("No, thanks"), () => call("DELETE", path).then(reload)),
    ),
  );
}
