// The controls that turn alerts on and off, and the app's badge.
import { all, byId, notify, on, scripted, words } from "../site/shared.js";
import { ability, subscribe, unsubscribe } from "./subscription.js";

const setting = byId("alerts");
let working = false;
let subscribed = Boolean(setting?.defaultChecked);
let phase;

const showBadge = (count) => navigator.setAppBadge?.(count).catch(() => {});

function explain() {
  all("[data-when]").forEach((part) => (part.hidden = part.dataset.when !== ability()));
}

async function refusalIn(reply) {
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  return page.querySelector(".notice[role=alert]")?.textContent ?? words("failed");
}

/** The page of the setting says why alerts cannot work here, and what would. */
async function turnOn({ alerts: address, done, failed }) {
  if (ability() === "ready" && (await Notification.requestPermission()) === "default") return;
  if (ability() !== "ready") return byId("turn-on") ? explain() : location.assign(address);
  const reply = await subscribe(address).catch(() => {});
  if (!reply?.ok) return notify("remark", reply ? await refusalIn(reply) : failed);
  subscribed = true;
  if (byId("turn-on")) return location.assign(address);
  byId("offer-alerts")?.dispatchEvent(new Event("subscribed", { bubbles: true }));
  notify("remark", done);
}

async function turnOff({ alerts: address }) {
  subscribed = !(await unsubscribe(address)).ok;
  if (subscribed) return notify("remark", words("failed"));
  showBadge(0);
  if (byId("alerts-state")) location.assign(address);
}

on("click", async (event) => {
  const control = event.target.closest("[data-alerts]");
  if (!control) return;
  if (working) return event.preventDefault();
  working = true;
  await (control === setting && subscribed ? turnOff : turnOn)(control.dataset).finally(() => {
    working = false;
    if (setting) setting.checked = subscribed;
  });
});

/** Count the tables that wait, and clear the alerts for this page. Gives the server's address. */
async function catchUp() {
  if (!subscribed || !setting || document.hidden || ability() !== "ready") return undefined;
  const reply = await fetch(`${setting.dataset.alerts}waiting/`).catch(() => {});
  const { waiting, endpoint } = reply?.ok ? await reply.json() : {};
  if (!endpoint) return undefined;
  showBadge(waiting);
  const shown = await (await navigator.serviceWorker.ready).getNotifications().catch(() => []);
  shown.filter(({ data }) => data === location.pathname).forEach((each) => each.close());
  return endpoint;
}

/** A browser may change its address without telling anybody. */
async function keepInStep() {
  const known = await catchUp();
  if (!known) return;
  const own = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  const moved = own?.endpoint !== known;
  if (moved && Notification.permission === "granted") await subscribe(setting.dataset.alerts);
}

on("htmx:after:swap", () => {
  const { live, phase: now } = byId("table")?.dataset ?? {};
  if (live && now !== phase && now !== "discard") catchUp();
  phase = now;
}, false, document);
on("visibilitychange", () => (explain(), catchUp()), true);

if (scripted) explain();
if (scripted && subscribed) keepInStep().catch(() => {});
