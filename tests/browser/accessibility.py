"""axe-core, and what is asked of every page with it."""

from pathlib import Path

AXE = (Path(__file__).parent / "vendor" / "axe.min.js").read_text()
AUDIT = """async () => {
  // Nobody sees or hears the sprite's thousand elements, and they would double the time.
  const sprite = document.querySelector(".sprite"), shapes = sprite.firstElementChild;
  shapes.remove();
  const { violations } = await axe.run({
    resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } });
  sprite.append(shapes);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}`));
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("scrolls sideways");
  if (!document.title.includes("Gin Rummy")) faults.push("no title");
  if (!document.querySelector("meta[name=description]")?.content) faults.push("no description");
  return faults;
}"""
