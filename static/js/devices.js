// Copying a device's link or a recovery key.
import { byId, on } from "./shared.js";

async function copy(button) {
  const field = byId(button.dataset.copy);
  field.select();
  // The clipboard interface is missing over plain HTTP, as on a home network.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.copied;
}

on("click", ({ target }) => {
  if (target.matches("input[readonly]")) target.select();
  if (target.matches("[data-copy]")) copy(target);
});
