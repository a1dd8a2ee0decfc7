/** A club's people, and what a leader can do for each. */
import { icon } from "../board/art.js";
import { call } from "../core/api.js";
import { go, h } from "../core/dom.js";
import { marked, t, word } from "../core/i18n.js";
import { LiveList, linkTile, tileFace } from "../core/lists.js";
import { session } from "../core/session.js";
import { askName, button, download, note, riskyButton, row } from "../core/ui.js";
import { issueCards } from "./cards.js";
import { isPupil } from "./list.js";

/** @typedef {Schemas["Member"]} Member @typedef {() => unknown} Reload */

/** @type {Record<string, string>} */
const PORTRAITS = { leader: "mole-yellow", pupil: "mole-green" };

/** @param {string} club @param {Member} pupil @param {Reload} reload */
function pupilButtons(club, { id, name }, reload) {
  const path = `/clubs/${club}/pupils/${id}`;
  const rename = async () => {
    const wanted = await askName(t("rename_pupil", { name }), name);
    if (wanted) await call("PATCH", path, { name: wanted }).then(reload);
  };
  const newCard = () => issueCards(club, [id]).then(() => go(`#/cards/${club}`));
  const save = async () => download(`mucki-${id}.json`, await call("GET", `${path}/export`));
  return [
    button(t("rename"), rename, { class: "quiet" }),
    riskyButton(t("new_card"), t("new_card_sure", { name }), newCard),
    button(t("export_pupil"), save, { class: "quiet" }),
    riskyButton(t("release"), t("release_sure", { name }), () => call("POST", `${path}/release`, {}).then(reload)),
    riskyButton(t("delete_pupil"), t("delete_pupil_sure", { name }), () => call("DELETE", path).then(reload)),
  ];
}

/** @param {string} club @param {Member} member @param {Reload} reload */
function memberButtons(club, { id, name, role }, reload) {
  const path = `/clubs/${club}/members/${id}`;
  const other = role === "leader" ? "member" : "leader";
  return [
    riskyButton(t(`make_${other}`), t(`make_${other}_sure`, { name }), () =>
      call("PUT", path, { role: other }).then(reload),
    ),
    id !== session()?.id &&
      riskyButton(t("remove"), t("remove_member_sure", { name }), () => call("DELETE", path).then(reload)),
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
        h("a", { href: `#/players/${id}` }, t("profile")),
        (isPupil(member) ? pupilButtons : memberButtons)(club, member, reload),
      ),
    );
  };
  return new LiveList(t("members"), draw, { stateOf: leads, compact: true });
}

/** @param {string} club @param {Member} applicant @param {Reload} reload */
export function applicantNote(club, { id, name, bot }, reload) {
  const path = `/clubs/${club}/members/${id}`;
  return note(
    h(
      "div",
      {},
      h("p", { class: "lead" }, icon("letter"), t("wants_to_join", { name: marked(name, bot) })),
      h("p", { class: "fine" }, t("admit_help")),
    ),
    row(
      button(t("admit"), () => call("PUT", path, { role: "member" }).then(reload), { class: "primary" }),
      button(t("decline"), () => call("DELETE", path).then(reload)),
    ),
  );
}
