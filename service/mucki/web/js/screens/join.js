import { icon } from "../board/art.js";
import { miniature } from "../board/scenery.js";
import { Problem, get, isProblem, postOnce } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { session } from "../core/storage.js";
import { button, form, row } from "../core/ui.js";
import { playerList } from "../game/status.js";
import { signUp } from "./account.js";
import { personFields } from "./seat.js";
import { signInCard } from "./signin.js";

/** @type {Page} */
export async function inviteScreen(root, invite, signal) {
  const game = await get(`/invites/${invite}`, signal).catch((error) => {
    throw isProblem(error, "not_found") ? new Problem({ code: "bad_invite" }) : error;
  });
  offerSeat(root, game, signal, decodeURIComponent(invite));
}

/** A public game or a rematch, which need no invite. @type {Page} */
export async function sitScreen(root, id, signal) {
  const game = await get(`/games/${id}`, signal);
  if (game.status === "waiting") offerSeat(root, game, signal);
  else location.replace(`#/games/${id}`);
}

/** @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal @param {string} [invite] */
function offerSeat(root, game, signal, invite) {
  const seated = game.my_seats.length > 0;
  const person = personFields(seated ? "" : session()?.name);
  const join = async () => {
    if (!session() && !(await signUp(person.name.value))) return;
    await postOnce(`/games/${game.id}/join`, { ...person.read(), invite, another_seat: seated }, signal);
    go(`#/games/${game.id}`);
  };
  const signIn = () => fill(root, signInCard(location.hash));
  fill(
    root,
    h(
      "div",
      { class: "card narrow" },
      h("h1", {}, icon("letter"), t("invited_title")),
      h("div", { class: "table-preview" }, miniature(game), playerList(game)),
      h(
        "p",
        { class: "fine" },
        word("variant", game.options.variant),
        " · ",
        word("clock", String(game.clock?.seconds_per_turn ?? 0)) || t("clock"),
      ),
      seated && h("p", {}, t("another_seat"), " ", h("a", { href: `#/games/${game.id}` }, t("to_game"))),
      form(
        join,
        person.element,
        h("p", { class: "fine" }, t("who_starts")),
        row(
          h("button", { class: "primary big" }, t("join")),
          !session() && button(t("played_before"), signIn, { class: "quiet" }),
        ),
      ),
    ),
  );
}
