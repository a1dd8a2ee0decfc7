/** Clubs in a list, and all of a club's members. */
import { getList } from "../core/api.js";
import { language, plural, t, word } from "../core/i18n.js";
import { LiveList, linkTile } from "../core/lists.js";

/** @param {Schemas["Club"]} club */
const tile = ({ id, name, role, members, applicants }) =>
  linkTile(
    `#/clubs/${id}`,
    "family",
    name,
    `${word("role", role)} · ${plural("{count} member", "{count} members", members)}`,
    {
      isUrgent: Boolean(applicants),
    },
  );

/** @returns {LiveList<Schemas["Club"]>} */
export const clubList = () => new LiveList(t("My clubs"), tile);

/** @template {{name: string | null}} T @param {T[]} people */
export const byName = (people) => [...people].sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "", language()));

/** @param {string} club @param {AbortSignal} signal @returns {Promise<Schemas["Member"][]>} */
export const membersOf = async (club, signal) => byName((await getList(`/clubs/${club}/members`, signal)).items);

/** @param {Schemas["Member"]} member */
export const isPupil = ({ role }) => role === "pupil";
