// Answers a page that cannot be fetched with one that says so. It stores nothing, so no table can
// ever be out of date.
const PAGE = {{ page|safe }};

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser allows it, a tap does not wait for this worker to wake.
  event.addRoutes?.({ condition: { requestMode: "same-origin" }, source: "network" });
});

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const offline = () => new Response(PAGE, { headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(offline));
});
{% slot "service worker" %}
