/** Telling the operator of a name. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { session } from "../core/session.js";
import { ask, button, field, toast } from "../core/ui.js";

/** @typedef {{name: string, account?: string, game?: string, club?: string, tournament?: string}} Named */

/** Those of a list who have an account. @param {{account: string | null, name: string | null}[]} people @param {string} [game] @returns {Named[]} */
export const namesOf = (people, game) =>
  people.flatMap(({ account, name }) => (account && name ? [{ account, name, game }] : []));

/** One button for all the names on a screen. Gives false if none is somebody else's. @param {Named[]} names */
export function reportButton(names) {
  const others = names.filter(({ account }) => account !== session()?.id);
  const report = async () => {
    const choice = h(
      "select",
      {},
      others.map(({ name }) => h("option", {}, name)),
    );
    if (
      !(await ask(
        t(
          "Is a name rude, or does it tell too much? Whoever runs this server will look at it, and is not told who asked.",
        ),
        t("Report a name"),
        { more: field(t("Which name?"), choice), risky: true },
      ))
    )
      return;
    await call("POST", "/reports", { ...others[choice.selectedIndex], name: undefined }, { repeat: true });
    toast(t("Thank you. The name has been reported."));
  };
  return Boolean(session()) && others.length > 0 && button(t("Report a name"), report, { class: "quiet plays" });
}
