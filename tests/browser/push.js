// A headless browser has no push service and shows no notifications. The stand-in subscribes it.
const kept = () => {
  const given = JSON.parse(localStorage.subscription ?? "null");
  const unsubscribe = async () => localStorage.removeItem("subscription");
  return given && { endpoint: given.endpoint, toJSON: () => given, unsubscribe };
};

if (location.protocol === "http:") {
  Object.defineProperty(Notification, "permission", {
    get: () => localStorage.permission ?? "default",
  });
  Notification.requestPermission = async () => {
    if (!window.event?.isTrusted) throw new Error("permission was asked without a press");
    return (localStorage.permission ??= "granted");
  };
  PushManager.prototype.getSubscription = async () => kept();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscription = JSON.stringify(await newMailbox(applicationServerKey));
    return kept();
  };
  navigator.setAppBadge = async (count) => (window.badge = count);
}
