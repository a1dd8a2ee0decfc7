/** A device that pupils share: signing in by a card, and changing child. */
import { deviceName } from "../account/account.js";
import { unwrittenCode } from "../account/devices.js";
import { COLOURS, icon } from "../board/art.js";
import { hasUnprintedCards } from "../clubs/cards.js";
import { byName } from "../clubs/list.js";
import { Problem, call, isProblem } from "../core/api.js";
import { fill, go, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { render } from "../core/render.js";
import { forgetPupil, keepPupil, pupilsHere, session, startSession } from "../core/session.js";
import { onStored } from "../core/storage.js";
import { ask, button, riskyButton, row } from "../core/ui.js";
import { deadEnd } from "./signin.js";

/** A pupil stays on the device. Anybody else would need a code to come back. */
function mayReplaceSession() {
  const me = session();
  const more = [
    hasUnprintedCards() && h("p", {}, t("This device also forgets the cards that you have not printed yet.")),
    unwrittenCode(),
  ];
  return (
    !me ||
    me.pupil_of ||
    ask(t("Signing in here signs {name} out, who will need a code to get back in.", { name: me.name }), t("Sign in"), {
      more,
      risky: true,
    })
  );
}

/** The link on a card. @type {Page} */
export async function cardScreen(root, code, signal) {
  // The next child must not find the code in the address bar, or by going back.
  history.replaceState(null, "", "#/who");
  if (!(await mayReplaceSession())) return void (signal.aborted || moveOn("#/"));
  try {
    const body = { recovery_code: code || "-", name: deviceName() };
    startSession(await call("POST", "/sessions", body, { repeat: true, signal }));
    moveOn("#/");
  } catch (error) {
    if (!isProblem(error, "unauthenticated")) throw error;
    fill(root, deadEnd(t("This card no longer works"), t("Ask the grown-up who gave it to you for a new one.")));
  }
}

/** A leader may have renamed or erased a child since they last played here. @param {AbortSignal} signal */
async function reviewPupils(signal) {
  for (const pupil of pupilsHere()) {
    try {
      keepPupil({ ...pupil, name: (await call("GET", "/me", undefined, { token: pupil.token, signal })).name });
    } catch (error) {
      if (isProblem(error, "unauthenticated")) forgetPupil(pupil);
    }
  }
}

async function signAllOut() {
  for (const pupil of pupilsHere()) {
    await call("DELETE", "/me/tokens/current", undefined, { token: pupil.token }).catch((error) => {
      if (!(error instanceof Problem) || error.code === "unreachable") throw error;
    });
    forgetPupil(pupil);
  }
  go("#/");
}

/** @param {import("../core/session.js").Session} pupil */
function pupilButton(pupil) {
  const choose = async () => {
    if (!(await mayReplaceSession())) return;
    startSession(pupil);
    go("#/");
  };
  // Always the same mole, for a child who reads little.
  const colour = COLOURS[pupil.id.charCodeAt(pupil.id.length - 1) % COLOURS.length];
  return button([icon(`mole-${colour}`), h("bdi", {}, pupil.name)], choose, { class: colour, "data-do": pupil.id });
}

/** @type {Page} */
export async function whoScreen(root, _, signal) {
  const show = () => {
    const pupils = byName(pupilsHere());
    render(root, () =>
      h(
        "div",
        { class: "card setup" },
        h("h1", {}, t("Who is playing?")),
        h("div", { class: "children" }, pupils.map(pupilButton)),
        h("p", {}, t("Not here yet? Scan your card with the camera.")),
        row(
          h("a", { class: "button", href: "#/signin" }, t("Type a code")),
          pupils.length > 0 &&
            riskyButton(
              t("Sign everybody out"),
              t("Each child will need their card to get back in on this device."),
              signAllOut,
            ),
        ),
      ),
    );
  };
  onStored("pupils", show, signal);
  show();
  await reviewPupils(signal);
}
