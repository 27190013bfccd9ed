// A drawer is a modal <dialog>, opened and closed by buttons with `commandfor`. Nothing behind it
// can be pressed, and a tap outside only closes it.
import { byId, on, one, touches } from "./shared.js";

const notice = byId("connection");
const knowsModal = CSS.supports("selector(:modal)");
let began;

export const openDrawer = () => one("dialog[open]");

export function toggle(drawer) {
  const wasOpen = drawer.open;
  openDrawer()?.close();
  if (!wasOpen) drawer.showModal();
  // A modal would cover the notice. One that a swap may rewrite cannot keep it.
  (wasOpen || drawer.closest("#table") ? document.body : drawer).append(notice);
}

on("close", () => openDrawer() || document.body.append(notice), true);
on("pointerdown", ({ target }) => (began = target));

on(
  "click",
  (event) => {
    const { target } = event;
    const opener = target.closest("[commandfor]");
    if (opener) {
      event.preventDefault();
      toggle(byId(opener.getAttribute("commandfor")));
    } else if (target === openDrawer() && target === began && !touches(event, target)) {
      toggle(target);
    }
  },
  false,
  document,
);

// A swap that moves an open drawer leaves it open, but no longer modal.
on(
  "htmx:after:swap",
  () => {
    const drawer = one("#table dialog[open]");
    if (!drawer || (knowsModal && drawer.matches(":modal"))) return;
    drawer.close();
    drawer.showModal();
  },
  false,
  document,
);

// A drawer that the window has grown around may now be a column, with no button to close it.
on("resize", () => {
  const drawer = one("#table dialog[open]");
  if (drawer && !one(`[commandfor="${drawer.id}"]`).offsetParent) drawer.close();
});
on("pageshow", ({ persisted }) => persisted && openDrawer()?.close());
