// This browser's subscription, and the server's copy of it.
import { insist } from "../site/line.js";
import { one } from "../site/shared.js";

const onApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** `ready`, or what stands in the way. */
export function ability() {
  if (!isSecureContext) return "insecure";
  if (!(window.PushManager && window.Notification && navigator.serviceWorker))
    return onApple && !navigator.standalone ? "tab" : "unable";
  return Notification.permission === "denied" ? "blocked" : "ready";
}

function post(address, fields) {
  const csrfmiddlewaretoken = one("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, ...fields });
  return insist(address, { method: "POST", body, headers: { "Script-Redirects": "true" } });
}

/** Gives the server's reply. It needs the permission, and fails if the browser's service does. */
export async function subscribe(address) {
  const { key } = await (await post(`${address}key/`)).json();
  // The worker that the browser has kept may be older than alerts.
  await navigator.serviceWorker.register(one("[data-worker]").dataset.worker, { updateViaCache: "none" });
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be bound to another key, or be known to another player.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  return post(address, { subscription: JSON.stringify(subscription) });
}

export const unsubscribe = (address) => post(address, { off: "on" });
