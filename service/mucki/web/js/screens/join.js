/** Taking a seat at somebody's table. */
import { signUp } from "../account/account.js";
import { onlyLookNote } from "../account/signing.js";
import { icon } from "../board/art.js";
import { Problem, isProblem, postOnce } from "../core/api.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { forgetKept } from "../core/kept.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { mayPlay, ownKey, session } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { form, row, stack } from "../core/ui.js";
import { isOfferedToMe } from "../game/invitation.js";
import { startChoiceFor } from "../game/starts.js";
import { freeSeat, tablePreview } from "../game/waiting.js";
import { namesOf, reportButton } from "../people/reporting.js";
import { personFields } from "./seat.js";
import { deadEnd, signInButton } from "./signin.js";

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
    fill(root, deadEnd(t("This invite leads nowhere"), error.message, signInButton(root)));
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
  const offer = h("div");
  fill(root, offer);
  await live(signal, async ({ get }) => {
    /** @type {Game} */
    const game = await get(path);
    const isMine = isOfferedToMe(game) || (invite && game.my_seats.length > 0);
    if (isMine || (!invite && !(game.status === "waiting" && freeSeat(game)))) return moveOn(`#/games/${game.id}`);
    render(offer, () => seatCard(game));
  });

  /** @param {Game} game */
  function seatCard(game) {
    const seated = game.my_seats.length > 0;
    const person = personFields("seat", seated ? "" : session()?.name);
    const start = startChoiceFor(game);
    const join = async () => {
      if (!session() && !(await signUp(person.name.value))) return;
      const body = { ...person.read(), starts: start?.read(), invite, another_seat: seated };
      await postOnce(`/games/${game.id}/join`, body, signal);
      if (invite) rememberInvite(invite, game.id);
      forgetKept();
      moveOn(`#/games/${game.id}`);
    };
    return h(
      "div",
      { class: game.rated ? "card narrow drawn" : "card narrow" },
      h("h1", {}, icon("letter"), seated ? t("One more player on this device") : t("Come and dig with us!")),
      stack([tablePreview(game), row(reportButton(namesOf(game.players, game.id)))]),
      seated && h("p", {}, h("a", { href: `#/games/${game.id}` }, t("Back to the game"))),
      mayPlay()
        ? form(
            join,
            person.element,
            h(
              "p",
              { class: "fine" },
              game.rated
                ? t("The first player is chosen at random.")
                : t(
                    "If only one of you has seen a mole, they start. Otherwise the youngest does. Ages are never shown.",
                  ),
            ),
            start?.element,
            row(h("button", { class: "primary big" }, t("Join in")), signInButton(root)),
          )
        : onlyLookNote(),
    );
  }
}
