"""Whether the table fits each size of screen."""

SIZES = [(320, 454), (360, 560), (390, 664), (844, 340), (768, 950), (1024, 700), (1280, 720)]

# A card's width is what a finger can really hit, found by probing along its middle.
MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (part) => part.id || part.dataset.card || part.className.baseVal || part.className;
  const box = (part) => part.getBoundingClientRect();
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const faults = [];
  if (scrollWidth > clientWidth) faults.push(`${scrollWidth - clientWidth}px too wide`);
  if (scrollHeight > clientHeight) faults.push(`${scrollHeight - clientHeight}px too tall`);
  const parts = all(`#hand .face, .heap, #buttons button, #undo, #message span, #deadwood,
    #bar button, #count button, #showdown .card, .reckoning, .starts button`)
    .filter((part) => box(part).width);
  for (const part of parts) {
    const { left, top, right, bottom } = box(part);
    if (left < -0.5 || top < -0.5 || right > clientWidth + 0.5 || bottom > clientHeight + 0.5)
      faults.push(`${name(part)} is off the screen`);
  }
  const blocks = all(`#hand, .heap, #buttons button, #undo, #message > span, #deadwood,
    #count button, #showdown .groups, .reckoning, #taken, .glance, #discards, .their-move`);
  blocks.forEach((one, at) => blocks.slice(at + 1).forEach((other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
  }));
  const reach = (part) => {
    const { left, top, width, height } = box(part);
    const hits = (x) => part.contains(document.elementFromPoint(x, top + height / 2));
    let [from, to] = [0, width];
    while (from < to && !hits(left + from + 1)) from++;
    while (from < to && !hits(left + to - 1)) to--;
    return Math.min(to - from, height);
  };
  const targets = all("#hand [data-card], .heap, :is(#buttons, #away) button, .starts button")
    .filter((part) => part.offsetParent);
  return { faults, smallest: Math.min(...targets.map(reach)) };
}"""


def misfits(player, label, sizes=SIZES):
    found = []
    for size in sizes:
        player.resize(size)
        measured = player.page.evaluate(MEASURE)
        if measured["smallest"] < (40 if size[0] == 320 else 44):
            measured["faults"].append(f"only {measured['smallest']:.1f}px to tap")
        found += [f"{label} at {size}: {fault}" for fault in measured["faults"]]
    return found
