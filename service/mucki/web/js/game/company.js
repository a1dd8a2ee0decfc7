/** The other people at a table: their profiles, blocking or reporting one, and the host's way to remove one. */
import { call } from "../core/api.js";
import { h, moveOn } from "../core/dom.js";
import { nameAmong, t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { riskyButton } from "../core/ui.js";
import { blockButton } from "../people/blocking.js";
import { namesOf, reportButton } from "../people/reporting.js";

/** Gives false if there are none. Whoever only watches can only report. @param {import("./table.js").Table} table */
export function company(table) {
  const { id, players, status, creator } = table.stored;
  const [me, accounts] = [session()?.id, players.map(({ account, invited }) => account ?? invited)];
  const others = accounts.includes(me ?? "") ? new Set(accounts.filter((each) => each !== me)) : [];
  // At a table that waits, the block takes anybody but its host away.
  const afterBlocking = () => (status === "waiting" && creator !== me ? moveOn("#/") : table.refresh());
  const entries = [...others].map((account) => {
    if (!account) return false;
    const seat = accounts.indexOf(account);
    const name = nameAmong(players, seat);
    const label = h("bdi", {}, name);
    const remove = () => call("POST", `${table.path}/remove`, { seat }).then(() => table.refresh());
    // Only a game that is played makes people known to each other.
    const isKnown = status === "active" || status === "finished";
    return h(
      "li",
      {},
      h("span", { class: "who" }, isKnown ? h("a", { href: `#/players/${account}` }, label) : label),
      h(
        "span",
        { class: "row plays" },
        status === "waiting" &&
          creator === me &&
          players[seat].account &&
          riskyButton(t("Remove"), t("Remove {name} from this table? They cannot come back to it.", { name }), remove),
        blockButton(account, name, afterBlocking),
      ),
    );
  });
  const report = reportButton(namesOf(players, id));
  return entries.some(Boolean) ? [h("ul", { class: "tokens" }, entries), report] : report;
}
