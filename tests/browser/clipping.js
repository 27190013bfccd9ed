// Every piece of text on the screen that is cut, broken inside a word, or lying on other text.
// A person's name may be cut short or broken, but not both of the first two `names`, which begin alike.
(names) => {
  const whole = new CSSStyleSheet();
  whole.replaceSync("* { hyphens: manual !important }"); // Not every browser has a dictionary.
  document.adoptedStyleSheets = [whole];

  const faults = new Set(), cutNames = new Set(), lines = [], range = new Range();
  const screen = document.documentElement.clientWidth;
  const BOXES = "button, .button, .pill, .way, .segments label, .tabs a, th, td, .paper";
  const quote = (node) => `“${node.data.trim().slice(0, 40)}”`;
  const styles = new Map();
  const style = (part) => styles.get(part) ?? styles.set(part, getComputedStyle(part)).get(part);

  const isOnlyReadOut = (part) => style(part).clipPath === "inset(50%)" || style(part).textIndent === "200%";

  // From the text outwards, as far as what it is laid out in.
  function around(node) {
    const parts = [];
    for (let part = node.parentElement; part !== document.body; part = part.parentElement) {
      parts.push(part);
      if (style(part).position === "fixed") break;
    }
    return parts;
  }

  function boxesOf(node, from = 0, to = node.length) {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  }

  function findBrokenWords(node) {
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      // The box of a soft hyphen before the word comes first.
      const tops = boxesOf(node, index + 1, index + word.length).map((box) => box.top);
      if (tops.at(-1) - tops[0] > 2 && !names.includes(word)) faults.add(`“${word}” is broken in two`);
    }
  }

  // What shows of one line of text: its letters, without the space above and below them.
  function visible(node, box, parts) {
    let { left, right } = box;
    let [top, bottom] = [box.top + box.height * 0.25, box.bottom - box.height * 0.25];
    let [cut, scrollsAcross, scrollsDown] = [false, false, false];
    for (const part of parts) {
      const { overflowX, overflowY, display } = style(part);
      if (display === "inline" || display === "contents") continue;
      const edge = part.getBoundingClientRect();
      scrollsAcross ||= part.matches(".scroller, .discards, pre");
      scrollsDown ||= /auto|scroll/.test(overflowY);
      if (overflowX !== "visible" || part.matches(BOXES))
        cut ||= !scrollsAcross && (left < edge.left - 1 || right > edge.right + 1);
      if (overflowX !== "visible") [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (overflowY !== "visible" && !scrollsDown) {
        cut ||= top < edge.top - 1 || bottom > edge.bottom + 1;
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
    }
    cut ||= !scrollsAcross && (left < -1 || right > screen + 1);
    const text = node.data.trim();
    if (cut && names.some((name) => name.startsWith(text))) cutNames.add(text);
    else if (cut) faults.add(`${quote(node)} is cut`);
    return { left, right, top, bottom };
  }

  const walker = document.createTreeWalker(document.querySelector(":modal") ?? document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest("[inert], textarea, option")) continue;
    const parts = around(node);
    const drawn = parts.find((part) => style(part).display !== "contents");
    if (!drawn?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (parts.some(isOnlyReadOut)) continue;
    const boxes = boxesOf(node);
    if (boxes.length > 1 && !parent.closest("code, .secret") && !node.data.includes("://")) findBrokenWords(node);
    const block = parts.find((part) => !/^(inline|contents)$/.test(style(part).display));
    // What sticks to an edge is meant to have the rest scroll beneath it.
    const layer = parts.find((part) => style(part).position === "sticky");
    for (const box of boxes) lines.push({ node, block, layer, ...visible(node, box, parts) });
  }

  lines.sort((one, other) => one.top - other.top);
  lines.forEach((one, at) => {
    for (let other; (other = lines[++at]) && other.top < one.bottom; ) {
      if (one.node === other.node || one.layer !== other.layer) continue;
      const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      // The words of two cells must not even touch.
      const cells = new Set([one, other].map((line) => line.block.closest("th, td"))).size > 1;
      if (shared > (cells ? -1.5 : 1)) faults.add(`${quote(one.node)} runs into ${quote(other.node)}`);
    }
  });
  if (cutNames.has(names[0]) && cutNames.has(names[1])) faults.add(`${names[0]} and ${names[1]} are both cut`);
  return [...faults];
}
