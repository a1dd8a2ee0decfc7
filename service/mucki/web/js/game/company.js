/** The other people at a table: their profiles, blocking or reporting one, and the host's way to remove one. */
import { call } from "../core/api.js";
import { h, moveOn } from "../core/dom.js";
import { nameAmong, t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { riskyButton } from "../core/ui.js";
import { blockChoice } from "../people/blocking.js";
import { namesOf, reportButton } from "../people/reporting.js";

/** For each seat, the account that has it or is invited to it. @param {Game} game */
const accountsAt = ({ players }) => players.map(({ account, invited }) => account ?? invited);

/** The other accounts at my table. None if I only watch. @param {Game} game */
export function othersAt(game) {
  const [me = "", accounts] = [session()?.id, accountsAt(game)];
  return accounts.includes(me) ? [...new Set(accounts.flatMap((each) => (each && each !== me ? each : [])))] : [];
}

/**
 * Gives false if there are none. Whoever only watches can only report.
 * @param {import("./table.js").Table} table @param {import("../people/blocking.js").Blocked} blocked
 */
export function company(table, blocked) {
  const { id, players, status, creator } = table.stored;
  const me = session()?.id;
  // At a table that waits, the block takes anybody but its host away.
  const afterBlocking = () =>
    status === "waiting" && creator !== me ? moveOn("#/") : Promise.all([table.refresh(), blocked.reload()]);
  const entries = othersAt(table.stored).map((account) => {
    const seat = accountsAt(table.stored).indexOf(account);
    const name = nameAmong(players, seat);
    const label = h("bdi", {}, name);
    const remove = () => call("POST", `${table.path}/remove`, { account }).then(() => table.refresh());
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
          riskyButton(t("Remove"), t("Remove {name} from this table? They cannot come back to it.", { name }), remove, {
            about: `remove ${account}`,
          }),
        blockChoice(account, name, blocked.accounts.includes(account), afterBlocking),
      ),
    );
  });
  const report = reportButton(namesOf(players, id));
  return entries.length ? [h("ul", { class: "tokens" }, entries), report] : report;
}
