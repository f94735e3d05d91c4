// Elements are built from nodes, never from HTML, so that text stays text.

export const $ = (id) => document.getElementById(id);

/** `element("a.big", { href }, "text")`. Children that are false, null or empty are left out. */
export function element(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** A link out of the demo, or within it if it leads to a Discord message. Only web addresses are linked. */
export function link(kind, address, ...children) {
  const inside = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+(?:\/\d+)?)/.exec(address);
  if (inside) return element(kind, { href: `#${inside[1]}` }, children);
  const target = /^https?:\/\//.test(address) ? { href: address, target: "_blank", rel: "noreferrer" } : {};
  return element(kind, target, children);
}
