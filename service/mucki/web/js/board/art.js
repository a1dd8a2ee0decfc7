/** Pictures: those of art.svg by name, and tunnels and dice, which are drawn from their values. */
import { s, sleep } from "../core/dom.js";

export const COLOURS = ["red", "blue", "green", "yellow"];

export async function loadArt() {
  const read = () => fetch("/web/art.svg").then((answer) => (answer.ok ? answer.text() : ""));
  let text;
  while (!(text = await read().catch(() => ""))) await sleep(1000);
  document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/** @param {string} name @param {string} [transform] */
export const use = (name, transform) => s("use", { href: `#art-${name}`, transform });

/** @param {Child[]} parts */
export const picture = (...parts) => s("svg", { viewBox: "0 0 100 100", class: "art", "aria-hidden": "true" }, parts);

/** @param {string} name */
export const icon = (name) => picture(use(name));

/** @param {{colour: string | null}} player */
export const portrait = ({ colour }) => icon(colour ? `mole-${colour}` : "seat");

/** @type {Record<string, string>} */
const EDGES = { N: "50 0", E: "100 50", S: "50 100", W: "0 50" };

/** A tunnel reaches the very edge of its cell, so that it joins its neighbour's. @param {string} open */
export function tunnel(open) {
  const ends = [...open].map((side) => EDGES[side]);
  const d = ends.length === 2 ? `M${ends[0]}Q50 50 ${ends[1]}` : ends.map((end) => `M${end}L50 50L${end}`).join("");
  return ["wall", "floor", "track"].map((layer) => s("path", { d, class: `tunnel-${layer}` }));
}

/** @param {string | null} open Null for a danger card. */
export const cardFace = (open) => (open ? s("g", {}, use("card"), tunnel(open)) : use("danger"));

/** A form in which to show each shape. @type {Record<string, string | null>} */
export const SAMPLES = { straight: "NS", curve: "ES", tee: "ESW", cross: "NESW", danger: null };

const PIPS = [[], [50], [31, 69], [28, 50, 72]];

/** @param {number | null} value */
export const die = (value) =>
  picture(
    s("rect", { x: 6, y: 6, width: 88, height: 88, rx: 22, class: "die-face" }),
    value
      ? PIPS[value].map((at) => s("circle", { cx: at, cy: 100 - at, r: 9.5, class: "pip" }))
      : use("paw", "translate(25 24) scale(.5)"),
  );
