// The player's own room: their felt, backs and faces as they choose them, and their time zone.
const root = document.documentElement;

addEventListener("change", ({ target: { form } }) => {
  if (form?.id !== "settings") return;
  root.dataset.felt = form.elements.felt.value;
  root.dataset.back = form.elements.card_back.value;
  root.toggleAttribute("data-bigger", form.elements.large_faces.checked);
});

// The server writes dates, and only the browser knows where it is.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `tz=${timeZone}; path=/; max-age=${400 * 86400}; samesite=lax${secure}`;
