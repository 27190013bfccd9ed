{# Every push must show a notification, or Safari ends the subscription. #}
addEventListener("push", (event) => {
  const { title, url, waiting, ...options } = event.data.json();
  const icon = "{% static 'icons/192.png' %}";
  navigator.setAppBadge?.(waiting).catch(() => {});
  event.waitUntil(registration.showNotification(title, { ...options, icon, renotify: true, data: url }));
});

addEventListener("notificationclick", (event) => {
  const { href } = new URL(event.notification.data, location);
  const show = (tabs) => tabs.find(({ url }) => url === href)?.focus() ?? clients.openWindow(href);
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then(show));
});
