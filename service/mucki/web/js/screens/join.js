/** Taking a seat at somebody's table. */
import { signUp } from "../account/account.js";
import { icon } from "../board/art.js";
import { Problem, get, isProblem, postOnce } from "../core/api.js";
import { fill, h, moveOn, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept } from "../core/kept.js";
import { keepCurrent } from "../core/live.js";
import { mayPlay, ownKey, session } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { form, row } from "../core/ui.js";
import { isOfferedToMe } from "../game/invitation.js";
import { freeSeat, tablePreview } from "../game/waiting.js";
import { namesOf, reportButton } from "../people/reporting.js";
import { personFields } from "./seat.js";
import { deadEnd, signInButton } from "./signin.js";

// Somebody without a seat has neither a feed nor a stream of the game.
const EVERY_SECONDS = 3;
const MOST_INVITES = 50;

/** @param {string} invite */
const plain = (invite) => invite.toUpperCase().replace(/[^A-Z0-9]/g, "");
/** @returns {[invite: string, game: string][]} */
const knownInvites = () => recall(ownKey("invites")) ?? [];

/** The server forgets an invite that was replaced, but its link should still lead to the game. @param {string} invite @param {string} game */
export function rememberInvite(invite, game) {
  const others = knownInvites().filter(([known]) => known !== plain(invite));
  remember(ownKey("invites"), [...others, [plain(invite), game]].slice(-MOST_INVITES));
}

/** @type {Page} */
export async function inviteScreen(root, invite, signal) {
  try {
    await offerSeat(root, `/invites/${invite || "-"}`, signal, invite);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
    const game = error.game ?? knownInvites().find(([known]) => known === plain(invite))?.[1];
    if (game) return moveOn(`#/games/${game}`);
    fill(root, deadEnd(t("invite_gone"), error.message, signInButton(root)));
  }
}

/** A public game, or one more seat in one's own, which need no invite. @type {Page} */
export async function sitScreen(root, id, signal) {
  await offerSeat(root, `/games/${id || "-"}`, signal).catch((error) => {
    if (!isProblem(error, "not_found")) throw error;
    moveOn(`#/games/${id}`);
  });
}

/** @param {HTMLElement} root @param {string} path Gives the game. @param {AbortSignal} signal @param {string} [invite] */
async function offerSeat(root, path, signal, invite) {
  const preview = h("div", { class: "stack" });
  const redraw = redrawing(preview);
  const load = async () => {
    /** @type {Game} */
    const game = await get(path, signal);
    const isMine = isOfferedToMe(game) || (invite && game.my_seats.length > 0);
    if (isMine || (!invite && !(game.status === "waiting" && freeSeat(game)))) return moveOn(`#/games/${game.id}`);
    redraw(game, () => [tablePreview(game), row(reportButton(namesOf(game.players, game.id)))]);
    if (!root.firstChild) fill(root, seatCard(game));
  };

  /** @param {Game} game */
  function seatCard(game) {
    const seated = game.my_seats.length > 0;
    const person = personFields("seat", seated ? "" : session()?.name);
    const join = async () => {
      if (!session() && !(await signUp(person.name.value))) return;
      await postOnce(`/games/${game.id}/join`, { ...person.read(), invite, another_seat: seated }, signal);
      if (invite) rememberInvite(invite, game.id);
      forgetKept();
      moveOn(`#/games/${game.id}`);
    };
    return h(
      "div",
      { class: game.rated ? "card narrow drawn" : "card narrow" },
      h("h1", {}, icon("letter"), t(seated ? "another_seat" : "invited_title")),
      preview,
      seated && h("p", {}, h("a", { href: `#/games/${game.id}` }, t("to_game"))),
      mayPlay()
        ? form(
            join,
            person.element,
            h("p", { class: "fine" }, t(game.rated ? "starter_is_drawn" : "who_starts")),
            row(h("button", { class: "primary big" }, t("join")), signInButton(root)),
          )
        : h("p", { class: "verdict bad" }, t("read_only")),
    );
  }
  await keepCurrent(load, signal, { everySeconds: EVERY_SECONDS });
}
