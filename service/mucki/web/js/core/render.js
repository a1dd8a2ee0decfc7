/**
 * Draws a part of the page from all of its data, however often that is asked for.
 *
 * `render` builds the part anew, and then changes the elements on the page to match it. So nothing can be stale, and
 * yet the focus, a tap that has begun and an open menu survive. An element that stays gets the new handlers.
 */

/** @typedef {(event: any) => unknown} Handler */

/** @type {WeakMap<Element, Record<string, Handler>>} */
const handlers = new WeakMap();
/** For each element that a drawing has made, that drawing. @type {WeakMap<Node, object>} */
const makers = new WeakMap();
/** Comments that hold the place of an element which is not the drawing's own. @type {WeakMap<Node, Node>} */
const standIns = new WeakMap();
/** @type {object | null} */
let drawing = null;

export const isDrawing = () => drawing !== null;

/** @param {Event} event */
const dispatch = (event) => handlers.get(/** @type {Element} */ (event.currentTarget))?.[event.type]?.(event);

/** @param {Element} element @param {Record<string, Handler>} byType */
export function setHandlers(element, byType) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** For `h`: the element has just been made. @param {Element} element */
export const noteMade = (element) => drawing && makers.set(element, drawing);

/** Makes `render` put this very element on the page, instead of updating an old one to match it. @param {Element} element */
export const keepAsItIs = (element) => makers.delete(element);

/** Appending an element of the page to the new drawing would take it off the page, so it gets a stand-in. @param {Node} node */
function standInIfKept(node) {
  if (!drawing || makers.get(node) === drawing) return node;
  const comment = document.createComment("");
  standIns.set(comment, node);
  return comment;
}

/** @param {Child[]} children @returns {(Node | string)[]} */
export const nodesOf = (children) =>
  children.flatMap((child) => {
    if (Array.isArray(child)) return nodesOf(child);
    return child instanceof Node ? standInIfKept(child) : child || [];
  });

/**
 * `draw` may run at any time, so it must not start anything. A handler in it may use a `keptField`, and any element that
 * was made outside. It must find other elements through its event, as those that it has made may never reach the page.
 * @param {Element} parent @param {() => Child} draw
 */
export function render(parent, draw) {
  const [outer, wanted] = [drawing, document.createDocumentFragment()];
  drawing = {};
  try {
    wanted.append(...nodesOf([draw()]));
  } finally {
    drawing = outer;
  }
  keepingFocus(parent, () => patchChildren(parent, wanted));
}

/** If the change replaces the focused control, the one with the same `data-do` gets the focus. @param {Element} parent @param {() => void} change */
export function keepingFocus(parent, change) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (!focused || focused === document.activeElement) return;
  const name = focused.getAttribute("data-do");
  const heir = focused.isConnected ? focused : name && parent.querySelector(`[data-do="${name}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * An element is reused only for one with the same identity. The identity of a button, a link or a list item includes its
 * text, so that a finger or the focus is never left on a control that now means something else.
 * @param {Node} node
 */
function identityOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const name = node.getAttribute("data-do") ?? (node.matches("button, a, li, [data-item]") ? node.textContent : "");
  return `${node.nodeName} ${name}`;
}

/** @param {Node} parent @param {Node} wanted */
function patchChildren(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const reusable = new Map();
  for (const node of parent.childNodes) {
    if (!(node instanceof Text || makers.has(node))) continue;
    const identity = identityOf(node);
    reusable.set(identity, [...(reusable.get(identity) ?? []), node]);
  }
  const children = [...wanted.childNodes].map((node) => {
    const old = reusable.get(identityOf(node))?.shift();
    return old ? patch(old, node) : withoutStandIns(node);
  });
  const staying = new Set(children);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of children) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node */
function withoutStandIns(node) {
  for (const child of [...node.childNodes]) {
    const real = withoutStandIns(child);
    if (real !== child) child.replaceWith(real);
  }
  return standIns.get(node) ?? node;
}

/** Makes the old node like the new one, and returns it. @template {Node} N @param {N} old @param {Node} wanted */
export function patch(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // The person opens and closes a `details`.
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  setHandlers(old, handlers.get(wanted) ?? {});
  const chosen = wanted instanceof HTMLSelectElement && wanted.value;
  // With `data-unmanaged`, an event handler fills the element, so its children are left alone.
  if (!old.hasAttribute("data-unmanaged")) patchChildren(old, wanted);
  if (old instanceof HTMLSelectElement && chosen !== false && old.value !== chosen) old.value = chosen;
  return old;
}
