/** A device that pupils share: signing in by a card, changing child, and showing that an adult is signed in. */
import { codeBox } from "../account/codes.js";
import {
  adult,
  mayReplaceSession,
  signEverybodyOut,
  signIn,
  signOutQuickly,
  switchTo,
  unsavedWork,
} from "../account/signing.js";
import { COLOURS, icon } from "../board/art.js";
import { byName } from "../clubs/list.js";
import { call, isProblem } from "../core/api.js";
import { fill, go, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { render } from "../core/render.js";
import {
  endClassTablet,
  forgetPupil,
  isClassTablet,
  keepPupil,
  pupilsHere,
  session,
  setPupilAside,
} from "../core/session.js";
import { onStored } from "../core/storage.js";
import { button, check, riskyButton, row } from "../core/ui.js";
import { deadEnd, signInCard } from "./signin.js";

// A child goes on to these links. Any other address may be what the previous child has left open.
const LINKS_FOR_PUPILS = /^#\/(join|tournaments)\//;

/** It stands above every screen of a class tablet while an adult is signed in. */
export function adultBanner() {
  const me = isClassTablet() && adult();
  return (
    me && [
      h("p", {}, t("An adult is signed in: {name}", { name: me.name })),
      button(t("Sign out"), signOutQuickly, { "data-do": "adult-out" }),
    ]
  );
}

/** The link on a card. @type {Page} */
export async function cardScreen(root, code, signal) {
  // The next child must not find the code in the address bar, or by going back.
  history.replaceState(null, "", "#/who");
  // Another child has the tablet now, even if their card turns out not to work.
  setPupilAside();
  if (!(await mayReplaceSession())) return void (signal.aborted || moveOn("#/"));
  try {
    await signIn("recovery_code", code || "-", { repeat: true, signal });
    moveOn("#/");
  } catch (error) {
    if (!isProblem(error, "unauthenticated")) throw error;
    const [title, advice] = [t("This card no longer works"), t("Ask the grown-up who gave it to you for a new one.")];
    const wayBack = button(t("Who is playing?"), () => go("#/who"));
    fill(root, deadEnd(title, advice, null, wayBack));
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

/** @param {import("../core/session.js").Session} pupil @param {string} then */
function pupilButton(pupil, then) {
  const choose = async () => {
    if (!(await mayReplaceSession())) return;
    await switchTo(pupil);
    go(then);
  };
  // Always the same mole, for a child who reads little.
  const colour = COLOURS[pupil.id.charCodeAt(pupil.id.length - 1) % COLOURS.length];
  return button([icon(`mole-${colour}`), h("bdi", {}, pupil.name)], choose, { class: colour, "data-do": pupil.id });
}

function signEverybodyOutButton() {
  const me = adult();
  const question = [
    t("Each child will need their card to get back in on this device."),
    me && t("{name} is signed out too.", { name: me.name }),
  ];
  return riskyButton(t("Sign everybody out"), question.filter(Boolean).join(" "), signEverybodyOut, {
    more: unsavedWork,
  });
}

/** @param {HTMLElement} root @param {string} then */
function adultsMenu(root, then) {
  const endSharing = async () => {
    await signEverybodyOut();
    endClassTablet();
    go(then);
  };
  return h(
    "details",
    {},
    h("summary", {}, t("For adults")),
    row(
      button(t("Sign in as an adult"), () => fill(root, signInCard(then))),
      isClassTablet() &&
        riskyButton(
          t("Stop using this as a class tablet"),
          t("Everybody is signed out. Anybody can then make an account on this device, and play with strangers."),
          endSharing,
          { more: () => [unsavedWork(), check(t("I am an adult"), h("input", { type: "checkbox", required: true }))] },
        ),
    ),
  );
}

/** It also takes the place of the other screens on a class tablet where nobody is signed in. @type {Page} */
export async function whoScreen(root, _, signal) {
  const wanted = location.hash.startsWith("#/who") ? "#/" : location.hash;
  const wantedByPupil = LINKS_FOR_PUPILS.test(wanted) ? wanted : "#/";
  const card = h("div", { class: "card setup" });
  const show = () => {
    const pupils = byName(pupilsHere());
    render(card, () => [
      h("h1", {}, t("Who is playing?")),
      h(
        "div",
        { class: "children" },
        pupils.map((pupil) => pupilButton(pupil, wantedByPupil)),
      ),
      h("p", {}, t("Not here yet? Scan your card with the camera, or type its code.")),
      codeBox(wantedByPupil),
      (pupils.length > 0 || session()) && row(signEverybodyOutButton()),
      adultsMenu(root, wanted),
    ]);
  };
  onStored("pupils", show, signal);
  show();
  fill(root, card);
  await reviewPupils(signal);
}
