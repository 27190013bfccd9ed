// Copying a device's link or a recovery key.
import { byId, copy, on } from "../site/shared.js";

on("click", async ({ target }) => {
  if (target.matches("input[readonly]")) target.select();
  const { copy: field, copied } = target.dataset;
  if (field && (await copy(byId(field)))) target.textContent = copied;
});
