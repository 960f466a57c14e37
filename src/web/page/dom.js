// SPDX-License-Identifier: GPL-3.0-or-later

// Screens describe themselves anew after each change, and patch() changes only what differs. So
// the focus, a finger on a button and a screen reader's place all survive a message from the host.
// Text only ever becomes a text node or an attribute.

const SVG_TAGS = ["svg", "use"];

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const known = new WeakMap();

/**
 * @param {string} name a tag and its fixed classes, as in "button.primary"
 * @param {Props} props attributes, handlers such as onclick, further classes as { name: isSet },
 *   a style as { property: value }, and a key that tells it from its siblings
 * @param {Content[]} children
 * @returns {Tag}
 */
export function h(name, props = {}, ...children) {
  return { name, props, children };
}

/** @param {Content} content @returns {(Tag | string)[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === "number") return [String(content)];
  return content && content !== true ? [content] : [];
}

/** @param {Tag | string} item */
function create(item) {
  if (typeof item === "string") return document.createTextNode(item);
  const [name, ...classes] = item.name.split(".");
  const element = SVG_TAGS.includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (classes.length > 0) element.classList.add(...classes);
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} before */
function setProperty(element, name, value, before) {
  if (name === "class") {
    for (const key in { ...before, ...value }) element.classList.toggle(key, !!value?.[key]);
  } else if (name === "style") {
    for (const key in { ...before, ...value }) element.style.setProperty(key, value?.[key] ?? null);
  } else if (name.startsWith("on")) {
    Reflect.set(element, name, value ?? null);
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (name !== "key") {
    element.setAttribute(name, value);
  }
}

/** @param {Node} node @param {Tag | string} item @param {string} key */
function update(node, item, key) {
  const before = known.get(node)?.props ?? {};
  const props = typeof item === "string" ? {} : item.props;
  const element = /** @type {HTMLElement} */ (node);

  known.set(node, { key, props });
  if (typeof item === "string") {
    if (node.nodeValue !== item) node.nodeValue = item;
    return;
  }
  for (const name in { ...before, ...props })
    if (props[name] !== before[name]) setProperty(element, name, props[name], before[name]);
  patch(element, item.children);
  if (element instanceof HTMLSelectElement) element.value = props.value;
}

/** Makes content the children of parent. @param {Element} parent @param {Content} content */
export function patch(parent, content) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const wanted = new Map(
    flatten(content).map((item) => {
      const kind = typeof item === "string" ? "" : `${item.name} ${item.props.key}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [`${kind} ${counts.get(kind)}`, item];
    }),
  );
  const present = new Map([...parent.childNodes].map((node) => [known.get(node)?.key, node]));

  for (const [key, node] of present) if (!wanted.has(key ?? "")) node.remove();
  let next = parent.firstChild;
  for (const [key, item] of wanted) {
    const node = present.get(key) ?? create(item);
    update(node, item, key);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {() => void} */
let draw = () => {};
let isDue = false;

/** @param {() => void} callback */
export function setDrawing(callback) {
  draw = callback;
}

/** Has the page drawn again, once for all that changes within a frame. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw();
  });
}
